//! A layout from the user's own algorithm or tiles.

use std::sync::Arc;

use super::cave::pockets;
use super::{Cave, LayoutAlgorithm};
use crate::limits::MAX_SIDE;
use crate::random::{Attempt, Stream};
use crate::settings::{check_map_size, check_range};
use crate::stages::furniture::{Cover, Furniture};
use crate::stages::locks::{self, Locks};
use crate::stages::regions::farthest;
use crate::{Common, Draft, Error, Grid, Level, Point, Rect, Tile};

/// Where the start and the exit are until the layout places them.
const NOWHERE: Point = Point::new(-1, -1);
/// The user's code may be slow, so a small map gets no more redraws than one of this size.
const LEAST_TILES_CHARGED: i64 = 40_000;

/// What carves an [`OwnLayout`]. An error ends the generation; [`Draft::reject`] asks for a redraw.
pub type LayOut = Arc<dyn Fn(&mut Draft) -> Result<(), Error> + Send + Sync>;

/// A layout of the user's own. Whatever is carved gets a start and an exit, far apart, if it has
/// none, and then locks, markers, steps and the proof as any other layout does.
///
/// ```
/// use mazewright::{Generator, OwnLayout, Rect, Tile};
///
/// let comb = OwnLayout::new(31, 11, |draft| {
///     draft.fill(Rect::new(1, 1, 29, 1), Tile::Floor);
///     for x in (1..30).step_by(2) {
///         let length = draft.random().between(4, 9);
///         draft.fill(Rect::new(x, 1, 1, length), Tile::Floor);
///     }
///     Ok(())
/// });
/// let level = OwnLayout { locks: 2, ..comb }.with_seed(7).generate()?;
/// assert_eq!(level.doors.len(), 2);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone)]
pub struct OwnLayout {
    /// Tiles across.
    pub width: i32,
    /// Tiles down.
    pub height: i32,
    /// Doors across the way to the exit, each with its key off that way.
    pub locks: i32,
    /// Whether to dig tunnels between parts of the floor that don't meet, and to fill what is
    /// narrower than a corridor. Without it, a layout in several parts is redrawn.
    pub join_pockets: bool,
    /// With `join_pockets`, a part with fewer tiles is filled instead.
    pub min_pocket: i32,
    /// What carves the draft, which is all wall at first.
    pub lay_out: LayOut,
    /// The settings that every generator has.
    pub common: Common,
}

impl Default for OwnLayout {
    /// It carves nothing.
    fn default() -> Self {
        Self::new(41, 25, |_| Ok(()))
    }
}

impl OwnLayout {
    /// A map that `lay_out` carves. Its random numbers must come from [`Draft::random`], if a seed
    /// is to give the same level again.
    pub fn new(
        width: i32,
        height: i32,
        lay_out: impl Fn(&mut Draft) -> Result<(), Error> + Send + Sync + 'static,
    ) -> Self {
        let (lay_out, common) = (Arc::new(lay_out), Common::default());
        Self { width, height, locks: 0, join_pockets: false, min_pocket: 0, lay_out, common }
    }

    /// The same tiles for every seed. Floor gets the walls that it lacks.
    ///
    /// ```
    /// use mazewright::{Generator, Grid, OwnLayout, Tile};
    ///
    /// let rows = ["#######", "#.....#", "#.###.#", "#######"].map(str::as_bytes);
    /// let tile = |symbol| if symbol == b'.' { Tile::Floor } else { Tile::Solid };
    /// let tiles = Grid::from_fn(7, 4, |at| tile(rows[at.y as usize][at.x as usize]));
    /// let level = OwnLayout::from_tiles(tiles).generate()?;
    /// assert_eq!(level.solution().map(|way| way.len()), Some(7));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn from_tiles(tiles: Grid<Tile>) -> Self {
        Self::new(tiles.width(), tiles.height(), move |draft| {
            draft.fill(tiles.bounds(), Tile::Void);
            for at in tiles.bounds().points().filter(|&at| tiles[at] != Tile::Void) {
                if !draft.set_tile(at, tiles[at])? {
                    let reason = format!("the floor at {at} has no room for a wall beyond it");
                    return Err(Error::Draft(reason));
                }
            }
            Ok(())
        })
    }

    /// Makes the floor one piece, as a cave does.
    fn join(&self, draft: &mut Draft, attempt: Attempt) {
        let common = self.common.clone();
        let cave = Cave { min_pocket: self.min_pocket, common, ..Cave::default() };
        let floor = draft.tiles.map(|tile| u8::from(tile == Tile::Floor));
        let mut diggable = floor.map(|_| 0);
        diggable.fill(floor.bounds().grown(-1), 1);
        let joined =
            pockets::join(&cave, &floor, &diggable, &mut attempt.stream(Stream::Corridors));
        for at in floor.bounds().points().filter(|&at| floor[at] != joined[at]) {
            draft
                .fill(Rect::square(at, 1), if joined[at] == 1 { Tile::Floor } else { Tile::Solid });
        }
    }

    /// Gives the level the ends that it lacks, where a body of the corridor's width can stand.
    fn choose_ends(&self, level: &mut Level, attempt: Attempt) -> Result<(), Error> {
        let draft =
            Draft::furnished(level.clone(), Furniture::default(), self.common.corridor_width)?;
        let is_roomy = |&at: &Point| draft.is_free(at) && draft.has_room_over(at);
        let places: Vec<Point> = level.tiles.bounds().points().filter(is_roomy).collect();
        let Some(anywhere) = attempt.stream(Stream::Ends).pick(&places) else {
            let width = self.common.corridor_width;
            return Err(redraw(format!("it has no free floor that is {width} wide, for the ends")));
        };
        let inside = level.tiles.bounds().grown(-1);
        let tiles = Grid::from_fn(self.width, self.height, |at| match draft.is_open(at) {
            true if inside.contains(at) => Tile::Floor,
            _ => Tile::Solid,
        });
        let far_from = |from: Point| {
            let from = if tiles.get(from) == Some(Tile::Floor) { from } else { anywhere };
            farthest(&tiles, from, places.iter().copied())
        };
        if level.start == NOWHERE {
            level.start = far_from(level.exit);
        }
        if level.exit == NOWHERE {
            level.exit = far_from(level.start);
        }
        Ok(())
    }
}

