//! Caves carved by random walks, in an outline of rock or inside a mountain.

mod carving;
mod chambers;
pub(super) mod pockets;
mod skyline;
mod winding;

use serde::Serialize;

use super::LayoutAlgorithm;
use crate::limits::{MAX_COUNT, MAX_SIDE, MAX_WALK_STEPS};
use crate::random::{Attempt, Stream};
use crate::settings::{check_chance, check_map_size, check_range};
use crate::stages::locks::{self, Locks};
use crate::stages::regions::farthest;
use crate::{Color, Common, Error, Grid, Level, Point, Rect, Strata, Tile};

/// After this many caves without enough narrow places for their locks, walls are added.
const NATURAL_TRIES: u32 = 2;
const STRATA: [u32; 6] = [0x9fb0c4, 0x76875f, 0xa17a4d, 0x7f6b72, 0x66568a, 0x9c4640];

/// A cave carved by random walks, all of it connected.
///
/// ```
/// use mazewright::{Cave, Generator, Tile};
///
/// let cave = Cave { width: 40, height: 30, ..Cave::default() };
/// assert!(cave.inside().contains(cave.generate()?.start));
///
/// // The carving alone, and the walks that made it.
/// let tiles = cave.carve()?;
/// cave.trace_walks(|at| assert_eq!(tiles[at], Tile::Floor))?;
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), group(skip))]
pub struct Cave {
    /// Tiles across.
    pub width: i32,
    /// Tiles down.
    pub height: i32,
    /// Random walks, each from a random place; 0 chooses by the area.
    pub walks: i32,
    /// Steps in each walk; 0 chooses by the area and the number of walks.
    pub walk_length: i32,
    /// Tiles of rock around the floor, from 1 to 32. Beyond them is void.
    pub outline: i32,
    /// How far the clean-up looks around each rock, from 0 (no clean-up) to 7.
    pub cleanup_radius: i32,
    /// The clean-up removes rock with at least this many empty tiles within its radius.
    pub cleanup_threshold: i32,
    /// Separate pockets with fewer tiles than this are filled; the others are joined.
    pub min_pocket: i32,
    /// How far the tunnels between pockets wind from side to side, from 0 (the shortest way) to 1.
    pub winding: f64,
    /// Doors across the way to the exit, each with its key off that way.
    pub locks: i32,
    /// Whether the rock is a mountain seen from the side, with sky above it.
    pub mountain: bool,
    /// How jagged the mountain's skyline is, from 0 to 1.
    pub roughness: f64,
    /// The colours of the rock's layers from the top, such as "#9fb0c4,#a17a4d".
    #[cfg_attr(feature = "clap", arg(value_delimiter = ','))]
    pub strata_colors: Vec<Color>,
    /// Tiles in each layer; 0 spreads the layers over the height.
    pub strata_thickness: i32,
    /// How far each tile's brightness may stray from its layer's, from 0 to 1.
    pub color_jitter: f64,
    /// The settings that every generator has.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub common: Common,
}

impl Default for Cave {
    fn default() -> Self {
        Self {
            width: 64,
            height: 48,
            walks: 0,
            walk_length: 0,
            outline: 2,
            cleanup_radius: 2,
            cleanup_threshold: 13,
            min_pocket: 12,
            winding: 0.0,
            locks: 0,
            mountain: false,
            roughness: 0.5,
            strata_colors: STRATA.map(Color::hex).to_vec(),
            strata_thickness: 0,
            color_jitter: 0.1,
            common: Common::default(),
        }
    }
}

impl Cave {
    /// The tiles after the walks, the clean-up and the outline alone: pockets are not yet
    /// joined, so this is a texture rather than a level.
    pub fn carve(&self) -> Result<Grid<Tile>, Error> {
        crate::Generator::validate(self)?;
        Ok(carving::enclose(&carving::dig(self, Attempt::first(self.common.seed)), self.outline))
    }

    /// Calls `visit` with each place of each walk of [`Cave::carve`], in order. A walk opens
    /// a square of `corridor_width` with its top left tile there.
    pub fn trace_walks(&self, visit: impl FnMut(Point)) -> Result<(), Error> {
        crate::Generator::validate(self)?;
        carving::walk(self, Attempt::first(self.common.seed), visit);
        Ok(())
    }

    /// The block that floor stays in: far enough from the edge for the outline, unless that
    /// would take most of a small map.
    pub fn inside(&self) -> Rect {
        let spare = self.width.min(self.height) - self.common.corridor_width;
        Rect::new(0, 0, self.width, self.height).grown(-self.outline.min(spare / 4).max(1))
    }

    /// The number of walks and the steps in each.
    fn walk_plan(&self) -> (i64, i64) {
        // A wider brush opens more with each step, and a mountain should stay mostly rock.
        let brush = i64::from(self.common.corridor_width);
        let rock = self.inside().area() / if self.mountain { 2 } else { 1 };
        let steps = (rock * 3 / (2 * brush + 2)).max(8);
        let length = if self.walk_length > 0 { self.walk_length.into() } else { 100 };
        let walks = if self.walks > 0 {
            self.walks.into()
        } else {
            (steps / length).clamp(2, MAX_COUNT.into())
        };
        (walks, if self.walk_length > 0 { length } else { (steps / walks).max(1) })
    }

