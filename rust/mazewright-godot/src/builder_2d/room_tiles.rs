//! Erases what a hand-made room had painted on a tile that has since been dug or walled up.

use godot::classes::TileMapLayer;
use godot::prelude::*;
use mazewright::Point;

use crate::building::Site;
use crate::convert::vector;

pub fn follow_changes(site: &Site, to_pixels: Transform2D) {
    site.changes.follow(move |site, survey, tiles| {
        // A tile that has only lost its obstacle is floor as before.
        let is_kept = |&tile: &Point| site.data.level.is_walkable(tile) && survey.open.has(tile);
        let tiles: Vec<_> = tiles.iter().copied().filter(|tile| !is_kept(tile)).collect();
        let rooms = site.data.level.rooms.iter().enumerate();
        for (index, room) in rooms.filter(|(_, room)| room.template.is_some()) {
            // A room's rect is its floor, inside the ring of walls.
            for &tile in tiles.iter().filter(|&&tile| room.rect.grown(1).contains(tile)) {
                erase(site, index, to_pixels * (vector(tile).to_vector2() + Vector2::splat(0.5)));
            }
        }
    });
}

fn erase(site: &Site, room: usize, position: Vector2) -> Option<()> {
    let root =
        site.root.is_instance_valid().then(|| site.root.clone().try_cast::<Node2D>())?.ok()?;
    let room = root.get_node_or_null(&format!("Rooms/Room{room}"))?;
    let below = room.find_children_ex("*").owned(false).done();
    for mut layer in below.iter_shared().chain([room]).flat_map(Gd::try_cast::<TileMapLayer>) {
        if layer.get_tile_set().is_some() {
            let cell = layer.local_to_map(layer.to_local(root.to_global(position)));
            layer.erase_cell(cell);
        }
    }
    Some(())
}
