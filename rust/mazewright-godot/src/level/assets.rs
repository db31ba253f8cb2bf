//! A level's assets: the hand-made rooms and the scenes of steps. The core crate's `Level` cannot
//! hold Godot's resources, so `GeneratedLevel` keeps them beside it.

use std::sync::Arc;

use godot::prelude::*;
use mazewright::Level;

use super::{GeneratedLevel, LevelData};
use crate::rooms::{RoomTemplate, TypedTemplates};

/// The scene that a step gave each kind of marker.
pub(super) type StepScenes = Dictionary<GString, Option<Gd<PackedScene>>>;

impl GeneratedLevel {
    /// A new resource for `level`, with the assets of this one.
    pub fn with_level(&self, level: Arc<Level>) -> Gd<Self> {
        let mut other = Self::new_gd();
        {
            let mut other = other.bind_mut();
            other.data = LevelData { level, ..self.data.clone() };
            other.room_templates = self.room_templates.clone();
            other.step_scenes = self.step_scenes.clone();
        }
        other
    }

    pub fn template(&self, index: usize) -> Option<Gd<RoomTemplate>> {
        self.room_templates.get(index)?
    }

    pub fn set_templates(&mut self, templates: TypedTemplates) {
        self.room_templates = templates;
    }

    /// The scenes that steps gave their kinds of marker.
    pub fn marker_scenes(&self) -> Vec<(String, Gd<PackedScene>)> {
        let scenes = self.step_scenes.iter_shared();
        scenes.filter_map(|(kind, scene)| Some((kind.to_string(), scene?))).collect()
    }

    /// Refuses a second, different scene for one kind.
    pub fn add_marker_scene(&mut self, kind: &str, scene: &Gd<PackedScene>) -> Result<(), String> {
        if self.step_scenes.get(kind).flatten().is_some_and(|other| other != *scene) {
            return Err(format!(
                "an earlier step gave \"{kind}\" another scene. Choose another kind"
            ));
        }
        // A copy, since the levels made by `with_level` share the dictionary.
        self.step_scenes = self.step_scenes.duplicate_shallow();
        self.step_scenes.set(kind, scene);
        Ok(())
    }
}
