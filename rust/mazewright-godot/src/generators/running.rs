//! Runs a generator node's job, here or on a thread, and signals the result.

use std::sync::{Mutex, MutexGuard, PoisonError};

use godot::obj::WithBaseField;
use godot::prelude::*;
use mazewright::{Generator, Level};

use crate::job::Job;
use crate::level::GeneratedLevel;
use crate::rooms::{Templates, TypedTemplates};

type Outcome = Result<Level, String>;

/// Looks whether a node's job has ended, and says whether to look again.
type Poll = Box<dyn Fn() -> bool + Send>;

fn polls() -> MutexGuard<'static, Vec<Poll>> {
    static POLLS: Mutex<Vec<Poll>> = Mutex::new(Vec::new());
    POLLS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What `generator_node!` makes.
pub trait GeneratorNode: WithBaseField + Inherits<Node> {
    type Settings: Generator + Send + 'static;

    fn settings(&self) -> Result<Self::Settings, String>;

    fn run(&mut self) -> &mut Run;
}

/// A generator's state between calls.
#[derive(Default)]
pub struct Run {
    pub job: Option<Job<Outcome>>,
    pub last_error: GString,
    /// The hand-made rooms of the latest job.
    templates: TypedTemplates,
    is_polled: bool,
}

pub fn generate<G: GeneratorNode>(mut generator: Gd<G>) -> Option<Gd<GeneratedLevel>> {
    generator.bind_mut().run().job = None;
    let settings = read_settings(&mut generator);
    announce(
        generator,
        settings.and_then(|settings| settings.generate().map_err(|error| error.to_string())),
    )
}

pub fn generate_async<G: GeneratorNode>(mut generator: Gd<G>) {
    let settings = read_settings(&mut generator);
    let job = Job::start(|cancelled| {
        settings?.generate_until(cancelled).map_err(|error| error.to_string())
    });
    let id = generator.instance_id();
    let mut generator = generator.bind_mut();
    generator.run().job = Some(job);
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
pub fn warnings(generator: &impl GeneratorNode) -> PackedStringArray {
    let checked = generator
        .settings()
        .and_then(|settings| settings.validate().map_err(|error| error.to_string()));
    checked.err().iter().map(GString::from).collect()
}

fn read_settings<G: GeneratorNode>(generator: &mut Gd<G>) -> Result<G::Settings, String> {
    let templates = Templates::snapshot(generator.upcast_ref());
    generator.bind_mut().run().templates = templates;
    generator.bind().settings()
}

/// Returns whether the job is still at work.
fn deliver<G: GeneratorNode>(mut generator: Gd<G>) -> bool {
    let outcome = {
        let mut generator = generator.bind_mut();
        let run = generator.run();
        let outcome = run.job.as_ref().map(Job::poll);
        if matches!(outcome, Some(None)) {
            return true;
        }
        (run.job, run.is_polled) = (None, false);
        outcome.flatten()
    };
    if let Some(outcome) = outcome {
        announce(generator, outcome.flatten());
    }
    false
}

fn announce<G: GeneratorNode>(
    mut generator: Gd<G>,
    outcome: Outcome,
) -> Option<Gd<GeneratedLevel>> {
    let outcome = outcome.map(GeneratedLevel::of);
    if let Ok(mut level) = outcome.clone() {
        level.bind_mut().set_templates(std::mem::take(&mut generator.bind_mut().run().templates));
    }
    generator.bind_mut().run().last_error =
        outcome.as_ref().err().map(GString::from).unwrap_or_default();
    let (signal, argument) = match &outcome {
        Ok(level) => ("generated", level.to_variant()),
        Err(reason) => ("failed", reason.to_variant()),
    };
    generator.upcast::<Node>().emit_signal(signal, &[argument]);
    outcome.ok()
}
