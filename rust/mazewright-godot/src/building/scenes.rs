//! Which scene shows each kind of prop.

use std::collections::{BTreeMap, BTreeSet};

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
        for (key, scene) in markers.0.iter_shared().filter(|(_, scene)| !scene.is_nil()) {
            let kind = String::from(MarkerKind::from(key.to_string()));
            match scene.try_to::<Option<Gd<PackedScene>>>() {
                Ok(scene) => scenes.set(&kind, scene),
                Err(_) => {
                    site.warn(format!("marker_scenes: the value for \"{key}\" is no PackedScene."))
                }
            }
        }
        scenes.warn_of_slips(site);
        scenes
    }

    /// Any name may be a kind of the user's own that this level happens to lack. So a name is
    /// doubted only if it is one slip of the finger from a kind that is left without a scene.
    fn warn_of_slips(&self, site: &Site) {
        let markers = site.layout.level.markers.iter();
        let present: BTreeSet<_> = markers.map(|marker| marker.kind.name()).collect();
        let built_in = MarkerKind::BUILT_IN.map(String::from);
        let is_unused =
            |name: &&String| !present.contains(name.as_str()) && !built_in.contains(name);
        for name in self.0.keys().filter(is_unused) {
            let mut bare = present.iter().filter(|kind| !self.0.contains_key(**kind));
            if let Some(kind) = bare.find(|kind| is_slip(name, kind)) {
                site.warn(format!(
                    "marker_scenes: \"{name}\" is no kind of marker here. Is \"{kind}\" meant?"
                ));
            }
        }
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

/// Whether the two differ by letter case, by one letter, or by two letters that changed places.
fn is_slip(typed: &str, meant: &str) -> bool {
    let [typed, meant] = [typed, meant].map(|word| word.trim().to_lowercase().into_bytes());
    let (mut typed, mut meant) = (typed.as_slice(), meant.as_slice());
    while !typed.is_empty() && typed.first() == meant.first() {
        (typed, meant) = (&typed[1..], &meant[1..]);
    }
    while !typed.is_empty() && typed.last() == meant.last() {
        (typed, meant) = (&typed[..typed.len() - 1], &meant[..meant.len() - 1]);
    }
    match (typed, meant) {
        ([a, b], [c, d]) => (a, b) == (d, c),
        // A digit marks a variant, as in "enemy2".
        ([] | [_], [] | [_]) => !typed.iter().any(u8::is_ascii_digit),
        _ => false,
    }
}
