//! What a hand-made room's scene is told.

use godot::prelude::*;
use mazewright::{Level, Point, Rect};

use crate::convert::{strings, vector};
use crate::rooms::{Painting, RoomDoorSpot, find};

/// The facts for the room `index`. `to_level` is from the grid of its painting to the level's tiles,
/// and `to_room` from those to the pixels of the placed room.
pub fn of_room(
    level: &Level,
    index: usize,
    painting: &Painting,
    [to_level, to_room]: [Transform2D; 2],
    tile_size: Vector2,
) -> Vec<(&'static str, Variant)> {
    let room = &level.rooms[index];
    let spots = find::<RoomDoorSpot>(&painting.room);
    let describe = |(opening, outward): (Rect, Point)| {
        let opening = block(opening);
        let is_here = |spot: &&Gd<RoomDoorSpot>| {
            let tile = painting.tile_at((*spot).clone().upcast(), Vector2::ZERO);
            opening.contains_point(moved(to_level, tile))
        };
        let position = to_room * opening.to_rect2().center();
        let mut doorway = VarDictionary::new();
        doorway.set("tile", opening.position);
        doorway.set("span", opening.size);
        doorway.set("facing", vector(outward));
        doorway.set("position", position);
        doorway.set(
            "spot",
            &spots.iter().find(is_here).map(|spot| spot.get_name()).unwrap_or_default(),
        );
        doorway
    };
    let doorways: Array<VarDictionary> = doorways(level, room.rect).map(describe).collect();
    let up = (to_level.basis_xform(Vector2::UP)).round().to_vector2i();
    vec![
        ("level_kind", StringName::from("room").to_variant()),
        ("level_index", (index as i64).to_variant()),
        ("level_tile", vector(room.rect.center()).to_variant()),
        ("level_facing", (-up).to_variant()),
        ("level_tile_size", tile_size.to_variant()),
        ("level_room_rect", block(room.rect).to_variant()),
        ("level_room_name", room.name.to_variant()),
        ("level_room_tags", strings(&room.tags).to_variant()),
        ("level_room_intensity", room.intensity.to_variant()),
        ("level_room_doorways", doorways.to_variant()),
    ]
}

/// The tile that `tile` becomes.
pub fn moved(transform: Transform2D, tile: Vector2i) -> Vector2i {
    (transform * (tile.to_vector2() + Vector2::splat(0.5))).floor().to_vector2i()
}

fn block(rect: Rect) -> Rect2i {
    Rect2i::from_components(rect.x, rect.y, rect.width, rect.height)
}

/// The openings in the wall around `room`, each with the way out through it.
fn doorways(level: &Level, room: Rect) -> impl Iterator<Item = (Rect, Point)> {
    let walls = [
        Rect { y: room.y - 1, height: 1, ..room },
        Rect { x: room.right(), width: 1, ..room },
        Rect { y: room.bottom(), height: 1, ..room },
        Rect { x: room.x - 1, width: 1, ..room },
    ];
    walls.into_iter().zip(Point::DIRECTIONS).flat_map(move |(wall, outward)| {
        let tiles: Vec<Point> = wall.points().collect();
        let openings = tiles.split(|&at| !level.is_walkable(at)).filter_map(|run| {
            let (first, size) = (*run.first()?, *run.last()? - *run.first()?);
            Some((Rect::new(first.x, first.y, size.x + 1, size.y + 1), outward))
        });
        openings.collect::<Vec<_>>()
    })
}