    fn strata(&self, surface: Vec<i32>) -> Strata {
        let depth = self.height - surface.iter().min().unwrap_or(&0);
        let even = (depth as usize).div_ceil(self.strata_colors.len()) as i32;
        let thickness = if self.strata_thickness > 0 { self.strata_thickness } else { even };
        Strata { surface, colors: self.strata_colors.clone(), thickness, jitter: self.color_jitter }
    }
}

impl LayoutAlgorithm for Cave {
    fn shared(&self) -> &Common {
        &self.common
    }

    fn shared_mut(&mut self) -> &mut Common {
        &mut self.common
    }

    fn check(&self) -> Result<i64, Error> {
        let corridor = self.common.corridor_width;
        check_range("outline", self.outline, 1, 32)?;
        let above_floor = if self.mountain { 2 * self.outline + 2 } else { 0 };
        check_range("width", self.width, corridor + 4, MAX_SIDE)?;
        check_range("height", self.height, corridor + 4 + above_floor, MAX_SIDE)?;
        let tiles = check_map_size("width and height", self.width.into(), self.height.into())?;
        check_range("walks", self.walks, 0, MAX_COUNT)?;
        check_range("walk_length", self.walk_length, 0, MAX_WALK_STEPS as i32)?;
        let (walks, length) = self.walk_plan();
        if walks * length > MAX_WALK_STEPS {
            let reason = format!("{walks}×{length} steps is past the limit of {MAX_WALK_STEPS}");
            return Err(Error::setting("walks and walk_length", reason));
        }
        check_range("cleanup_radius", self.cleanup_radius, 0, 7)?;
        check_range("cleanup_threshold", self.cleanup_threshold, 1, 225)?;
        check_range("min_pocket", self.min_pocket, 0, i32::MAX)?;
        check_chance("winding", self.winding)?;
        check_chance("roughness", self.roughness)?;
        check_chance("color_jitter", self.color_jitter)?;
        check_range("strata_thickness", self.strata_thickness, 0, MAX_SIDE)?;
        if self.strata_colors.is_empty() {
            return Err(Error::setting("strata_colors", "needs at least one colour"));
        }
        let level = format!("a cave of {}×{} tiles", self.width, self.height);
        locks::check_count(self.locks, chambers::capacity(self).into(), &level)?;
        Ok(tiles)
    }

    fn lay_out(&self, attempt: Attempt) -> Result<Level, Error> {
        let surface = skyline::surface(self, &mut attempt.stream(Stream::Skyline));
        let diggable = skyline::diggable(self, &surface);
        let mut open = carving::dig(self, attempt);
        let mut random = attempt.stream(Stream::Corridors);
        if self.locks > 0 && attempt.redraws >= NATURAL_TRIES {
            chambers::divide(self, &mut open, &diggable, &mut random);
        }
        // Chambers smaller than `min_pocket` are filled, which may leave too few for the locks.
        let min_pocket = if attempt.last_resort > 0 { 0 } else { self.min_pocket };
        let floor =
            pockets::join(&Self { min_pocket, ..self.clone() }, &open, &diggable, &mut random);
        let mut tiles = carving::enclose(&floor, self.outline);
        if self.mountain {
            skyline::raise(&mut tiles, &surface);
        }
        let (mut start, exit) = far_ends(&tiles).ok_or_else(|| {
            Error::setting("walks and walk_length", "they carve too little for a start and an exit")
        })?;
        if self.locks > 0 && attempt.redraws >= 2 * NATURAL_TRIES {
            start = chambers::loosen_start(&tiles, start, &mut random);
        }
        Ok(Level { tiles, start, exit, strata: Some(self.strata(surface)), ..Level::default() })
    }

    fn locks(&self) -> Locks {
        let corridor_width = self.common.corridor_width;
        Locks { count: self.locks, corridor_width, widest_door: corridor_width + 4 }
    }
}

/// Two tiles about as far apart as any, in the open if the cave has open places. The lower one
/// comes first, so that the player climbs.
fn far_ends(tiles: &Grid<Tile>) -> Option<(Point, Point)> {
    let is_floor = |at: &Point| tiles[*at] == Tile::Floor;
    let floor = || tiles.bounds().points().filter(is_floor);
    let mut places: Vec<Point> =
        floor().filter(|&at| Rect::around(at, 1).points().all(|by| is_floor(&by))).collect();
    if places.len() < 2 || places.len() * 8 < floor().count() {
        places = floor().collect();
    }
    let one = farthest(tiles, *places.first()?, places.iter().copied());
    let other = farthest(tiles, one, places.iter().copied());
    (one != other).then_some(if one.y > other.y { (one, other) } else { (other, one) })
}
