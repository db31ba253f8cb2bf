//! Starts the editor's tools, which are GDScript, with no plugin for the user to enable.

use godot::classes::{EditorPlugin, IEditorPlugin, Script};
use godot::prelude::*;

const SCRIPT: &str = "res://addons/mazewright/editor/plugin.gd";

/// Mazewright's toolbar, overlay and seed browser.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct MazewrightEditorPlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for MazewrightEditorPlugin {
    fn ready(&mut self) {
        match try_load::<Script>(SCRIPT) {
            // Deferred, since the editor is still putting its own docks together.
            Ok(script) => drop(self.base_mut().call_deferred("set_script", &[script.to_variant()])),
            Err(_) => godot_error!("Cannot load {SCRIPT}. Keep the addon in that folder."),
        }
    }
}
