//! Which scene shows each kind of prop.

use std::collections::{BTreeMap, BTreeSet};

use godot::prelude::*;
use mazewright::MarkerKind;

use super::by_name::ByName;
use super::prop::Prop;
use super::{Site, load_default};

/// Scenes by marker kind.
pub type MarkerScenes = ByName<PackedScene>;

/// The scene for each kind of prop.
#[derive(Clone, Default)]
pub struct Scenes {
    /// The user's, by role.
    chosen: Named,
    /// The addon's, by kind.
    defaults: Named,
    markers: Named,
}

type Named = BTreeMap<String, Gd<PackedScene>>;

/// What to place for a prop.
pub(super) struct Choice<'a> {
    pub scene: Option<&'a Gd<PackedScene>>,
    /// The default scene that does the work inside one of the user's own.
    pub helper: Option<&'a Gd<PackedScene>>,
}

impl Scenes {
    /// `chosen` has the builder's properties that end in `_scene`. `defaults` is the folder, within
    /// the addon's defaults, of the scenes that stand in for those that are empty.
    pub fn new(
        site: &Site,
        chosen: &[(&str, &Option<Gd<PackedScene>>)],
        markers: &MarkerScenes,
        defaults: Option<&str>,
    ) -> Self {
        let mut scenes = Self::of_markers(site, markers);
        let by_role = |(property, scene): &(&str, &Option<Gd<PackedScene>>)| {
            Some((property.trim_end_matches("_scene").to_owned(), (*scene).clone()?))
        };
        scenes.chosen = chosen.iter().filter_map(by_role).collect();
        let Some(folder) = defaults else { return scenes };
        let level = &site.data.level;
        let counts = [
            ("exit", usize::from(!site.data.is_section())),
            ("key", level.keys.len()),
            ("door", level.doors.len()),
            ("switch", level.switches.len()),
        ];
        for (kind, _) in counts.into_iter().filter(|&(_, count)| count > 0) {
            match load_default(&format!("{folder}{kind}.tscn")) {
                Ok(scene) => drop(scenes.defaults.insert(kind.into(), scene)),
                Err(reason) => site.warn(reason),
            }
        }
        scenes
    }

    pub(super) fn choose(&self, prop: &Prop) -> Choice<'_> {
        let Some(role) = prop.role else {
            return Choice { scene: self.markers.get(&prop.kind), helper: None };
        };
        let default = self.defaults.get(&prop.kind);
        let Some(own) = self.own(role) else { return Choice { scene: default, helper: None } };
        // If both the key and the door have scripts, the user has written the rule for opening, so
        // the door gets no helper.
        let is_paired = |key| self.own(key).is_some_and(has_script) && has_script(own);
        let works_alone = match role {
            "door" => is_paired("key"),
            "used_up_door" => is_paired("used_up_key"),
            _ => false,
        };
        let needs_help = !works_alone && !is_made_from_default(own);
        Choice { scene: Some(own), helper: default.filter(|_| needs_help) }
    }

    /// A used-up key and its doors fall back on the scenes of a kept one.
    fn own(&self, role: &str) -> Option<&Gd<PackedScene>> {
        self.chosen.get(role).or_else(|| self.chosen.get(role.strip_prefix("used_up_")?))
    }

    fn of_markers(site: &Site, markers: &MarkerScenes) -> Self {
        let mut scenes = Self::default();
        // The builder's own come last, and so replace those of steps.
        let of_steps = site.level.bind().marker_scenes().into_iter();
        let of_steps = of_steps.map(|(kind, scene)| (kind, scene.to_variant()));
        for (key, scene) in of_steps.chain(markers.entries()) {
            let kind = String::from(MarkerKind::from(key.clone()));
            match scene.try_to::<Option<Gd<PackedScene>>>() {
                Ok(scene) => scenes.markers.extend(scene.map(|scene| (kind, scene))),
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
        let markers = site.data.level.markers.iter();
        let present: BTreeSet<_> = markers.map(|marker| marker.kind.name()).collect();
        let built_in = MarkerKind::BUILT_IN.map(String::from);
        let is_unused =
            |name: &&String| !present.contains(name.as_str()) && !built_in.contains(name);
        for name in self.markers.keys().filter(is_unused) {
            let mut bare = present.iter().filter(|kind| !self.markers.contains_key(**kind));
            if let Some(kind) = bare.find(|kind| is_slip(name, kind)) {
                site.warn(format!(
                    "marker_scenes: \"{name}\" is no kind of marker here. Is \"{kind}\" meant?"
                ));
            }
        }
    }
}

fn has_script(scene: &Gd<PackedScene>) -> bool {
    root_sets(scene, "script")
}

/// One that is a default scene, or a copy of one, or inherits one, does its own work.
pub(super) fn is_made_from_default(scene: &Gd<PackedScene>) -> bool {
    root_sets(scene, "progress_script")
}

fn root_sets(scene: &Gd<PackedScene>, property: &str) -> bool {
    let states = std::iter::successors(scene.get_state(), |state| state.get_base_scene_state());
    states.filter(|state| state.get_node_count() > 0).any(|state| {
        (0..state.get_node_property_count(0))
            .any(|at| state.get_node_property_name(0, at) == property)
    })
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
