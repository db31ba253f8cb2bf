//! Puts each hand-made 3D room's furniture into a built level. The builder makes its walls and floor.

use godot::prelude::*;

use super::faces::Dimensions;
use super::on_floor;
use crate::building::prop::tell;
use crate::building::props::instantiate;
use crate::building::{BuildStep, Purpose, Site};
use crate::rooms::placing::{self, UPRIGHT};
use crate::rooms::{FloorPlan, MazewrightDoorSpot3D, find, is_3d};

/// The rooms become `Rooms/Room0` and so on, numbered as in the level. A 2D room gives only its shape.
pub fn steps(site: &Site, size: Dimensions) -> Vec<BuildStep> {
    let step = |(index, room): (usize, &mazewright::Room)| {
        let scene =
            site.level.bind().template(room.template?)?.bind().scene.clone().filter(is_3d)?;
        Some(site.step(move |site| {
            if let Some(node) = new_room(site, &scene, index, size) {
                site.place("Rooms", &format!("Room{index}"), node);
            }
        }))
    };
    site.data.level.rooms.iter().enumerate().filter_map(step).collect()
}

fn new_room(
    site: &Site,
    scene: &Gd<PackedScene>,
    index: usize,
    size: Dimensions,
) -> Option<Gd<Node3D>> {
    let mut room = instantiate::<Node3D>(site, scene, "room")?;
    let Ok(plan) = FloorPlan::of(&room) else { return Some(room) };
    let level = &site.data.level;
    let to_level = placing::to_level(&level.rooms[index], plan.bounds());
    let pose = Basis::from_cols(on_floor(to_level.a), Vector3::UP, on_floor(to_level.b));
    let on_tiles = Transform3D::new(pose, on_floor(to_level.origin)) * plan.to_grid;
    room.set_transform(on_tiles.scaled(Vector3::splat(size.tile_size)));
    let to_room = |point| (on_tiles.affine_inverse() * on_floor(point)).to_variant();
    let tile_size = Vector2::splat(size.tile_size);
    let mut facts = placing::facts(level, index, &plan.spots(), to_level, to_room, tile_size);
    facts.push(("level_wall_height", size.wall_height.to_variant()));
    tell(&mut room.clone().upcast(), &facts);
    if site.purpose == Purpose::Bake {
        placing::make_local(&mut room.clone().upcast());
    }
    if plan.map.clone().upcast::<Node3D>() == room {
        plan.map.clone().clear();
    } else {
        remove(plan.map.upcast());
    }
    if site.purpose != Purpose::Play {
        find::<MazewrightDoorSpot3D>(&room)
            .into_iter()
            .rev()
            .for_each(|spot| remove(spot.upcast()));
    }
    straighten(&room, room.get_basis(), pose);
    Some(room)
}

/// Frees a node. If it has children, a plain `Node3D` takes its place and keeps them.
fn remove(mut node: Gd<Node3D>) {
    if node.get_child_count() > 0 {
        let mut holder = Node3D::new_alloc();
        holder.set_name(&node.get_name());
        holder.set_transform(node.get_transform());
        node.replace_by(&holder);
    }
    node.free();
}

/// Undoes the room's turn and mirror, `pose`, for the nodes that would look or act wrong with it.
/// `basis` is from `parent` to the level.
fn straighten(parent: &Gd<Node3D>, basis: Basis, pose: Basis) {
    for mut node in parent.get_children().iter_shared().flat_map(Gd::try_cast::<Node3D>) {
        let own = node.get_basis();
        let is_any = |classes: &[&str]| classes.iter().any(|&class| node.is_class(class));
        if !basis.determinant().is_normal() {
            continue;
        } else if node.is_in_group(UPRIGHT) {
            node.set_basis(basis.inverse() * pose.transposed() * basis * own);
        } else if is_any(&["Label3D", "CharacterBody3D", "RigidBody3D", "Camera3D", "Light3D"]) {
            // These can be turned, but not mirrored.
            node.set_basis(
                own * Basis::from_scale(Vector3::new(pose.determinant().signum(), 1.0, 1.0)),
            );
        } else {
            straighten(&node, basis * own, pose);
        }
    }
}
