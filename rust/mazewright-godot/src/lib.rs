//! The Mazewright GDExtension: thin Godot classes over the `mazewright` crate.

// Godot loads the library through this one unsafe entry point.
#![allow(unsafe_code)]

use godot::prelude::*;

struct Mazewright;

#[gdextension]
unsafe impl ExtensionLibrary for Mazewright {}
