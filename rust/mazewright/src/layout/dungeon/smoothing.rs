use super::Dungeon;
use crate::layout::is_sliver;
use crate::{Level, Point, Rect, Tile, cancel};

/// Removes wall that has floor on two opposite sides, or that meets other wall only at a corner.
/// Hand-made rooms keep their walls.
pub(super) fn smooth(dungeon: &Dungeon, level: &mut Level) {
    if !dungeon.smoothing {
        return;
    }
    let mut removable = level.tiles.map(|_| false);
    removable.fill(dungeon.inside(), true);
    for room in level.rooms.iter().filter(|room| room.template.is_some()) {
        removable.fill(room.rect.grown(1), false);
    }
    let is_sliver = |level: &Level, at: Point| {
        removable[at]
            && level.tiles[at] == Tile::Solid
            && is_sliver(at, |by| level.tiles[by] == Tile::Floor)
    };
    let mut slivers: Vec<Point> =
        dungeon.inside().points().filter(|&at| is_sliver(level, at)).collect();
    let mut removed = Vec::new();
    while let Some(at) = slivers.pop() {
        cancel::check();
        if is_sliver(level, at) {
            level.tiles[at] = Tile::Floor;
            slivers.extend(Rect::around(at, 1).points());
            removed.push(at);
        }
    }
    // A gap narrower than a corridor would only look like a way through.
    let width = dungeon.common.corridor_width;
    for at in removed {
        cancel::check();
        if !Rect::corners_over(at, width).points().any(|corner| level.fits(corner, width)) {
            level.tiles[at] = Tile::Solid;
        }
    }
}
