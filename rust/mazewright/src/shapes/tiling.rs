use super::{Mask, Pattern, Terrain};
use crate::{Grid, Point, Tile};

/// The piece of a tile set for each tile of a level.
#[derive(Clone, Debug)]
pub struct Tiling {
    pieces: Grid<Option<u32>>,
    /// The pieces that were needed and missing, each once.
    pub gaps: Vec<Gap>,
}

/// A piece that a tile set lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    /// Whether it is a wall or a floor.
    pub kind: Tile,
    /// The neighbours that it would join.
    pub pattern: Pattern,
    /// The first tile that needs it.
    pub at: Point,
}

impl Tiling {
    /// Picks the pieces. A kind of tile with no terrain gets none, and neither does void.
    ///
    /// With `walls_join_void`, walls show no edge towards void or the end of the map.
    pub fn new(
        tiles: &Grid<Tile>,
        wall: Option<&Terrain>,
        floor: Option<&Terrain>,
        walls_join_void: bool,
        seed: u64,
    ) -> Self {
        let mut tiling = Self { pieces: tiles.map(|_| None), gaps: Vec::new() };
        for (kind, terrain) in [(Tile::Solid, wall), (Tile::Floor, floor)] {
            let Some(terrain) = terrain else { continue };
            let joins_void = walls_join_void && kind == Tile::Solid;
            // With a ring of one tile around the map.
            let joined = Mask::from_fn(tiles.width() + 2, tiles.height() + 2, |x, y| {
                let tile = tiles.get(Point::new(x - 1, y - 1)).unwrap_or(Tile::Void);
                tile == kind || joins_void && tile == Tile::Void
            });
            let mut is_reported = [false; 256];
            for at in tiles.bounds().points().filter(|&at| tiles[at] == kind) {
                let pattern = Pattern::at(&joined, at.x + 1, at.y + 1);
                tiling.pieces[at] = Some(terrain.pick(pattern, seed, at.x, at.y));
                if let Some(pattern) = terrain.missing(pattern)
                    && !std::mem::replace(&mut is_reported[usize::from(pattern.0)], true)
                {
                    tiling.gaps.push(Gap { kind, pattern, at });
                }
            }
        }
        tiling
    }

    /// The id of the piece at `(x, y)`, if there is one.
    pub fn piece(&self, x: i32, y: i32) -> Option<u32> {
        self.pieces.get(Point::new(x, y)).flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::{Matching, Piece};

    /// A wall whose pieces' ids are their patterns, from those given.
    fn tile_a_row(patterns: &[u8], walls_join_void: bool) -> Tiling {
        let piece = |&bits: &u8| Piece { id: bits.into(), pattern: Pattern(bits), weight: 1.0 };
        let wall = Terrain::new(Matching::Sides, patterns.iter().map(piece).collect());
        let tiles = Grid::from_fn(5, 1, |at| if at.x < 4 { Tile::Solid } else { Tile::Floor });
        Tiling::new(&tiles, wall.as_ref(), None, walls_join_void, 0)
    }

    #[test]
    fn each_missing_piece_is_reported_once_with_its_first_place() {
        let tiling = tile_a_row(&[0x01, 0x10], false);
        assert_eq!([0, 3, 4].map(|x| tiling.piece(x, 0)), [Some(0x01), Some(0x10), None]);
        let gap = Gap { kind: Tile::Solid, pattern: Pattern(0x11), at: Point::new(1, 0) };
        assert_eq!(tiling.gaps, [gap]);
    }

    #[test]
    fn walls_may_join_the_void() {
        let tiling = tile_a_row(&[0x01, 0x55, 0x54], true);
        assert_eq!([0, 3].map(|x| tiling.piece(x, 0)), [Some(0x55), Some(0x54)]);
    }
}
