//! Runs a build's steps, at once or a few in each frame.

use godot::classes::Engine;
use godot::classes::node::InternalMode;
use godot::prelude::*;

use super::state::with_driver;
use super::step::{next_work, run_all};
use super::{Builder, Driver, Purpose, Site, retiring, turns};
use crate::frame_budget;
use crate::level::GeneratedLevel;

/// Replaces what `builder` shows by `level`. One that is null or too large is an error that changes
/// nothing.
pub fn build<B: Builder>(mut builder: Gd<B>, level: Option<Gd<GeneratedLevel>>, purpose: Purpose) {
    let Some(mut site) = Site::new(B::new_root(), level, purpose) else { return };
    site.peers = builder.bind_mut().driver().peers.clone();
    if site.is_gradual() {
        site.root.set_meta(retiring::GRADUAL, &true.to_variant());
    }
    drop_level(&mut builder);
    let steps = builder.bind_mut().steps(&site);
    {
        let mut builder = builder.bind_mut();
        builder.driver().steps = steps.into();
        builder.driver().site = Some(site.clone());
    }
    // Internal and unowned, so that it is never saved, duplicated or taken for the user's.
    let mut node = builder.clone().upcast::<Node>();
    node.add_child_ex(&site.root).internal(InternalMode::FRONT).done();
    if !site.is_gradual() && !in_physics_callback(&mut builder) {
        work_at_once(&mut builder);
    }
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
    drop_level(&mut builder);
    if !in_physics_callback(&mut builder) {
        retiring::put_away(&mut builder);
    }
}

/// One frame's share of the work, and the signal once that is all done.
pub(super) fn advance<B: Builder>(mut builder: Gd<B>) {
    frame_budget::spend(|_| work_at_once(&mut builder));
    if with_driver(&mut builder, |driver| !is_idle(driver)) == Some(true) {
        turns::share(builder.instance_id(), do_piece::<B>);
    }
    let finished = with_driver(&mut builder, |driver| {
        let site = driver.site().filter(|_| is_idle(driver) && !driver.is_built).cloned();
        driver.is_built |= site.is_some();
        site
    });
    let Some(site) = finished.flatten() else { return };
    let mut node = builder.upcast::<Node>();
    node.update_configuration_warnings();
    let signal = if site.purpose == Purpose::Preview { "previewed" } else { "built" };
    node.emit_signal(signal, &[site.level.to_variant()]);
}

fn is_idle(driver: &Driver) -> bool {
    let has_steps = driver.site().is_some() && !driver.steps.is_empty();
    !has_steps && driver.replaced.is_empty() && driver.retired.is_empty()
}

/// Stops the latest build, and leaves its nodes to be put away.
fn drop_level<B: Builder>(builder: &mut Gd<B>) {
    let root = with_driver(builder, |driver| {
        driver.steps.clear();
        (driver.is_built, driver.opening) = (false, None);
        let root = driver.site.take()?.root;
        driver.replaced.push(root.clone());
        Some(root)
    });
    if let Some(mut root) = root.flatten().filter(Gd::is_instance_valid) {
        root.set_name("OldLevel");
    }
}

/// What is not spread over frames: putting the old level away, and building a small one.
fn work_at_once<B: Builder>(builder: &mut Gd<B>) {
    retiring::put_away(builder);
    let is_small = |driver: &mut Driver| driver.site().is_some_and(|site| !site.is_gradual());
    while with_driver(builder, is_small) == Some(true) && do_step(builder) {}
}

fn do_piece<B: Builder>(builder: InstanceId) -> bool {
    let Ok(mut builder) = Gd::<B>::try_from_instance_id(builder) else { return false };
    retiring::put_away(&mut builder);
    builder.is_instance_valid()
        && builder.upcast_ref::<Node>().is_inside_tree()
        && (retiring::free_piece(&mut builder) || do_step(&mut builder))
}

fn do_step<B: Builder>(builder: &mut Gd<B>) -> bool {
    let next = |driver: &mut Driver| driver.site().is_some().then(|| next_work(&mut driver.steps));
    with_driver(builder, next).flatten().flatten().map(|work| work()).is_some()
}

/// Physics refuses new and removed bodies while it reports contacts, as in `body_entered`.
fn in_physics_callback<B: Builder>(builder: &mut Gd<B>) -> bool {
    let engine = Engine::singleton();
    engine.is_in_physics_frame()
        && builder.upcast_ref::<Node>().is_inside_tree()
        && builder.bind_mut().driver().settled_tick != engine.get_physics_frames()
}
