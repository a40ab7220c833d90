//! The `clock-angle` command.

fn main() {}
