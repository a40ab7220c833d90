//! The `grid-path` command.

fn main() {}
