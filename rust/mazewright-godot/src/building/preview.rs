//! Redraws a builder's level in the editor when its settings or its generator's change.
//!
//! It compares the settings once a frame. That merges all the changes of a dragged slider, and
//! sees those that no setter would, such as an edit inside an array.

use std::cell::Cell;
use std::rc::Rc;

use godot::classes::ClassDb;
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;

use super::{Builder, Purpose, build, clear, generator_of};
use crate::level::GeneratedLevel;
use crate::link::Link;

/// A larger preview would stall the editor each time that its scene is opened.
const MOST_TILES: i64 = 1024 * 1024;

#[derive(Default)]
pub(super) struct Preview {
    /// The nodes watched, each with the names of its settings.
    watched: Vec<(InstanceId, Vec<StringName>)>,
    values: VarArray,
    resources: Vec<Link>,
    is_stale: Rc<Cell<bool>>,
    pub failure: Option<String>,
}

impl Preview {
    pub fn mark_stale(&mut self) {
        self.is_stale.set(true);
    }

    fn watch(&mut self, nodes: &[Gd<Node>]) {
        if !self.watched.iter().map(|(id, _)| *id).eq(nodes.iter().map(Gd::instance_id)) {
            self.watched =
                nodes.iter().map(|node| (node.instance_id(), setting_names(node))).collect();
            self.mark_stale();
        }
    }

    fn remember(&mut self, values: VarArray) {
        if values == self.values {
            return;
        }
        self.resources.clear();
        values.iter_shared().for_each(|value| self.listen_to_resources(&value));
        self.values = values;
        self.mark_stale();
    }

    fn listen_to_resources(&mut self, value: &Variant) {
        if let Ok(resource) = value.try_to::<Gd<Resource>>() {
            let is_stale = Rc::clone(&self.is_stale);
            self.resources.push(Link::new(&resource, "changed", move |_| is_stale.set(true)));
        } else if let Ok(array) = value.try_to::<AnyArray>() {
            array.iter_shared().for_each(|value| self.listen_to_resources(&value));
        }
    }
}

/// Starts a new level if a setting has changed. One that is under way finishes first, so a level
/// that takes many frames still shows up while a slider is dragged.
pub(super) fn refresh<B: Builder>(mut builder: Gd<B>) {
    let node = builder.clone().upcast::<Node>();
    let mut generator = generator_of(&node);
    let nodes: Vec<_> = [node].into_iter().chain(generator.clone()).collect();
    builder.bind_mut().driver().following.preview.watch(&nodes);
    let watched = builder.bind_mut().driver().following.preview.watched.clone();
    let settings = nodes.iter().zip(&watched);
    let values: VarArray =
        settings.flat_map(|(node, (_, names))| names.iter().map(|name| node.get(name))).collect();
    builder.bind_mut().driver().following.preview.remember(values.duplicate_deep());

    if generator.as_mut().is_some_and(is_generating)
        || !builder.bind_mut().driver().following.preview.is_stale.take()
    {
        return;
    }
    let is_wanted = builder.bind().is_automatic(Purpose::Preview);
    let is_shown =
        builder.bind_mut().driver().site().is_none_or(|site| site.purpose == Purpose::Preview);
    match generator.filter(|_| is_wanted) {
        Some(mut generator) => drop(generator.call("generate_async", &[])),
        None if is_shown => show_nothing(builder, None),
        None => {}
    }
}

pub(super) fn show<B: Builder>(mut builder: Gd<B>, level: Option<Gd<GeneratedLevel>>) {
    let size = level.as_ref().and_then(|level| level.bind().layout()).map(|layout| layout.size());
    if let Some(Vector2i { x, y }) = size
        && i64::from(x) * i64::from(y) > MOST_TILES
    {
        let reason = format!("{x}×{y} tiles are too many to preview. The game will build them.");
        return show_nothing(builder, Some(reason));
    }
    builder.bind_mut().driver().following.preview.failure = None;
    build(builder, level, Purpose::Preview);
}

pub(super) fn show_nothing<B: Builder>(mut builder: Gd<B>, failure: Option<String>) {
    builder.bind_mut().driver().following.preview.failure = failure;
    clear(builder.clone());
    let mut node = builder.upcast::<Node>();
    node.update_configuration_warnings();
    node.emit_signal("previewed", &[Variant::nil()]);
}

pub(super) fn is_generating(generator: &mut Gd<Node>) -> bool {
    generator.has_method("is_generating") && generator.call("is_generating", &[]).booleanize()
}

/// The saved properties of a node's own class and script, without those such as `position`.
fn setting_names(node: &Gd<Node>) -> Vec<StringName> {
    let class = StringName::from(&node.get_class());
    let of_class =
        ClassDb::singleton().class_get_property_list_ex(&class).no_inheritance(true).done();
    let of_script =
        node.get_script().map(|script| script.get_script_property_list()).unwrap_or_default();
    let is_saved = |property: &VarDictionary| {
        let usage = property.get_or_nil("usage").try_to::<PropertyUsageFlags>();
        usage.is_ok_and(|usage| usage.is_set(PropertyUsageFlags::STORAGE))
    };
    let saved = of_class.iter_shared().chain(of_script.iter_shared()).filter(is_saved);
    saved.map(|property| StringName::from(&property.get_or_nil("name").stringify())).collect()
}
