//! Puts each hand-made room's own tiles and props into a built level.

mod pose;
mod sorting;

use godot::prelude::*;
use mazewright::Tile;

use crate::building::prop::tell;
use crate::building::props::instantiate;
use crate::building::{BuildStep, Purpose, Site};
use crate::convert::point;
use crate::reading::{painted_cells, terrain_test};
use crate::rooms::{Painting, RoomDoorSpot, RoomTemplate, find, placing};
use crate::tile_grid::TileGrid;

const WITHOUT_SCENES: &str = "The level's hand-made rooms are built without their scenes, which \
    JSON does not hold. Save the level as a resource to keep them.";

/// The rooms become `Rooms/Room0` and so on, numbered as in the level.
///
/// `terrains` are those that the builder paints itself, joined to the walls around the room.
/// If it `draws_grounds`, a room's tiles make way for them.
pub fn steps(
    site: &Site,
    grid: TileGrid,
    terrains: [GString; 2],
    draws_grounds: bool,
) -> Vec<BuildStep> {
    let step = |(index, room): (usize, &mazewright::Room)| {
        let Some(template) = site.level.bind().template(room.template?) else {
            site.warn(WITHOUT_SCENES.into());
            return None;
        };
        let terrains = terrains.clone();
        Some(site.step(move |site| {
            if let Some(node) = new_room(site, &template, index, grid, &terrains, draws_grounds) {
                site.place("Rooms", &format!("Room{index}"), node);
            }
        }))
    };
    site.data.level.rooms.iter().enumerate().filter_map(step).collect()
}

fn new_room(
    site: &Site,
    template: &Gd<RoomTemplate>,
    index: usize,
    grid: TileGrid,
    terrains: &[GString; 2],
    draws_grounds: bool,
) -> Option<Gd<Node2D>> {
    let (scene, wall_terrain) =
        (template.bind().scene.clone()?, template.bind().wall_terrain.clone());
    let mut room = instantiate::<Node2D>(site, &scene, "room")?;
    let Ok(painting) = Painting::of(&room) else { return Some(room) };
    let (level, to_grid) = (&site.data.level, painting.to_grid);
    let planned = &level.rooms[index];
    let to_level = placing::to_level(planned, painting.bounds());
    // An isometric scene stays upright, and what is in it moves instead.
    let placed = match grid.is_isometric() {
        true => placing::to_level(
            &mazewright::Room { turns: 0, mirrored: false, ..planned.clone() },
            painting.bounds(),
        ),
        false => to_level,
    };
    room.set_transform(grid.to_pixels() * placed * to_grid);
    let to_room = (placed * to_grid).affine_inverse();
    let in_room = |point: Vector2| (to_room * point).to_variant();
    let facts = placing::facts(level, index, &painting.spots(), to_level, in_room, grid.size);
    tell(&mut room.clone().upcast(), &facts);
    for mut layer in painting.layers.iter().cloned() {
        let is_builders = terrain_test(&layer, terrains);
        for (cell, kind) in painted_cells(&layer, &wall_terrain) {
            let tile = point(placing::moved(to_level, painting.tile_of_cell(&layer, cell)));
            let is_doorway = kind == Tile::Solid && level.is_walkable(tile);
            let has_ground = draws_grounds && level.grounds.index_at(tile).is_some();
            let is_repainted =
                is_builders(cell) || has_ground && layer.get_cell_tile_data(cell).is_some();
            if is_doorway || is_repainted {
                layer.erase_cell(cell);
            }
        }
        // The builder makes these for the whole level, merged.
        layer.set_collision_enabled(false);
        layer.set_navigation_enabled(false);
        layer.set_occlusion_enabled(false);
    }
    let is_posed = planned.turns > 0 || planned.mirrored;
    if is_posed && grid.is_isometric() {
        pose::rearrange(&room, to_room * to_level * to_grid);
    } else if is_posed {
        let pose = to_grid.affine_inverse() * to_level * to_grid;
        pose::straighten(&room.clone().upcast(), Transform2D::IDENTITY, pose);
    }
    if site.root.get("y_sort_enabled").booleanize() {
        let depth = grid.is_isometric().then(|| super::layers::depth(site, grid));
        sorting::sort_with_level(&painting, depth);
    }
    if site.purpose == Purpose::Bake {
        placing::make_local(&mut room.clone().upcast());
    }
    if site.purpose != Purpose::Play {
        find::<RoomDoorSpot>(&room).into_iter().rev().for_each(remove_spot);
    }
    Some(room)
}

/// Spots would draw in a preview, and tie a bake to the addon. If one has children, a plain
/// `Node2D` takes its place and keeps them.
fn remove_spot(mut spot: Gd<RoomDoorSpot>) {
    if spot.get_child_count() > 0 {
        let mut holder = Node2D::new_alloc();
        holder.set_name(&spot.get_name());
        holder.set_transform(spot.get_transform());
        spot.replace_by(&holder);
    }
    spot.free();
}
