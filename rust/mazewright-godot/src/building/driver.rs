//! Runs a build's steps, at once or a few in each frame, and takes down what earlier builds made.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use godot::classes::Engine;
use godot::classes::node::InternalMode;
use godot::obj::WithBaseField;
use godot::prelude::*;

use super::defaults::Loading;
use super::following::Following;
use super::step::{next_work, run_all};
use super::{Purpose, Site, Step};
use crate::level::GeneratedLevel;

/// No further step starts once a frame's work has taken this long.
const FRAME_BUDGET: Duration = Duration::from_millis(3);

/// A node with the signals `built(level)` and `previewed(level)`.
pub trait Builder: WithBaseField + Inherits<Node> {
    fn driver(&mut self) -> &mut Driver;

    /// Whether it builds its child generator's level unasked, for this purpose.
    fn is_automatic(&self, purpose: Purpose) -> bool;

    /// The files of the addon's `defaults` folder that take more than a frame's budget to load.
    fn default_files(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// An empty node to build in.
    fn new_root() -> Gd<Node>;

    /// What it takes to build `site`. This only plans: the steps make the nodes.
    fn steps(&mut self, site: &Site) -> Vec<Step>;
}

/// A builder's state between frames.
#[derive(Default)]
pub struct Driver {
    site: Option<Site>,
    steps: VecDeque<Step>,
    is_built: bool,
    /// Roots of earlier builds that are still to be freed.
    retired: Vec<Gd<Node>>,
    /// The latest physics tick whose callbacks are known to be over.
    pub(super) settled_tick: u64,
    pub(super) following: Following,
}

impl Driver {
    /// The latest build, finished or not.
    pub fn site(&self) -> Option<&Site> {
        self.site.as_ref().filter(|site| site.root.is_instance_valid())
    }

    pub fn level(&self) -> Option<Gd<GeneratedLevel>> {
        self.site().map(|site| site.level.clone())
    }

    pub fn is_built(&self) -> bool {
        self.is_built && self.site().is_some()
    }

    fn retire(&mut self) -> Option<Gd<Node>> {
        self.steps.clear();
        self.is_built = false;
        let root = self.site.take()?.root;
        self.retired.push(root.clone());
        root.is_instance_valid().then_some(root)
    }
}

/// Replaces what `builder` shows by `level`. A null level is an error that changes nothing.
pub fn build<B: Builder>(mut builder: Gd<B>, level: Option<Gd<GeneratedLevel>>, purpose: Purpose) {
    let Some(site) = Site::new(B::new_root(), level, purpose) else { return };
    let old_root = builder.bind_mut().driver().retire();
    old_root.into_iter().for_each(|mut root| root.set_name("OldLevel"));
    let steps = first_steps(builder.clone(), &site);
    {
        let mut builder = builder.bind_mut();
        builder.driver().steps = steps.into();
        builder.driver().site = Some(site.clone());
    }
    // Internal and unowned, so that it is never saved, duplicated or taken for the user's.
    let mut node = builder.clone().upcast::<Node>();
    node.add_child_ex(&site.root).internal(InternalMode::FRONT).done();
    if !site.is_gradual() && !in_physics_callback(&mut builder) {
        remove_retired(&mut builder);
        while do_step(&mut builder) {}
    }
}

/// A gradual build lets the engine's threads load the defaults before it plans anything.
fn first_steps<B: Builder>(mut builder: Gd<B>, site: &Site) -> Vec<Step> {
    let is_spread = site.is_gradual() && site.purpose == Purpose::Play;
    let loading = is_spread.then(|| Loading::start(&builder.bind().default_files())).flatten();
    let Some(loading) = loading else { return builder.bind_mut().steps(site) };
    let loading = Rc::new(loading);
    let watched = Rc::clone(&loading);
    let plan = site.step(move |site| {
        let steps = builder.bind_mut().steps(site);
        builder.bind_mut().driver().steps = steps.into();
        drop(loading);
    });
    vec![Step::until(move || watched.is_done()), plan]
}

/// Makes `level` at once, outside the tree.
pub fn create_nodes<B: Builder>(
    mut builder: Gd<B>,
    level: Option<Gd<GeneratedLevel>>,
) -> Option<Gd<Node>> {
    let site = Site::new(B::new_root(), level, Purpose::Bake)?;
    let steps = builder.bind_mut().steps(&site);
    run_all(steps);
    Some(site.root)
}

pub fn clear<B: Builder>(mut builder: Gd<B>) {
    builder.bind_mut().driver().retire();
    if !in_physics_callback(&mut builder) {
        remove_retired(&mut builder);
    }
}

/// One frame's share of the work, and the signal once that is all done.
pub(super) fn advance<B: Builder>(mut builder: Gd<B>) {
    let is_gradual = builder.bind_mut().driver().site().is_some_and(Site::is_gradual);
    let started = Instant::now();
    while free_retired_piece(&mut builder) || do_step(&mut builder) {
        if is_gradual && started.elapsed() > FRAME_BUDGET {
            return;
        }
    }
    if !builder.is_instance_valid() {
        return;
    }
    let finished = {
        let mut builder = builder.bind_mut();
        let driver = builder.driver();
        let site = driver.site().filter(|_| driver.steps.is_empty() && !driver.is_built).cloned();
        driver.is_built |= site.is_some();
        site
    };
    let Some(site) = finished else { return };
    let mut node = builder.upcast::<Node>();
    node.update_configuration_warnings();
    let signal = if site.purpose == Purpose::Preview { "previewed" } else { "built" };
    node.emit_signal(signal, &[site.level.to_variant()]);
}

/// Physics refuses new and removed bodies while it reports contacts, as in `body_entered`.
fn in_physics_callback<B: Builder>(builder: &mut Gd<B>) -> bool {
    let engine = Engine::singleton();
    engine.is_in_physics_frame()
        && builder.upcast_ref::<Node>().is_inside_tree()
        && builder.bind_mut().driver().settled_tick != engine.get_physics_frames()
}

fn do_step<B: Builder>(builder: &mut Gd<B>) -> bool {
    if !builder.is_instance_valid() || builder.bind_mut().driver().site().is_none() {
        return false;
    }
    let work = next_work(&mut builder.bind_mut().driver().steps);
    work.map(|work| work()).is_some()
}

fn remove_retired<B: Builder>(builder: &mut Gd<B>) {
    let retired = std::mem::take(&mut builder.bind_mut().driver().retired);
    for mut root in retired.into_iter().filter(Gd::is_instance_valid) {
        // Not freed yet: the caller may be a script inside it.
        root.queue_free();
        if let Some(mut parent) = root.get_parent() {
            parent.remove_child(&root);
        }
    }
}

/// Freeing a large level takes as long as building it, so that too goes piece by piece.
fn free_retired_piece<B: Builder>(builder: &mut Gd<B>) -> bool {
    if !builder.is_instance_valid() {
        return false;
    }
    let root = {
        let mut builder = builder.bind_mut();
        let retired = &mut builder.driver().retired;
        retired.retain(Gd::is_instance_valid);
        retired.last().cloned()
    };
    let last_within = |node: Gd<Node>| match node.get_child_count() {
        0 => node,
        _ => node.get_child(-1).unwrap_or(node),
    };
    root.map(|root| last_within(last_within(root)).free()).is_some()
}
