//! What the fuzz targets do with their input.

// A helper that cannot do its job stops the fuzzer that called it.
#![allow(clippy::unwrap_used)]

mod game;
mod readers;

pub use game::GameReader;
pub use readers::{exercise, read_mission, read_tiled};
