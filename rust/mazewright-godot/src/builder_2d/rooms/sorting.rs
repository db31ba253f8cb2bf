//! Lets a hand-made room take part in a level that is sorted by y.

use godot::classes::TileMapLayer;
use godot::prelude::*;

use super::pose::move_cells;
use crate::rooms::{Painting, find, within};

/// Sorts each of the room's nodes by itself, and keeps the layers that are not sorted under all who
/// stand on them. `depth` is more than the level's height in pixels, if that is isometric.
pub fn sort_with_level(painting: &Painting, depth: Option<i32>) {
    let mut room = painting.room.clone();
    let flat: Vec<_> = painting.layers.iter().filter(|it| !it.is_y_sort_enabled()).collect();
    // Its tiles and its nodes could not be sorted in different ways.
    if room.is_class("TileMapLayer") {
        return;
    }
    room.set_y_sort_enabled(true);
    // Plain nodes that only hold layers would be sorted as one, at their own place.
    for mut holder in find::<Node2D>(&room).into_iter().filter(|it| it.get_class() == "Node2D") {
        if painting.layers.iter().any(|layer| holder.is_ancestor_of(layer)) {
            holder.set_y_sort_enabled(true);
        }
    }
    for mut layer in flat.into_iter().cloned() {
        match depth {
            Some(depth) => {
                layer.set_y_sort_enabled(true);
                layer.set_y_sort_origin(-depth);
            }
            None => {
                let place = room.get_transform() * within(&room, layer.clone().upcast());
                raise_origin(&mut layer, place);
            }
        }
    }
}

/// A layer that is not sorted counts as standing at its origin, so that moves to its top edge.
fn raise_origin(layer: &mut Gd<TileMapLayer>, place: Transform2D) {
    let used = layer.get_used_rect();
    let pixel = |corner| layer.map_to_local(corner) - layer.map_to_local(Vector2i::ZERO);
    let height = |corner: &Vector2i| (place * pixel(*corner)).y;
    let corners = [Vector2i::ZERO, used.position, used.end()];
    let top = corners.into_iter().min_by(|one, other| height(one).total_cmp(&height(other)));
    let Some(top) = top.filter(|&top| top != Vector2i::ZERO) else { return };
    let shift = pixel(top);
    move_cells(layer, Transform2D::IDENTITY.translated(-shift));
    let moved = layer.get_transform().translated_local(shift);
    layer.set_transform(moved);
    for mut child in layer.get_children().iter_shared().flat_map(Gd::try_cast::<Node2D>) {
        child.translate(-shift);
    }
}
