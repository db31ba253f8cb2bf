use rustc_hash::FxHashMap;

use crate::stages::regions::{NONE, flood};
use crate::{Grid, Level, Point};

/// The direct way from the start to the exit, with every door open.
pub(super) struct Route {
    /// The extra steps that it costs to pass each tile on the way; 0 for a wall.
    pub detours: Grid<u32>,
    /// [`NONE`] if there is no way.
    pub length: u32,
    /// The steps from the start to the tiles near it. A second grid would outgrow the CPU's cache.
    near: FxHashMap<usize, u32>,
}

impl Route {
    /// It knows how far along it the floor is that lies within `reach` steps of it.
    pub fn of(level: &Level, reach: i32) -> Self {
        // Until the second flood, each tile has one more than its steps from the start.
        let mut detours = level.tiles.map(|_| 0);
        flood(&level.tiles, level.start, NONE, |ring, steps| {
            ring.iter().for_each(|&tile| detours.cells_mut()[tile] = steps + 1);
        });
        let (length, mut near) = (detours[level.exit].wrapping_sub(1), FxHashMap::default());
        if length != NONE {
            flood(&level.tiles, level.exit, NONE, |ring, left| {
                for &tile in ring {
                    let steps = detours.cells()[tile] - 1;
                    let detour = steps + left - length;
                    detours.cells_mut()[tile] = detour;
                    near.extend((detour <= 2 * reach as u32).then_some((tile, steps)));
                }
            });
        }
        Self { detours, length, near }
    }

    /// [`NONE`] for a wall, and for floor that is far from the route.
    pub fn steps_to(&self, at: Point) -> u32 {
        let tile = at.y as usize * self.detours.width() as usize + at.x as usize;
        self.near.get(&tile).copied().unwrap_or(NONE)
    }

    /// The steps from `at` to the exit, or [`NONE`] where [`Route::steps_to`] gives that.
    pub fn left_from(&self, at: Point) -> u32 {
        let steps = self.steps_to(at);
        if steps == NONE { NONE } else { self.detours[at] + self.length - steps }
    }
}
