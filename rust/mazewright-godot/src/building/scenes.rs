//! Which scene shows each kind of prop.

use std::collections::BTreeMap;

use godot::meta::shape::GodotShape;
use godot::prelude::*;
use mazewright::MarkerKind;

use super::{Site, load_default};

/// Scenes by marker kind. The Inspector shows it typed; a script may give it any dictionary.
pub struct MarkerScenes(AnyDictionary);

type TypedScenes = Dictionary<GString, Option<Gd<PackedScene>>>;

impl Default for MarkerScenes {
    fn default() -> Self {
        Self(TypedScenes::new().upcast_any_dictionary())
    }
}

impl GodotConvert for MarkerScenes {
    type Via = AnyDictionary;

    fn godot_shape() -> GodotShape {
        TypedScenes::godot_shape()
    }
}

impl Var for MarkerScenes {
    type PubType = AnyDictionary;

    fn var_get(field: &Self) -> AnyDictionary {
        field.0.clone()
    }

    fn var_set(field: &mut Self, value: AnyDictionary) {
        field.0 = value;
    }

    fn var_pub_get(field: &Self) -> AnyDictionary {
        Self::var_get(field)
    }

    fn var_pub_set(field: &mut Self, value: AnyDictionary) {
        Self::var_set(field, value);
    }
}

impl Export for MarkerScenes {}

/// The scene for each kind of prop.
#[derive(Clone, Default)]
pub struct Scenes(BTreeMap<String, Gd<PackedScene>>);

impl Scenes {
    /// `chosen` has the start, exit, key and door. `defaults` is the folder, within the addon's
    /// defaults, of the scenes that stand in for the last three.
    pub fn new(
        site: &Site,
        chosen: [&Option<Gd<PackedScene>>; 4],
        markers: &MarkerScenes,
        defaults: Option<&str>,
    ) -> Self {
        let mut scenes = Self::of_markers(site, markers);
        for (kind, scene) in ["start", "exit", "key", "door"].into_iter().zip(chosen) {
            scenes.set(kind, scene.clone());
            if let Some(folder) = defaults.filter(|_| kind != "start") {
                scenes.set_default(site, kind, &format!("{folder}{kind}.tscn"));
            }
        }
        scenes
    }

    fn of_markers(site: &Site, markers: &MarkerScenes) -> Self {
        let mut scenes = Self::default();
        let kinds = MarkerKind::BUILT_IN.map(String::from);
        let is_known = |kind: &String| {
            kinds.contains(kind)
                || site.layout.level.markers.iter().any(|marker| marker.kind.name() == kind)
        };
        for (key, scene) in markers.0.iter_shared().filter(|(_, scene)| !scene.is_nil()) {
            let kind = String::from(MarkerKind::from(key.to_string()));
            match scene.try_to::<Option<Gd<PackedScene>>>() {
                Ok(scene) if is_known(&kind) => scenes.set(&kind, scene),
                Ok(_) => site.warn(format!(
                    "marker_scenes: \"{key}\" is no kind of marker. Use {}.",
                    kinds.join(", ")
                )),
                Err(_) => {
                    site.warn(format!("marker_scenes: the value for \"{key}\" is no PackedScene."))
                }
            }
        }
        scenes
    }

    pub fn get(&self, kind: &str) -> Option<&Gd<PackedScene>> {
        self.0.get(kind)
    }

    fn set(&mut self, kind: &str, scene: Option<Gd<PackedScene>>) {
        self.0.extend(scene.map(|scene| (kind.to_owned(), scene)));
    }

    /// Gives `kind` the scene in one of the addon's files, unless it has one.
    fn set_default(&mut self, site: &Site, kind: &str, file: &str) {
        if !self.0.contains_key(kind) {
            self.set(kind, load_default(file).map_err(|reason| site.warn(reason)).ok());
        }
    }
}
