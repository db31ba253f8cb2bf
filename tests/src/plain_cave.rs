//! A cave's walks, outline and clean-up as plain nested loops: the reference for the fast code.

use mazewright::{Cave, Grid, Point, Tile};

/// What [`Cave::carve`] must give.
pub fn plain_cave(cave: &Cave) -> Grid<Tile> {
    let mut tiles = Grid::new(cave.width, cave.height, Tile::Void);
    cave.trace_walks(|at| {
        for y in 0..cave.common.corridor_width {
            for x in 0..cave.common.corridor_width {
                open(&mut tiles, at + Point::new(x, y), cave.outline);
            }
        }
    })
    .unwrap();

    let walked = tiles.clone();
    for at in cave.inside().points().filter(|&at| walked[at] != Tile::Floor) {
        let mut empty = 0;
        for y in -cave.cleanup_radius..=cave.cleanup_radius {
            for x in -cave.cleanup_radius..=cave.cleanup_radius {
                empty += i32::from(walked.get(at + Point::new(x, y)) == Some(Tile::Floor));
            }
        }
        if empty >= cave.cleanup_threshold {
            open(&mut tiles, at, cave.outline);
        }
    }
    tiles
}

fn open(tiles: &mut Grid<Tile>, at: Point, outline: i32) {
    tiles[at] = Tile::Floor;
    for y in -outline..=outline {
        for x in -outline..=outline {
            let near = at + Point::new(x, y);
            if tiles.get(near) == Some(Tile::Void) {
                tiles[near] = Tile::Solid;
            }
        }
    }
}
