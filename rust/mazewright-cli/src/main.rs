//! The `mazewright` command.

fn main() {}
