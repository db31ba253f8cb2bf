//! What the fuzz targets do with their input.

// A helper that cannot do its job stops the fuzzer that called it.
#![allow(clippy::unwrap_used)]

mod game;
mod level;

pub use game::GameReader;
pub use level::exercise;
