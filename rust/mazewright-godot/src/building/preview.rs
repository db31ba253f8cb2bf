//! Redraws a builder's level in the editor when its settings or its generator's change.

use godot::prelude::*;

use super::generator::{ask, generator_of, is_generating};
use super::{Builder, Purpose, build, clear};
use crate::level::GeneratedLevel;

/// A larger preview would stall the editor each time that its scene is opened.
const MOST_TILES: i64 = 1024 * 1024;

/// Starts a new level if a setting has changed. One that is under way finishes first, so a level
/// that takes many frames still shows up while a slider is dragged.
pub(super) fn refresh<B: Builder>(mut builder: Gd<B>) {
    let node = builder.clone().upcast::<Node>();
    let mut generator = generator_of(&node);
    let mut watch = std::mem::take(&mut builder.bind_mut().driver().following.previewed);
    watch.look_at(&node, &[]);
    let is_due = !generator.as_mut().is_some_and(is_generating) && watch.take_staleness();
    builder.bind_mut().driver().following.previewed = watch;
    if !is_due {
        return;
    }
    let is_wanted = builder.bind().is_automatic(Purpose::Preview);
    let is_shown =
        builder.bind_mut().driver().site().is_none_or(|site| site.purpose == Purpose::Preview);
    match generator.filter(|_| is_wanted).map(|mut node| ask(&mut node, "generate_async")) {
        Some(Ok(_)) => {}
        Some(Err(reason)) => show_nothing(builder, Some(reason)),
        None if is_shown => show_nothing(builder, None),
        None => {}
    }
}

pub(super) fn show<B: Builder>(mut builder: Gd<B>, level: Option<Gd<GeneratedLevel>>) {
    let size = level.as_ref().and_then(|level| level.bind().data()).map(|data| data.size());
    if let Some(size @ Vector2i { x, y }) = size
        && i64::from(x) * i64::from(y) > MOST_TILES
    {
        let reason = super::site::check_size(size).err().unwrap_or_else(|| {
            format!("{x}×{y} tiles are too many to preview. The game will build them.")
        });
        return show_nothing(builder, Some(reason));
    }
    builder.bind_mut().driver().following.failure = None;
    build(builder, level, Purpose::Preview);
}

pub(super) fn show_nothing<B: Builder>(mut builder: Gd<B>, failure: Option<String>) {
    builder.bind_mut().driver().following.failure = failure;
    clear(builder.clone());
    let mut node = builder.upcast::<Node>();
    node.update_configuration_warnings();
    node.emit_signal("previewed", &[Variant::nil()]);
}
