//! Where a hand-made room goes in its level and what it is told, alike in 2D and 3D.

use godot::prelude::*;
use mazewright::{Level, Point, Rect, Room, Tile};

use crate::convert::{rect2i, strings, vector};

/// A node in this group moves with its room, but is neither turned nor mirrored.
pub const UPRIGHT: &str = "mazewright_upright";

/// From the tiles of a room's scene, whose bounds are `painted`, to the level's tiles.
pub fn to_level(room: &Room, painted: Rect2i) -> Transform2D {
    let basis = |x, y| Transform2D::from_cols(x, y, Vector2::ZERO);
    let mirror = basis(if room.mirrored { Vector2::LEFT } else { Vector2::RIGHT }, Vector2::DOWN);
    let pose = (0..room.turns).fold(mirror, |pose, _| basis(Vector2::DOWN, Vector2::LEFT) * pose);
    // A room's rect is its floor, inside the ring of walls.
    let corner = Vector2i::new(room.rect.x - 1, room.rect.y - 1).to_vector2();
    pose.translated(corner - (pose * painted.to_rect2()).position)
}

/// The tile that `tile` becomes.
pub fn moved(transform: Transform2D, tile: Vector2i) -> Vector2i {
    (transform * (tile.to_vector2() + Vector2::splat(0.5))).floor().to_vector2i()
}

/// What the scene of the room `index` is told about itself. `to_level` is from the grid of its
/// `spots` to the level's tiles, and `to_room` from those to a position in the placed room.
pub fn facts(
    level: &Level,
    index: usize,
    spots: &[(Vector2i, StringName)],
    to_level: Transform2D,
    to_room: impl Fn(Vector2) -> Variant,
    tile_size: Vector2,
) -> Vec<(&'static str, Variant)> {
    let room = &level.rooms[index];
    let describe = |(opening, outward): (Rect, Point)| {
        let opening = rect2i(opening);
        let spot = spots.iter().find(|(tile, _)| opening.contains_point(moved(to_level, *tile)));
        let mut doorway = VarDictionary::new();
        doorway.set("tile", opening.position);
        doorway.set("span", opening.size);
        doorway.set("facing", vector(outward));
        doorway.set("position", &to_room(opening.to_rect2().center()));
        doorway.set("spot", &spot.map(|(_, name)| name.clone()).unwrap_or_default());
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
        ("level_room_rect", rect2i(room.rect).to_variant()),
        ("level_room_name", room.name.to_variant()),
        ("level_room_tags", strings(&room.tags).to_variant()),
        ("level_room_intensity", room.intensity.to_variant()),
        ("level_room_doorways", doorways.to_variant()),
    ]
}

/// The way out of `room` through a door spot, if that is on its outermost ring with floor behind it.
pub fn way_out(room: Rect2i, tiles: &[(Vector2i, Tile)], spot: Vector2i) -> Option<Vector2i> {
    let steps = [Vector2i::LEFT, Vector2i::RIGHT, Vector2i::UP, Vector2i::DOWN];
    let outward = steps.into_iter().find(|&step| !room.contains_point(spot + step))?;
    let behind = spot - outward;
    let is_open = tiles.contains(&(behind, Tile::Floor)) && !tiles.contains(&(behind, Tile::Solid));
    (room.grow(-1).contains_point(behind) && is_open).then_some(outward)
}

/// Turns an instance of a scene into plain nodes. Otherwise, reopening a bake would bring back from
/// the scene's file all that the builder has taken out.
pub fn make_local(root: &mut Gd<Node>) {
    root.set_scene_file_path("");
    for mut node in root.find_children_ex("*").owned(false).done().iter_shared() {
        if node.get_owner().as_ref() == Some(root) {
            node.set_owner(Gd::null_arg());
        }
    }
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
