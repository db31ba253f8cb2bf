//! Builds each level that the child generator makes, and asks it for one.

use godot::classes::Engine;
use godot::prelude::*;

use super::generator::{ask, generator_of};
use super::state::with_driver;
use super::{Builder, Driver, Purpose, build, preview};
use crate::signal::Subscription;

/// Asks the child generator for a level, and builds that.
pub fn rebuild<B: Builder>(mut builder: Gd<B>) {
    let Some(mut generator) = follow_generator(&mut builder) else {
        return godot_error!("Cannot rebuild: the builder has no generator as its child.");
    };
    builder.bind_mut().driver().following.is_new = false;
    builder.bind_mut().driver().opening = None;
    if Engine::singleton().is_editor_hint() {
        return builder.bind_mut().driver().following.previewed.mark_stale();
    }
    let levels = |driver: &mut Driver| driver.following.levels;
    let before = with_driver(&mut builder, levels);
    let answer = match ask(&mut generator, "generate") {
        Ok(Some(answer)) if with_driver(&mut builder, levels) == before => answer,
        Ok(_) => return,
        Err(reason) => return godot_error!("{reason}"),
    };
    // A script may return its level without emitting it.
    if let Ok(level) = answer.try_to() {
        build(builder, Some(level), Purpose::Play);
    } else if answer.is_nil() && generator.is_instance_valid() {
        godot_error!("{} made no level: {}", generator.get_name(), generator.get("last_error"));
    }
}

pub(super) fn follow_generator<B: Builder>(builder: &mut Gd<B>) -> Option<Gd<Node>> {
    let generator = generator_of(builder.upcast_ref());
    let this = builder.clone();
    this.clone().upcast::<Node>().update_configuration_warnings();
    let mut builder = builder.bind_mut();
    let following = &mut builder.driver().following;
    if following.generator.as_ref().map(|(id, _)| *id) != generator.as_ref().map(Gd::instance_id) {
        following.is_new = generator.is_some();
        following.generator =
            generator.as_ref().map(|node| (node.instance_id(), listen(this, node)));
    }
    generator
}

fn listen<B: Builder>(builder: Gd<B>, generator: &Gd<Node>) -> [Subscription; 2] {
    let in_editor = Engine::singleton().is_editor_hint();
    let on_failure = builder.clone();
    let generated = Subscription::new(generator, "generated", move |arguments| {
        let level = arguments.first().and_then(|level| level.try_to().ok());
        builder.clone().bind_mut().driver().following.levels += 1;
        if !in_editor {
            build(builder.clone(), level, Purpose::Play);
        } else if builder.bind().is_automatic(Purpose::Preview) {
            preview::show(builder.clone(), level);
        }
    });
    let failed = Subscription::new(generator, "failed", move |arguments| {
        if in_editor && let Some(reason) = arguments.first() {
            preview::show_nothing(
                on_failure.clone(),
                Some(format!("The generator made no level: {reason}")),
            );
        }
    });
    [generated, failed]
}
