//! The mountain's surface, and how far below it the cave must stay.

use super::Cave;
use super::carving::Flags;
use crate::random::Random;
use crate::{Grid, Point, Rect, Tile};

/// For each column, the row of its topmost rock: a random walk around a single peak.
pub(super) fn surface(cave: &Cave, random: &mut Random) -> Vec<i32> {
    if !cave.mountain {
        return vec![0; cave.width as usize];
    }
    // Even the lowest foothill has room for a corridor, so every pocket can be reached.
    let lowest = cave.inside().bottom() - cave.common.corridor_width - cave.outline - 1;
    let (top, foot) = (f64::from(lowest) * 0.1, f64::from(lowest) * 0.8);
    let peak = f64::from(cave.width) * (0.4 + 0.2 * random.fraction());
    let stride = cave.roughness * (f64::from(cave.height) / f64::from(cave.width).sqrt()) * 0.5;
    let pull = 1.0 - (8.0 / f64::from(cave.width)).min(0.5);
    let mut drift = 0.0;
    let column = |x: i32| {
        let x = f64::from(x);
        let down_slope =
            if x < peak { 1.0 - x / peak } else { (x - peak) / (f64::from(cave.width) - peak) };
        drift = drift * pull + (2.0 * random.fraction() - 1.0) * stride;
        ((top + (foot - top) * down_slope + drift) as i32).clamp(1, lowest)
    };
    (0..cave.width).map(column).collect()
}

/// The tiles that may be floor: those with the whole outline between them and the sky.
pub(super) fn diggable(cave: &Cave, surface: &[i32]) -> Flags {
    let mut diggable = Grid::new(cave.width, cave.height, 0);
    diggable.fill(cave.inside(), 1);
    if cave.mountain {
        for (x, &row) in (0..).zip(surface) {
            diggable.fill(Rect::new(x, 0, 1, row).grown(cave.outline), 0);
        }
    }
    diggable
}

/// Turns the void under the surface into rock.
pub(super) fn raise(tiles: &mut Grid<Tile>, surface: &[i32]) {
    for at in tiles.bounds().points().filter(|at: &Point| at.y >= surface[at.x as usize]) {
        if tiles[at] == Tile::Void {
            tiles[at] = Tile::Solid;
        }
    }
}
