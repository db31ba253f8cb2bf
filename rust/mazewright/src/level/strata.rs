use serde::{Deserialize, Serialize};

use crate::random::tile_noise;
use crate::{Color, Level, Point};

/// Layers of rock that follow the surface.
///
/// ```
/// use mazewright::{Cave, Generator, Point};
///
/// let level = Cave { mountain: true, ..Cave::default() }.generate()?;
/// assert!(level.stratum_at(level.start).is_some() && level.strata_color(level.start).is_some());
/// assert_eq!(level.stratum_at(Point::new(0, 0)), None); // The sky.
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strata {
    /// For each column, the row of its topmost rock. All 0 without a mountain.
    pub surface: Vec<i32>,
    /// The layers from the top. The last one goes on to the bottom.
    pub colors: Vec<Color>,
    /// Tiles from the top of one layer to the top of the next.
    pub thickness: i32,
    /// How far a tile's brightness may stray from its layer's, from 0 to 1.
    pub jitter: f64,
}

impl Level {
    /// The index of the layer at `point`. `None` in the sky, off the map, or without strata.
    pub fn stratum_at(&self, point: Point) -> Option<usize> {
        let strata = self.strata.as_ref().filter(|_| self.tiles.bounds().contains(point))?;
        let depth = point.y.checked_sub(*strata.surface.get(point.x as usize)?)?;
        let layer = usize::try_from(depth.div_euclid(strata.thickness.max(1))).ok()?;
        Some(layer.min(strata.colors.len().checked_sub(1)?))
    }

    /// The colour of the layer at `point`, with that tile's jitter.
    pub fn strata_color(&self, point: Point) -> Option<Color> {
        let strata = self.strata.as_ref()?;
        let spread = (strata.jitter.clamp(0.0, 1.0) * 1000.0) as u32;
        let permille = 1000 - spread + tile_noise(self.seed, point) % (2 * spread + 1);
        Some(strata.colors[self.stratum_at(point)?].scaled(permille))
    }
}
