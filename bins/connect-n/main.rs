//! The `connect-n` command.

fn main() {}
