use serde::{Deserialize, Serialize};

use super::patches::Painter;
use super::places::{Lots, share_of};
use super::{Area, Places, Step};
use crate::level::RoomMap;
use crate::limits::{MAX_CORRIDOR_WIDTH, MAX_COUNT};
use crate::settings::{check_chance, check_order, check_range};
use crate::{Draft, Error, Grid, Ground, Point, plain_name};

/// Paints plain floor with a named ground, such as water, ice or lava.
///
/// ```
/// use mazewright::{Cave, Generator, PaintGround};
///
/// let lake =
///     PaintGround { blocks: true, count: 1, min_size: 20, max_size: 40, ..Default::default() };
/// let level = Cave::default().with_step(lake).generate()?;
/// assert!((20..=40).contains(&level.obstacles().count()));
/// assert!(level.solution().is_some());
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PaintGround {
    /// The ground's name.
    pub ground: String,
    /// Whether it is an obstacle. It then lies only where it cuts no way.
    pub blocks: bool,
    /// What to paint.
    pub shape: GroundShape,
    /// How many patches, strips or rooms. A level in which they don't fit is redrawn.
    pub count: i32,
    /// Whether a level in which `count` don't fit keeps those that do.
    pub allow_fewer: bool,
    /// Above 0, it replaces `count`: this share of the matching floor, or of the matching rooms,
    /// is painted, as far as it fits.
    pub coverage: f64,
    /// The fewest tiles in a patch, or along a strip.
    pub min_size: i32,
    /// The most tiles in a patch, or along a strip.
    pub max_size: i32,
    /// Tiles across a strip.
    pub strip_width: i32,
    /// Where it may lie.
    #[serde(flatten)]
    pub places: Places,
    /// Whether the tiles of the start, the exit, keys, switches and doors stay plain. Blocking
    /// ground always leaves them.
    pub keep_clear: bool,
    /// Another number gives other places in the same level.
    pub variation: i32,
}

/// See [`PaintGround::shape`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroundShape {
    /// Rounded pools.
    #[default]
    Patches,
    /// Straight runs, along a corridor rather than across it.
    Strips,
    /// Whole rooms. Blocking ground leaves paths through them.
    Rooms,
}

impl Default for PaintGround {
    fn default() -> Self {
        Self {
            ground: "water".into(),
            blocks: false,
            shape: GroundShape::Patches,
            count: 3,
            allow_fewer: false,
            coverage: 0.0,
            min_size: 4,
            max_size: 16,
            strip_width: 1,
            places: Places::default(),
            keep_clear: true,
            variation: 0,
        }
    }
}

impl Step for PaintGround {
    fn name(&self) -> String {
        format!("paint_ground ({})", self.ground.trim())
    }

    fn stream(&self) -> String {
        format!("ground {} {}", plain_name(&self.ground), self.variation)
    }

    fn validate(&self) -> Result<(), Error> {
        if self.ground.trim().is_empty() {
            return Err(Error::setting("ground", "needs a name, such as water"));
        }
        check_range("count", self.count, 0, MAX_COUNT)?;
        check_chance("coverage", self.coverage)?;
        if self.shape != GroundShape::Rooms {
            check_range("min_size", self.min_size, 1, MAX_COUNT)?;
            check_range("max_size", self.max_size, 1, MAX_COUNT)?;
            check_order(("min_size", self.min_size), ("max_size", self.max_size))?;
        } else if self.places.area == Area::Corridors {
            return Err(Error::setting("area", "cannot be corridors if the shape is rooms"));
        }
        check_range("strip_width", self.strip_width, 1, MAX_CORRIDOR_WIDTH)?;
        self.places.validate()
    }

    fn apply(&self, draft: &mut Draft) -> Result<(), Error> {
        let mut places = self.places.clone();
        if self.shape == GroundShape::Rooms {
            places.area = Area::Rooms;
        }
        let rooms = RoomMap::of(draft);
        let matching = places.find(draft, &rooms);
        let ground = Ground { name: self.ground.trim().into(), blocks: self.blocks };
        let lots = Lots::new(draft);
        let mut painter = Painter::new(draft, ground, &matching, self.keep_clear, lots);
        let painted = match self.shape {
            GroundShape::Rooms => self.paint_rooms(&mut painter, &matching, &rooms, lots)?,
            _ => self.paint_patches(&mut painter, &matching, lots)?,
        };
        if painted < self.count as usize && self.coverage == 0.0 && !self.allow_fewer {
            draft.reject(places.shortage(draft, painted, self.count as usize));
        }
        Ok(())
    }
}

impl PaintGround {
    /// Returns how many it painted.
    fn paint_rooms(
        &self,
        painter: &mut Painter,
        matching: &Grid<bool>,
        rooms: &RoomMap,
        lots: Lots,
    ) -> Result<usize, Error> {
        let mut floors = vec![Vec::new(); painter.draft.rooms.len()];
        for at in matching.bounds().points().filter(|&at| matching[at]) {
            rooms.at(at).into_iter().for_each(|room| floors[room as usize].push(at));
        }
        let corners = painter.draft.rooms.iter().map(|room| room.rect.corner());
        let floors: Vec<_> = corners.zip(floors).filter(|(_, tiles)| !tiles.is_empty()).collect();
        let wanted = match self.coverage > 0.0 {
            true => share_of(floors.len(), self.coverage),
            false => self.count as usize,
        };
        let mut painted = 0;
        for (_, tiles) in lots.order(floors) {
            if painted < wanted && painter.room(tiles)? {
                painted += 1;
            }
        }
        Ok(painted)
    }

    /// Returns how many patches or strips it painted.
    fn paint_patches(
        &self,
        painter: &mut Painter,
        matching: &Grid<bool>,
        lots: Lots,
    ) -> Result<usize, Error> {
        let tiles = matching.bounds().points().filter(|&at| matching[at]);
        let is_counted = self.coverage == 0.0;
        let (count, mut tiles_left) = match is_counted {
            true => (self.count as usize, usize::MAX),
            false => (usize::MAX, share_of(tiles.clone().count(), self.coverage)),
        };
        let mut painted = 0;
        // Patches keep apart. If that leaves the coverage short, smaller ones fill the gaps.
        for fills_gaps in [false, true] {
            if fills_gaps && (is_counted || tiles_left == 0) {
                break;
            }
            painter.begin_pass(!fills_gaps);
            let least = if fills_gaps { 1 } else { self.min_size as usize };
            for (seed, ()) in lots.order(tiles.clone().map(|at| (at, ()))) {
                if painted == count || tiles_left == 0 {
                    break;
                }
                let sizes = least..=self.size_at(seed, lots).min(tiles_left).max(least);
                let size = match self.shape {
                    GroundShape::Strips => painter.strip(seed, sizes, self.strip_width)?,
                    _ => painter.patch(seed, sizes)?,
                };
                painted += usize::from(size > 0);
                tiles_left = tiles_left.saturating_sub(size);
            }
        }
        Ok(painted)
    }

    fn size_at(&self, seed: Point, lots: Lots) -> usize {
        let choices = (self.max_size - self.min_size + 1) as u32;
        (self.min_size as u32 + lots.other(1).of(seed) % choices) as usize
    }
}
