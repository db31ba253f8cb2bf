//! A level that may be changed.

mod parts;
mod ways;

use std::cell::OnceCell;
use std::ops::Deref;
use std::sync::Arc;

use crate::limits::MAX_CORRIDOR_WIDTH;
use crate::random::Attempt;
use crate::stages::furniture::Furniture;
use crate::{Error, Grid, Ground, Level, Point, Random, Rect, Tile};

/// A level that may be changed. It answers all that a [`Level`] answers.
///
/// A change that no level file could hold is refused. One that makes the level unsound is not:
/// that is for [`Level::verify`] to say.
///
/// ```
/// use mazewright::{Generator, Maze, Point, Tile};
///
/// let level = Maze::default().generate()?;
/// let mut draft = level.edit();
/// draft.set_tile(Point::new(2, 1), Tile::Floor)?;
/// draft.add_marker("torch", Point::new(2, 1))?;
/// let changed = draft.finish();
/// assert!(changed.verify().is_empty());
/// assert_eq!((level.markers.len(), changed.markers.len()), (0, 1));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    level: Arc<Level>,
    corridor_width: i32,
    random: Random,
    rejection: Option<String>,
    furniture: Arc<Furniture>,
    /// What stands on each tile, as the flags of [`ways`]. It is made at the first use.
    things: OnceCell<Grid<u8>>,
}

impl Level {
    /// A copy that may be changed.
    pub fn edit(&self) -> Draft {
        Draft::new(self.clone())
    }

    fn check_on_map(&self, at: Point) -> Result<(), Error> {
        let map = self.tiles.bounds();
        if !map.contains(at) {
            return Err(refusal(format!("{at} is outside the {}×{} map", map.width, map.height)));
        }
        Ok(())
    }
}

impl Deref for Draft {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.level
    }
}

impl Draft {
    /// A draft of `level`. A shared level is copied at the first change.
    ///
    /// ```
    /// use mazewright::{Draft, Ground, Level, Point};
    ///
    /// let mut draft = Draft::new(Level::from_text("#######\n#@aA.>#\n#######")?);
    /// let (before, at) = (draft.share(), Point::new(4, 1));
    /// draft.set_ground(at, Some(&Ground { name: "ice".into(), blocks: false }))?;
    /// draft.level_mut().seed = 9;
    /// assert!(draft.ground_at(at).is_some() && before.ground_at(at).is_none());
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn new(level: impl Into<Arc<Level>>) -> Self {
        let level = level.into();
        let random = Attempt::first(level.seed).named_stream("");
        let (furniture, things) = Default::default();
        Self { level, corridor_width: 1, random, rejection: None, furniture, things }
    }

    /// A draft with its generator's furniture and corridor width, so that steps keep clear of both.
    pub(crate) fn furnished(level: Level, furniture: Furniture, width: i32) -> Result<Self, Error> {
        let mut draft = Self { furniture: Arc::new(furniture), ..Self::new(level) };
        draft.set_corridor_width(width)?;
        Ok(draft)
    }

    /// The level as it now stands.
    pub fn finish(self) -> Level {
        Arc::unwrap_or_clone(self.level)
    }

    /// The level as it now stands, without a copy. Later changes don't reach it.
    pub fn share(&self) -> Arc<Level> {
        Arc::clone(&self.level)
    }

    /// Numbers that depend only on the seed, on the step's name and on how often the level has
    /// been redrawn.
    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// Tiles across the ways that [`Draft::can_block`] keeps open: the generator's, or else 1.
    pub fn corridor_width(&self) -> i32 {
        self.corridor_width
    }

    /// Sets [`Draft::corridor_width`].
    pub fn set_corridor_width(&mut self, width: i32) -> Result<(), Error> {
        crate::settings::check_range("corridor_width", width, 1, MAX_CORRIDOR_WIDTH)?;
        self.corridor_width = width;
        Ok(())
    }

    /// Asks the generator to draw another level. If every level is rejected, `reason` is its error.
    ///
    /// ```
    /// use mazewright::{Generator, Maze};
    ///
    /// let mut draft = Maze::default().generate()?.edit();
    /// if draft.rooms.is_empty() {
    ///     draft.reject("the boss needs a room");
    /// }
    /// assert_eq!(draft.rejection(), Some("the boss needs a room"));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn reject(&mut self, reason: impl Into<String>) {
        self.rejection.get_or_insert(reason.into());
    }

    /// The first reason that was given to [`Draft::reject`].
    pub fn rejection(&self) -> Option<&str> {
        self.rejection.as_deref()
    }

    /// [`Level::set_tile`], for which a tile off the map is an error.
    pub fn set_tile(&mut self, at: Point, tile: Tile) -> Result<bool, Error> {
        self.check_on_map(at)?;
        Ok(Arc::make_mut(&mut self.level).set_tile(at, tile))
    }

    /// [`Draft::set_tile`] for each tile of `rect` that lies on the map.
    pub fn fill(&mut self, rect: Rect, tile: Tile) {
        let rect = rect.overlap(self.tiles.bounds());
        // Floor that is about to go must not keep a wall around itself.
        let passes = if tile == Tile::Void { &[Tile::Solid, tile][..] } else { &[tile] };
        for &tile in passes {
            rect.points().for_each(|at| drop(self.set_tile(at, tile)));
        }
    }

    /// Paints a floor tile with `ground`, or makes it plain again.
    pub fn set_ground(&mut self, at: Point, ground: Option<&Ground>) -> Result<(), Error> {
        self.check_on_map(at)?;
        let level = Arc::make_mut(&mut self.level);
        match ground {
            Some(ground) if level.is_walkable(at) => level.paint_ground(at, ground)?,
            Some(_) => return Err(refusal(format!("{at} is not floor, so it takes no ground"))),
            None => level.clear_ground(at),
        }
        Ok(())
    }

    /// The level itself, for a change that no method here makes. Nothing is checked.
    pub fn level_mut(&mut self) -> &mut Level {
        self.things.take();
        Arc::make_mut(&mut self.level)
    }

    /// Hands the draft to the next step.
    pub(crate) fn begin(&mut self, random: Random) {
        (self.random, self.rejection) = (random, None);
    }
}

fn refusal(reason: impl Into<String>) -> Error {
    Error::Draft(reason.into())
}

/// The trimmed kind, if a marker may have it.
pub(crate) fn marker_kind(kind: &str) -> Result<&str, Error> {
    let kind = kind.trim();
    if kind.is_empty() {
        return Err(Error::setting("kind", "needs a name, such as torch"));
    }
    // A builder would take such a marker for the real thing, which the proof never saw.
    let parts = ["start", "exit", "key", "door", "switch"];
    if parts.iter().any(|part| kind.eq_ignore_ascii_case(part)) {
        return Err(Error::setting(
            "kind",
            format!("{kind:?} is a part of a level; choose another"),
        ));
    }
    Ok(kind)
}
