//! Steps: the children of a generator that change its levels.

mod node;
mod open_loops;
mod paint_ground;
mod place_markers;
mod scripted;
mod scripts;
mod trap;

use std::collections::BTreeMap;

use godot::classes::{Engine, FileAccess};
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;
use mazewright::{Draft, Error, MarkerKind, Step};
pub use scripts::{Scripts, defines, shut_down};

use crate::level::GeneratedLevel;
use node::StepNode;
use open_loops::OpenLoopsStep;
use paint_ground::PaintGroundStep;
use place_markers::PlaceMarkersStep;

/// The scene for each kind of marker.
pub type MarkerScenes = Dictionary<GString, Option<Gd<PackedScene>>>;

/// A step under the name of its node. It may go to another thread.
pub struct Named {
    name: String,
    step: Box<dyn Step + Send>,
}

impl Step for Named {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn stream(&self) -> String {
        self.step.stream()
    }

    fn validate(&self) -> Result<(), Error> {
        self.step.validate()
    }

    fn apply(&self, draft: &mut Draft) -> Result<(), Error> {
        self.step.apply(draft)
    }
}

/// The steps among `nodes` as they are now. Their scenes go to `scripts.looks`.
pub fn read(
    nodes: impl Iterator<Item = Gd<Node>>,
    scripts: &Scripts,
) -> Result<Vec<Named>, String> {
    let mut steps = Vec::new();
    let mut unnamed = BTreeMap::new();
    for node in nodes.filter(is_step) {
        let name = name_of(&node);
        let blame = |reason| format!("{name}: {reason}");
        let step = match built_in(&node) {
            Some(step) => step.map_err(blame)?,
            None if !scripted::is_active(&node) => continue,
            None => {
                // Copies of one script that were added without names must still differ.
                let twins = unnamed.entry(name.clone()).and_modify(|it| *it += 1).or_insert(0);
                scripted::step(&node, format!("{name} {twins}"), scripts)
            }
        };
        add_scene(&node, scripts.looks.clone()).map_err(blame)?;
        steps.push(Named { name, step });
    }
    Ok(steps)
}

/// Runs one step outside a generator. Its scene goes to `looks`.
pub fn apply(
    node: Option<Gd<Node>>,
    draft: &mut Draft,
    looks: Gd<GeneratedLevel>,
) -> Result<(), String> {
    let node = node.filter(is_step).ok_or("Cannot apply that: it is no step.")?;
    let scripts = Scripts::new(looks);
    let steps = read([node].into_iter(), &scripts)?;
    steps.iter().try_for_each(|step| draft.apply(step)).map_err(|error| error.to_string())
}

/// Values that differ once anything under `generator` is changed, or a script is saved.
pub fn watched_values(generator: &Gd<Node>) -> VarArray {
    let mut values = VarArray::new();
    let within = generator.find_children_ex("*").owned(false).done();
    for node in within.iter_shared() {
        values.push(&node.get_name().to_variant());
        for name in stored_properties(&node) {
            values.push(&node.get(&name));
        }
    }
    let scripts = within.iter_shared().chain([generator.clone()]).filter_map(|it| it.get_script());
    for script in scripts.filter(|_| Engine::singleton().is_editor_hint()) {
        // The source changes as it is typed, but only saving compiles it.
        let file = script.get_path().to_string();
        let file = file.split("::").next().unwrap_or_default();
        let saved = if file.is_empty() { 0 } else { FileAccess::get_modified_time(file) };
        values.push(&(saved as i64).to_variant());
        values.push(&script.get_source_code().to_variant());
    }
    values.duplicate_deep()
}

fn stored_properties(node: &Gd<Node>) -> Vec<StringName> {
    let is_stored = |property: &VarDictionary| {
        let usage = property.get_or_nil("usage").try_to::<PropertyUsageFlags>();
        usage.is_ok_and(|usage| usage.is_set(PropertyUsageFlags::STORAGE))
    };
    let properties = node.get_property_list();
    let stored = properties.iter_shared().filter(is_stored);
    stored.map(|property| StringName::from(&property.get_or_nil("name").stringify())).collect()
}

fn is_step(node: &Gd<Node>) -> bool {
    ["MazewrightStep", "PlaceMarkersStep", "PaintGroundStep", "OpenLoopsStep"]
        .into_iter()
        .any(|class| node.is_class(class))
}

fn built_in(node: &Gd<Node>) -> Option<Result<Box<dyn Step + Send>, String>> {
    fn of<S: StepNode>(node: &Gd<Node>) -> Option<Result<Box<dyn Step + Send>, String>> {
        let settings = node.clone().try_cast::<S>().ok()?.bind().settings();
        Some(settings.map(|settings| Box::new(settings) as _))
    }
    of::<PlaceMarkersStep>(node).or(of::<PaintGroundStep>(node)).or(of::<OpenLoopsStep>(node))
}

/// The node's name, unless the engine made that up: it would then differ from run to run.
fn name_of(node: &Gd<Node>) -> String {
    let name = node.get_name().to_string();
    let file = node.get_script().map(|script| script.get_path().get_file().to_string());
    match file.filter(|file| !file.is_empty()) {
        _ if !name.is_empty() && !name.starts_with('@') => name,
        Some(file) => file,
        None => node.get_class().to_string(),
    }
}

fn add_scene(node: &Gd<Node>, mut looks: Gd<GeneratedLevel>) -> Result<(), String> {
    let Ok(step) = node.clone().try_cast::<PlaceMarkersStep>() else { return Ok(()) };
    let Some(scene) = step.bind().scene() else { return Ok(()) };
    let kind = MarkerKind::from(node.get("kind").to_string().trim().to_owned());
    let kind = GString::from(kind.name());
    let mut scenes = looks.bind().copy_of_scenes();
    if scenes.get(&kind).flatten().is_some_and(|other| other != scene) {
        return Err(format!("an earlier step gave \"{kind}\" another scene. Choose another kind"));
    }
    scenes.set(&kind, &scene);
    looks.bind_mut().set_marker_scenes(scenes);
    Ok(())
}

/// What the editor shows beside a step that nothing would run.
fn stray_warning(step: &Node) -> Option<String> {
    let is_root = step.get_owner().is_none();
    let has_generator = step.get_parent().is_some_and(|it| it.has_method("get_watched_values"));
    (!is_root && !has_generator).then(|| {
        "A step runs only as a direct child of a generator, such as RoomDungeonGenerator.".into()
    })
}
