//! Keeps a builder in step with the frames of its tree and with its child generator.

use godot::classes::Engine;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

use super::driver::advance;
use super::preview::{self, Preview};
use super::{Builder, Driver, Purpose, build};
use crate::link::Link;

#[derive(Default)]
pub(super) struct Following {
    frames: Vec<Link>,
    generator: Option<(InstanceId, [Link; 2])>,
    /// The generator has not been asked for a level yet.
    is_new: bool,
    pub preview: Preview,
}

/// The first child that can generate. A script with the same methods and signals counts too.
pub fn generator_of(builder: &Node) -> Option<Gd<Node>> {
    builder.get_children().iter_shared().find(is_generator)
}

fn is_generator(node: &Gd<Node>) -> bool {
    node.has_signal("generated") && node.has_signal("failed") && node.has_method("generate_async")
}

/// A builder hands every notification to this.
pub fn on_notification<B: Builder>(builder: &mut B, what: i32) {
    match NodeNotification::from(what) {
        NodeNotification::ENTER_TREE => {
            builder.driver().settled_tick = Engine::singleton().get_physics_frames();
            builder.driver().following.frames = follow_frames(builder.to_gd());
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

/// Asks the child generator for a level, and builds that.
pub fn rebuild<B: Builder>(mut builder: Gd<B>) {
    let Some(mut generator) = follow_generator(&mut builder) else {
        return godot_error!("Cannot rebuild: the builder has no generator as its child.");
    };
    builder.bind_mut().driver().following.is_new = false;
    if Engine::singleton().is_editor_hint() {
        return builder.bind_mut().driver().following.preview.mark_stale();
    }
    if generator.call("generate", &[]).is_nil() && generator.is_instance_valid() {
        godot_error!("{} made no level: {}", generator.get_name(), generator.get("last_error"));
    }
}

/// What is wrong with a builder's children, and what its latest preview found.
pub fn setup_warnings(builder: &Node, driver: &Driver) -> Vec<String> {
    let mut warnings = driver.site().map(super::Site::warnings).unwrap_or_default();
    warnings.extend(driver.following.preview.failure.clone());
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
fn follow_frames<B: Builder>(builder: Gd<B>) -> Vec<Link> {
    let tree = builder.upcast_ref::<Node>().get_tree();
    let in_physics = builder.clone();
    let on_physics_frame = move |_: &[&Variant]| {
        in_physics.clone().bind_mut().driver().settled_tick =
            Engine::singleton().get_physics_frames();
    };
    let on_process_frame = move |_: &[&Variant]| {
        if Engine::singleton().is_editor_hint() {
            preview::refresh(builder.clone());
        } else {
            start_if_new(builder.clone());
        }
        if builder.is_instance_valid() {
            advance(builder.clone());
        }
    };
    vec![
        Link::new(&tree, "physics_frame", on_physics_frame),
        Link::new(&tree, "process_frame", on_process_frame),
    ]
}

fn follow_generator<B: Builder>(builder: &mut Gd<B>) -> Option<Gd<Node>> {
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

fn listen<B: Builder>(builder: Gd<B>, generator: &Gd<Node>) -> [Link; 2] {
    let in_editor = Engine::singleton().is_editor_hint();
    let on_failure = builder.clone();
    let generated = Link::new(generator, "generated", move |arguments| {
        let level = arguments.first().and_then(|level| level.try_to().ok());
        if !in_editor {
            build(builder.clone(), level, Purpose::Play);
        } else if builder.bind().is_automatic(Purpose::Preview) {
            preview::show(builder.clone(), level);
        }
    });
    let failed = Link::new(generator, "failed", move |arguments| {
        if in_editor && let Some(reason) = arguments.first() {
            preview::show_nothing(
                on_failure.clone(),
                Some(format!("The generator made no level: {reason}")),
            );
        }
    });
    [generated, failed]
}

fn start_if_new<B: Builder>(mut builder: Gd<B>) {
    if !std::mem::take(&mut builder.bind_mut().driver().following.is_new) {
        return;
    }
    let is_idle = generator_of(builder.upcast_ref())
        .is_some_and(|mut node| !preview::is_generating(&mut node));
    let has_level = builder.bind_mut().driver().site().is_some();
    if is_idle && !has_level && builder.bind().is_automatic(Purpose::Play) {
        rebuild(builder);
    }
}
