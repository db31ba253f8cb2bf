//! The level that a builder makes when it becomes ready.
//!
//! Children are ready before their parents, so that level exists in a parent's `_ready()`. But that
//! is also where scripts set a seed or connect to `placed`. Until the end of the frame, changed
//! settings therefore build it again, and a new handler of `placed` is told of every node.

use godot::classes::object::ConnectFlags;
use godot::prelude::*;

use super::generator::{generator_of, is_generating};
use super::state::Opening;
use super::state::with_driver;
use super::watch::Watch;
use super::{Builder, Purpose, clear, rebuild};
use crate::signal::Subscription;

/// The builder's settings that change nothing in a level.
const IGNORED: [&str; 2] = ["next_level_on_exit", "preview_enabled"];

/// Each read of the level compares the settings again, but only this many times: a script's loop
/// over all tiles would otherwise be slow.
const MOST_READS: u32 = 64;

pub(super) fn begin<B: Builder>(builder: Gd<B>) {
    let node = builder.clone().upcast::<Node>();
    let ancestors = std::iter::successors(node.get_parent(), |node| node.get_parent());
    let scene_ready = ancestors.take_while(|node| !node.is_node_ready()).last().map(|scene| {
        let builder = builder.clone();
        Subscription::new(&scene, "ready", move |_| catch_up(builder.clone()))
    });
    let mut ending = builder.clone();
    let end = Callable::from_linked_fn("end_opening", &builder, move |_| {
        catch_up(ending.clone());
        with_driver(&mut ending, |driver| driver.opening = None);
    });
    end.call_deferred(&[]);
    let settings = Watch::default();
    open(builder, Opening { settings, told: Vec::new(), reads: 0, _scene_ready: scene_ready });
}

/// For the methods that read the level, so that they answer for the settings as they are now.
pub fn before_reading<B: Builder>(builder: &mut B) {
    let Some(opening) = &mut builder.driver().opening else { return };
    opening.reads += 1;
    if opening.reads <= MOST_READS {
        let this = builder.to_gd();
        let _callbacks_allowed = builder.base_mut();
        catch_up(this);
    }
}

fn open<B: Builder>(mut builder: Gd<B>, mut opening: Opening) {
    let node = builder.clone().upcast::<Node>();
    opening.told = handlers(&node).into_iter().map(|(handler, _)| handler).collect();
    let is_wanted = builder.bind().is_automatic(Purpose::Play);
    if is_wanted {
        rebuild(builder.clone())
    } else {
        clear(builder.clone())
    }
    if builder.is_instance_valid() {
        opening.settings.look_at(&node, &IGNORED);
        opening.settings.take_staleness();
        builder.bind_mut().driver().opening = Some(opening);
    }
}

fn catch_up<B: Builder>(mut builder: Gd<B>) {
    let opening = with_driver(&mut builder, |driver| driver.opening.take());
    let Some(mut opening) = opening.flatten() else { return };
    let node = builder.clone().upcast::<Node>();
    // A script that has asked for a level itself has taken over.
    if generator_of(&node).is_none_or(|mut generator| is_generating(&mut generator)) {
        return;
    }
    opening.settings.look_at(&node, &IGNORED);
    if opening.settings.take_staleness() {
        return open(builder, opening);
    }
    let mut late = handlers(&node);
    late.retain(|(handler, _)| !opening.told.contains(handler));
    opening.told.extend(late.iter().map(|(handler, _)| handler.clone()));
    let site = builder.bind_mut().driver().site().cloned();
    builder.bind_mut().driver().opening = Some(opening);
    for placed in site.filter(|_| !late.is_empty()).map(|site| site.placed()).unwrap_or_default() {
        late.iter().for_each(|(handler, flags)| tell(node.clone(), handler, *flags, &placed));
    }
}

fn handlers(builder: &Node) -> Vec<(Callable, ConnectFlags)> {
    let read = |link: VarDictionary| {
        Some((link.get("callable")?.try_to().ok()?, link.get("flags")?.try_to().ok()?))
    };
    builder.get_signal_connection_list("placed").iter_shared().filter_map(read).collect()
}

/// What emitting `placed` does, for one handler alone.
fn tell(mut builder: Gd<Node>, handler: &Callable, flags: ConnectFlags, placed: &Gd<Node>) {
    let is_due = builder.is_instance_valid() && builder.is_connected("placed", handler);
    if !is_due || !placed.is_instance_valid() || !builder.is_ancestor_of(placed) {
        return;
    }
    if flags.is_set(ConnectFlags::ONE_SHOT) {
        builder.disconnect("placed", handler);
    }
    match flags.is_set(ConnectFlags::DEFERRED) {
        true => handler.call_deferred(&[placed.to_variant()]),
        false => drop(handler.call(&[placed.to_variant()])),
    }
}
