//! The parts of the `mazewright` command that its fuzzers and tests call too.

pub mod output;
pub mod tiled;
