//! Turns and mirrors a room's scene as its level says.

use godot::classes::{CharacterBody2D, Control, RigidBody2D, TileMapLayer};
use godot::prelude::*;

use crate::rooms::placing::UPRIGHT;

/// Stands upright what would look or act wrong otherwise. `pose` is the turn and mirror in the
/// space of the room, and `place` is from the space of `parent` to that.
pub fn straighten(parent: &Gd<Node>, place: Transform2D, pose: Transform2D) {
    if !place.determinant().is_normal() {
        return;
    }
    // The node's new transform, with its point `pivot` where it was.
    let upright = |local: Transform2D, pivot: Vector2| {
        let mut turned = pose.affine_inverse() * place * local;
        turned.origin += place * local * pivot - turned * pivot;
        place.affine_inverse() * turned
    };
    for child in parent.get_children().iter_shared() {
        if let Ok(mut text) = child.clone().try_cast::<Control>() {
            let local = upright(text.get_transform(), text.get_size() / 2.0);
            text.set_pivot_offset(Vector2::ZERO);
            text.set_position(local.origin);
            text.set_rotation(local.rotation());
            text.set_scale(local.scale());
        }
        let Ok(mut node) = child.clone().try_cast::<Node2D>() else { continue };
        let local = node.get_transform();
        if node.is_in_group(UPRIGHT) || child.clone().try_cast::<CharacterBody2D>().is_ok() {
            node.set_transform(upright(local, Vector2::ZERO));
        } else if child.clone().try_cast::<RigidBody2D>().is_ok() {
            // Physics can turn a body, but not mirror it.
            node.set_transform(local.scaled_local(Vector2::new(pose.determinant().signum(), 1.0)));
        } else {
            straighten(&child, place * local, pose);
        }
    }
}

/// Moves the cells and nodes in `parent` as `pose` says, but turns none: isometric art is drawn from
/// one side.
pub fn rearrange(parent: &Gd<Node2D>, pose: Transform2D) {
    if let Ok(mut layer) = parent.clone().try_cast::<TileMapLayer>() {
        move_cells(&mut layer, pose);
    }
    for mut child in parent.get_children().iter_shared().flat_map(Gd::try_cast::<Node2D>) {
        let place = child.get_transform();
        let is_holder = child.get_class() == "Node2D" && child.get_scene_file_path().is_empty();
        if (is_holder || child.is_class("TileMapLayer")) && place.determinant().is_normal() {
            rearrange(&child, place.affine_inverse() * pose * place);
        } else {
            child.set_position(pose * place.origin);
        }
    }
}

/// Puts each tile in the cell to which `pose`, in the layer's pixels, takes its own.
pub fn move_cells(layer: &mut Gd<TileMapLayer>, pose: Transform2D) {
    if layer.get_tile_set().is_none() {
        return;
    }
    let read = |cell| {
        let to = layer.local_to_map(pose * layer.map_to_local(cell));
        let source = layer.get_cell_source_id(cell);
        (to, source, layer.get_cell_atlas_coords(cell), layer.get_cell_alternative_tile(cell))
    };
    let tiles: Vec<_> = layer.get_used_cells().iter_shared().map(read).collect();
    layer.clear();
    for (cell, source, at, alternative) in tiles {
        let cell = layer.set_cell_ex(cell).source_id(source);
        cell.atlas_coords(at).alternative_tile(alternative).done();
    }
}
