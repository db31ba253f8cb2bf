//! Test support: the real engine in a child process, and a solver independent of the product.

// A helper that cannot do its job fails the test that called it.
#![allow(clippy::unwrap_used)]

mod godot;
#[path = "../../rust/xtask/src/log.rs"]
mod log;
mod project;
mod screen;

pub use godot::{Godot, Log, Running};
pub use project::{copy_addon, copy_folder, empty_project, godot_bin, root, xtask};
pub use screen::Screen;
pub use tempfile::{TempDir, tempdir};
