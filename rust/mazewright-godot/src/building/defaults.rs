//! Loads the files in the addon's `defaults` folder.
//!
//! Always on the calling thread: the engine can hang for good when a plain load, ours or the
//! user's, meets a threaded load of the same file.

use godot::prelude::*;

pub fn load_default<T: Inherits<Resource>>(file: &str) -> Result<Gd<T>, String> {
    let path = format!("res://addons/mazewright/defaults/{file}");
    try_load(&path).map_err(|_| format!("Cannot load {path}. Keep the addon in that folder."))
}
