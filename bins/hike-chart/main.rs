//! The `hike-chart` command.

fn main() {}
