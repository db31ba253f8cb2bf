//! Steps: the children of a generator that change its levels.

mod node;
mod open_loops;
mod paint_ground;
mod place_markers;
mod script_errors;
mod scripted;
mod scripts;
mod watched;

use std::collections::BTreeMap;

use godot::prelude::*;
use mazewright::{Draft, Error, MarkerKind, Step};
pub use scripts::{Scripts, defines, shut_down};
pub use watched::watched_values;

use crate::level::{GeneratedLevel, MazewrightDraft};
use node::StepNode;
use open_loops::OpenLoopsStep;
use paint_ground::PaintGroundStep;
use place_markers::PlaceMarkersStep;

/// A step under the name of its node. It may go to another thread.
pub struct NamedStep {
    name: String,
    step: Box<dyn Step + Send>,
}

impl Step for NamedStep {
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

/// The steps among `nodes` as they are now. Their scenes go to `scripts.assets`.
pub fn read(
    nodes: impl Iterator<Item = Gd<Node>>,
    scripts: &Scripts,
) -> Result<Vec<NamedStep>, String> {
    let mut steps = Vec::new();
    let mut unnamed = BTreeMap::new();
    for node in nodes.filter(is_step) {
        let name = name_of(&node);
        let blame = |reason| format!("{name}: {reason}");
        let step = match built_in(&node) {
            Some(step) => step.map_err(blame)?,
            None if !scripted::is_active(&node) => continue,
            None => {
                // The name chooses a step's random numbers, so steps that share one are numbered.
                let twins = unnamed.entry(name.clone()).and_modify(|it| *it += 1).or_insert(0);
                scripted::step(&node, format!("{name} {twins}"), scripts)
            }
        };
        add_scene(&node, scripts.assets.clone()).map_err(blame)?;
        steps.push(NamedStep { name, step });
    }
    Ok(steps)
}

#[godot_api(secondary)]
impl MazewrightDraft {
    /// Runs a step of any class on this draft, even one that is not `enabled`, and says whether it
    /// succeeded. If not, it logs why and nothing is changed.
    #[func(gd_self)]
    fn apply(this: Gd<Self>, step: Option<Gd<Node>>) -> bool {
        let applied = Self::try_on_copy(this, |draft, assets| {
            let node = step.filter(is_step).ok_or("Cannot apply that: it is no step.")?;
            let scripts = Scripts::new(assets);
            let steps = read([node].into_iter(), &scripts)?;
            steps.iter().try_for_each(|step| draft.apply(step)).map_err(|error| error.to_string())
        });
        applied.map_err(|reason| godot_error!("{reason}")).is_ok()
    }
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

/// The node's name. One that the engine made up differs from run to run, so the script's file or
/// the class is used instead.
fn name_of(node: &Gd<Node>) -> String {
    let name = node.get_name().to_string();
    let file = node.get_script().map(|script| script.get_path().get_file().to_string());
    match file.filter(|file| !file.is_empty()) {
        _ if !name.is_empty() && !name.starts_with('@') => name,
        Some(file) => file,
        None => node.get_class().to_string(),
    }
}

fn add_scene(node: &Gd<Node>, mut assets: Gd<GeneratedLevel>) -> Result<(), String> {
    let Ok(step) = node.clone().try_cast::<PlaceMarkersStep>() else { return Ok(()) };
    let Some(scene) = step.bind().scene() else { return Ok(()) };
    let kind = MarkerKind::from(node.get("kind").to_string().trim().to_owned());
    assets.bind_mut().add_marker_scene(kind.name(), &scene)
}

/// What the editor shows beside a step that nothing would run.
fn stray_warning(step: &Node) -> Option<String> {
    let is_root = step.get_owner().is_none();
    let has_generator = step.get_parent().is_some_and(|it| it.has_method("get_watched_values"));
    (!is_root && !has_generator).then(|| {
        "A step runs only as a direct child of a generator, such as RoomDungeonGenerator.".into()
    })
}
