//! Runs a generator node's job, here or on a thread, and signals the result.

use std::rc::Rc;
use std::sync::{Mutex, MutexGuard, PoisonError};

use godot::obj::WithBaseField;
use godot::prelude::*;
use mazewright::{Generator, Level, Step};

use crate::job::Job;
use crate::level::GeneratedLevel;
use crate::rooms::Templates;
use crate::steps::{self, Scripts};

type Outcome = Result<Level, String>;

/// Delivers a node's result if its job has ended. Returns whether the job is still at work.
type Poll = Box<dyn Fn() -> bool + Send>;

fn polls() -> MutexGuard<'static, Vec<Poll>> {
    static POLLS: Mutex<Vec<Poll>> = Mutex::new(Vec::new());
    POLLS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What `generator_node!` makes.
pub trait GeneratorNode: WithBaseField + Inherits<Node> {
    type Settings: Generator + Send + 'static;

    fn settings(&self) -> Result<Self::Settings, String>;

    fn run(&mut self) -> &mut RunState;

    /// Adds to the settings what no property holds.
    fn complete(&self, _settings: &mut Self::Settings, _scripts: &Scripts) -> Result<(), String> {
        Ok(())
    }

    /// Whether the property `name` has no effect as the others are now set.
    fn hides(&self, _name: &str) -> bool {
        false
    }
}

/// A generator's state between calls.
#[derive(Default)]
pub struct RunState {
    pub job: Option<(Job<Outcome>, Rc<Scripts>)>,
    pub last_error: GString,
    is_polled: bool,
}

pub fn generate<G: GeneratorNode>(mut generator: Gd<G>) -> Option<Gd<GeneratedLevel>> {
    generator.bind_mut().run().job = None;
    let (work, scripts) = prepare(&generator);
    announce(generator, work(), &scripts)
}

pub fn generate_async<G: GeneratorNode>(mut generator: Gd<G>) {
    let (work, scripts) = prepare(&generator);
    let id = generator.instance_id();
    let mut generator = generator.bind_mut();
    generator.run().job = Some((Job::start(|_| work()), Rc::new(scripts)));
    if !std::mem::replace(&mut generator.run().is_polled, true) {
        let poll = move || Gd::<G>::try_from_instance_id(id).is_ok_and(deliver);
        polls().push(Box::new(poll));
    }
}

/// Called once a frame. It needs no scene tree, so a generator works outside one and in a pause.
pub fn deliver_finished() {
    // Taken out, since a signal's handler may start another job.
    let mut pending = std::mem::take(&mut *polls());
    pending.retain(|poll| poll());
    polls().append(&mut pending);
}

/// What the editor shows beside a generator whose settings cannot be met.
pub fn warnings<G: GeneratorNode>(generator: &G) -> PackedStringArray {
    let checked = settings_of(generator, &Scripts::new(GeneratedLevel::new_gd()))
        .and_then(|settings| settings.validate().map_err(|error| error.to_string()));
    checked.err().iter().map(GString::from).collect()
}

fn settings_of<G: GeneratorNode>(generator: &G, scripts: &Scripts) -> Result<G::Settings, String> {
    let mut settings = generator.settings()?;
    generator.complete(&mut settings, scripts)?;
    Ok(settings)
}

/// Copies the settings and the steps as they are now into work that may go to another thread.
fn prepare<G: GeneratorNode>(
    generator: &Gd<G>,
) -> (impl FnOnce() -> Outcome + Send + use<G>, Scripts) {
    let node: &Node = generator.upcast_ref();
    let mut assets = GeneratedLevel::new_gd();
    assets.bind_mut().set_templates(Templates::snapshot(node));
    let scripts = Scripts::new(assets);
    let settings = settings_of(&*generator.bind(), &scripts);
    let children = node.get_children();
    let enabled = children.iter_shared().filter(|child| child.get("enabled").booleanize());
    let steps = steps::read(enabled, &scripts);
    // Painting a layer notifies no node, but it does start a new preview. So the warnings are
    // refreshed here.
    crate::inspector::refresh_warnings(generator.clone().upcast());
    let work = move || {
        let (settings, steps) = (settings?, steps?);
        let steps: Vec<&dyn Step> = steps.iter().map(|step| step as _).collect();
        settings.generate_with(&steps).map_err(|error| error.to_string())
    };
    (work, scripts)
}

/// Returns whether the job is still at work.
fn deliver<G: GeneratorNode>(mut generator: Gd<G>) -> bool {
    let scripts = generator.bind_mut().run().job.as_ref().map(|(_, scripts)| Rc::clone(scripts));
    if let Some(scripts) = scripts {
        // The job holds the only other reference, so a count of 1 means that a script cancelled it.
        scripts.serve(|| Rc::strong_count(&scripts) > 1);
    }
    if !generator.is_instance_valid() {
        return false;
    }
    let finished = {
        let mut generator = generator.bind_mut();
        let run = generator.run();
        let outcome = run.job.as_ref().map(|(job, _)| job.poll());
        if matches!(outcome, Some(None)) {
            return true;
        }
        run.is_polled = false;
        outcome.flatten().zip(run.job.take())
    };
    if let Some((outcome, (_, scripts))) = finished {
        announce(generator, outcome.flatten(), &scripts);
    }
    false
}

fn announce<G: GeneratorNode>(
    mut generator: Gd<G>,
    outcome: Outcome,
    scripts: &Scripts,
) -> Option<Gd<GeneratedLevel>> {
    let outcome = outcome.map(|level| scripts.assets.bind().with_level(level.into()));
    generator.bind_mut().run().last_error =
        outcome.as_ref().err().map(GString::from).unwrap_or_default();
    let (signal, argument) = match &outcome {
        Ok(level) => ("generated", level.to_variant()),
        Err(reason) => ("failed", reason.to_variant()),
    };
    generator.upcast::<Node>().emit_signal(signal, &[argument]);
    outcome.ok()
}
