//! Test support: the real engine in a child process, and a solver independent of the product.

// A helper that cannot do its job fails the test that called it.
#![allow(clippy::unwrap_used)]

mod godot;
#[path = "../../rust/xtask/src/log.rs"]
mod log;
mod naive;
mod plain_cave;
mod project;
mod screen;
mod solver;

pub use godot::{Godot, Log, Running};
pub use log::problems;
pub use naive::{Findings, Naive};
pub use plain_cave::plain_cave;
pub use project::{copy_addon, copy_folder, empty_project, godot_bin, root, xtask};
pub use screen::Screen;
pub use solver::Solver;
pub use tempfile::{TempDir, tempdir};