impl LayoutAlgorithm for OwnLayout {
    fn shared(&self) -> &Common {
        &self.common
    }

    fn shared_mut(&mut self) -> &mut Common {
        &mut self.common
    }

    fn check(&self) -> Result<i64, Error> {
        check_range("width", self.width, 3, MAX_SIDE)?;
        check_range("height", self.height, 3, MAX_SIDE)?;
        check_range("min_pocket", self.min_pocket, 0, i32::MAX)?;
        let tiles = check_map_size("width and height", self.width.into(), self.height.into())?;
        let map = format!("a map of {}×{} tiles", self.width, self.height);
        locks::check_count(self.locks, tiles / 4, &map)?;
        Ok(tiles.max(LEAST_TILES_CHARGED))
    }

    fn lay_out(&self, attempt: Attempt) -> Result<Level, Error> {
        let tiles = Grid::new(self.width, self.height, Tile::Solid);
        let solid =
            Level { seed: attempt.seed, tiles, start: NOWHERE, exit: NOWHERE, ..Level::default() };
        let mut draft = Draft::furnished(solid, Furniture::default(), self.common.corridor_width)?;
        draft.begin(attempt.stream(Stream::Layout));
        (self.lay_out)(&mut draft).map_err(|error| match error {
            Error::Cancelled => error,
            _ => Error::Step { step: "layout".into(), reason: error.to_string() },
        })?;
        if let Some(reason) = draft.rejection() {
            return Err(redraw(reason));
        }
        if !draft.tiles.cells().contains(&Tile::Floor) {
            return Err(redraw("it carved no floor"));
        }
        if self.join_pockets {
            self.join(&mut draft, attempt);
        }
        let mut level = draft.finish();
        if level.start == NOWHERE || level.exit == NOWHERE {
            self.choose_ends(&mut level, attempt)?;
        }
        // Placing locks and markers assumes a sound map, so an unsound one is redrawn now.
        let problems = level.verify();
        let is_split = |it: &&crate::Problem| it.kind.name() == "floor_unreachable";
        match (problems.first(), problems.iter().find(is_split)) {
            (None, _) if level.start == level.exit => Err(redraw("its start is its exit")),
            (None, _) => Ok(level),
            (Some(first), Some(_)) if !self.join_pockets && level.doors.is_empty() => {
                Err(redraw(format!("{first}. Join its parts, or turn on join_pockets")))
            }
            (Some(first), _) => Err(redraw(first.to_string())),
        }
    }

    fn locks(&self) -> Locks {
        let corridor_width = self.common.corridor_width;
        Locks { count: self.locks, corridor_width, widest_door: corridor_width }
    }

    /// Locks and markers keep clear of what the layout has placed itself.
    fn furniture(&self, level: &Level) -> Result<Furniture, Error> {
        let mut covers = level.tiles.map(|_| Cover::Clear);
        let props = (level.markers.iter().map(|marker| marker.at))
            .chain(level.keys.iter().map(|key| key.at))
            .chain(level.switches.iter().map(|switch| switch.at))
            .chain(level.doors.iter().flat_map(|door| door.tiles.iter().copied()));
        props.for_each(|at| covers[at] = Cover::Prop);
        // Not `Solid`, which would be painted over as furniture.
        level.obstacles().for_each(|at| covers[at] = Cover::Cramped);
        Ok(Furniture(covers))
    }
}

fn redraw(reason: impl Into<String>) -> Error {
    Error::setting("layout", reason)
}
