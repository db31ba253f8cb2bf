//! Keeps a builder in step with the frames of its tree and with its child generator.

use godot::classes::Engine;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

use super::driver::advance;
use super::generator::{generator_of, is_generating, is_generator};
use super::rebuilding::follow_generator;
use super::state::with_driver;
use super::{Builder, Driver, changes, opening, peers, preview};
use crate::signal::Subscription;

/// A builder hands every notification to this.
pub fn on_notification<B: Builder>(builder: &mut B, what: i32) {
    match NodeNotification::from(what) {
        NodeNotification::ENTER_TREE => {
            builder.driver().settled_tick = Engine::singleton().get_physics_frames();
            builder.driver().following.frames = follow_frames(builder.to_gd());
            peers::allow_messages(builder.to_gd().upcast_mut());
        }
        NodeNotification::EXIT_TREE => builder.driver().following.frames.clear(),
        NodeNotification::READY => {
            let mut this = builder.to_gd();
            let _callbacks_allowed = builder.base_mut();
            follow_generator(&mut this);
            start_if_new(this);
        }
        NodeNotification::CHILD_ORDER_CHANGED if !builder.driver().following.frames.is_empty() => {
            let mut this = builder.to_gd();
            let _callbacks_allowed = builder.base_mut();
            follow_generator(&mut this);
        }
        _ => {}
    }
}

/// What is wrong with a builder's children, and what its latest preview found.
pub fn setup_warnings(builder: &Node, driver: &Driver) -> Vec<String> {
    let mut warnings = driver.site().map(super::Site::warnings).unwrap_or_default();
    warnings.extend(driver.following.failure.clone());
    let children = builder.get_children();
    match children.iter_shared().filter(is_generator).count() {
        0 if children.is_empty() && driver.site().is_none() => warnings.push(
            "There is nothing to show. Add a generator, such as EllerMazeGenerator, as a child, \
             or call build() from a script."
                .into(),
        ),
        0 | 1 => {}
        _ => warnings.push("Only the first generator among the children is used.".into()),
    }
    warnings
}

/// The tree's signals, unlike `_process`, go on during a pause and leave a user's script alone.
fn follow_frames<B: Builder>(builder: Gd<B>) -> Vec<Subscription> {
    let tree = builder.upcast_ref::<Node>().get_tree();
    let in_physics = builder.clone();
    let on_physics_frame = move |_: &[&Variant]| {
        // An earlier handler of the same signal may have freed it.
        if in_physics.is_instance_valid() {
            in_physics.clone().bind_mut().driver().settled_tick =
                Engine::singleton().get_physics_frames();
        }
    };
    let on_process_frame = move |_: &[&Variant]| {
        if !builder.is_instance_valid() {
            return;
        }
        if Engine::singleton().is_editor_hint() {
            preview::refresh(builder.clone());
        } else {
            start_if_new(builder.clone());
        }
        for work in [pass_on_canvas_settings, advance, changes::update, tell_peers] {
            // A handler of `built` or `changed` may have freed it.
            if builder.is_instance_valid() {
                work(builder.clone());
            }
        }
    };
    vec![
        Subscription::new(&tree, "physics_frame", on_physics_frame),
        Subscription::new(&tree, "process_frame", on_process_frame),
    ]
}

fn start_if_new<B: Builder>(mut builder: Gd<B>) {
    if !std::mem::take(&mut builder.bind_mut().driver().following.is_new) {
        return;
    }
    let is_idle =
        generator_of(builder.upcast_ref()).is_some_and(|mut node| !is_generating(&mut node));
    let has_level = builder.bind_mut().driver().site().is_some();
    if is_idle && !has_level && !Engine::singleton().is_editor_hint() {
        opening::begin(builder);
    }
}

fn pass_on_canvas_settings<B: Builder>(mut builder: Gd<B>) {
    let canvas = builder.bind_mut().driver().site().map(|site| site.canvas.clone());
    if let Some((canvas, Ok(item))) = canvas.zip(Some(builder.upcast::<Node>().try_cast())) {
        canvas.follow(&item);
    }
}

fn tell_peers<B: Builder>(mut builder: Gd<B>) {
    let state = with_driver(&mut builder, |driver| {
        let site = driver.site().filter(|_| driver.is_built);
        (driver.peers.clone(), site.map(|site| peers::fingerprint(&site.data.level)))
    });
    if let Some((peers, level)) = state {
        peers.announce(builder.upcast_mut(), level);
    }
}
