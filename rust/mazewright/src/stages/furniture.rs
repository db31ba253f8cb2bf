//! What the scenes of hand-made rooms have put on floor that the level's tiles show as bare.

use crate::{Error, Grid, Ground, Level, Point, RoomRole};

/// What is on one tile, from the least in the way to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cover {
    #[default]
    Clear,
    /// Open floor in a room with furniture. No door goes here, since door and furniture together
    /// might shut off more than the door seems to.
    Aisle,
    /// Something that can be walked past.
    Prop,
    /// Floor that furniture leaves too little way to for a body as wide as a corridor.
    Cramped,
    /// Furniture, or floor that it walls in.
    Solid,
}

/// The cover of a level's tiles. Without hand-made rooms the grid is empty.
#[derive(Debug, Default)]
pub(crate) struct Furniture(pub Grid<Cover>);

impl Furniture {
    fn cover(&self, at: Point) -> Cover {
        self.0.get(at).unwrap_or_default()
    }

    /// Makes the solid tiles obstacles of the level.
    pub fn paint(&self, level: &mut Level) -> Result<(), Error> {
        for at in self.0.bounds().points() {
            if self.0[at] == Cover::Solid && level.is_walkable(at) {
                level.paint_ground(at, Ground::furniture())?;
            }
        }
        Ok(())
    }

    /// Whether a player can get onto the tile.
    pub fn lets_past(&self, at: Point) -> bool {
        self.cover(at) < Cover::Cramped
    }

    /// Whether a key or a chest may be put there.
    pub fn leaves_free(&self, at: Point) -> bool {
        self.cover(at) < Cover::Prop
    }

    /// Whether the start or the exit may be put there, in a room with `role`. In a room that was
    /// made for it, a prop may well be its stairs.
    pub fn leaves_for_end(&self, at: Point, role: RoomRole) -> bool {
        if role == RoomRole::Any { self.leaves_free(at) } else { self.lets_past(at) }
    }

    pub fn allows_door(&self, tiles: &[Point]) -> bool {
        tiles.iter().all(|&at| self.cover(at) == Cover::Clear)
    }
}
