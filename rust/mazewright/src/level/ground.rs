use std::sync::LazyLock;

use crate::limits::MAX_GROUNDS;
use crate::{Color, Error, Grid, Key, Level, Point, plain_name};

static FURNITURE: LazyLock<Ground> =
    LazyLock::new(|| Ground { name: "room_furniture".into(), blocks: true });
/// What stands for furniture in [`Grounds`]' map. No kind of ground has so high a number.
const FURNITURE_CODE: u8 = u8::MAX;

/// A kind of floor, such as water or ice.
///
/// ```
/// use mazewright::{Color, Ground, Level, Point};
///
/// let mut level = Level::from_text("#######\n#@aA.>#\n#######")?;
/// let (at, lava) = (Point::new(4, 1), Ground { name: "lava".into(), blocks: true });
/// level.paint_ground(at, &lava)?;
/// assert_eq!(level.ground_at(at).map(Ground::color), Some(Color::hex(0xf0742a)));
/// assert_eq!(level.obstacles().collect::<Vec<_>>(), [at]);
/// assert_eq!(level.grounds.by_kind(), [(&lava, vec![at])]);
/// assert_eq!((level.grounds.index_at(at), level.grounds.kinds().len()), (Some(0), 1));
/// assert!(!lava.is_furniture() && Ground::furniture().blocks);
/// level.clear_ground(at);
/// assert_eq!(level.grounds.tiles().count(), 0);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ground {
    /// What builders and the game know it by.
    pub name: String,
    /// Whether it is an obstacle to the proof, to paths and to bodies.
    pub blocks: bool,
}

impl Ground {
    /// What a generator paints on and behind the furniture of a hand-made room, so that paths and
    /// the proof go around it.
    pub fn furniture() -> &'static Self {
        &FURNITURE
    }

    /// Whether it is [`Ground::furniture`]. A builder neither draws that nor makes it solid, since
    /// the room's own scene does both.
    pub fn is_furniture(&self) -> bool {
        self == Self::furniture()
    }

    /// A colour for pictures: the obvious one for a common name, else one that the name decides.
    pub fn color(&self) -> Color {
        match plain_name(&self.name).as_str() {
            "water" => Color::hex(0x5b9bd5),
            "ice" => Color::hex(0xbfe6f2),
            "lava" => Color::hex(0xf0742a),
            "grass" => Color::hex(0x7cb85c),
            other => {
                Key::color_of(12 + other.bytes().map(u32::from).fold(0, u32::wrapping_add) % 4000)
            }
        }
    }
}

/// The ground of each tile that has one. Change it with [`Level::paint_ground`].
#[derive(Clone, Debug, Default)]
pub struct Grounds {
    kinds: Vec<Ground>,
    /// One more than the index in `kinds`, or 0. It has no size until something is painted.
    map: Grid<u8>,
}

impl Grounds {
    /// Every kind that has been painted, even if it was painted over since. [`Ground::furniture`] is
    /// not one of them, as it has no look.
    pub fn kinds(&self) -> &[Ground] {
        &self.kinds
    }

    /// The index in [`Grounds::kinds`] of the ground at `point`.
    pub fn index_at(&self, point: Point) -> Option<usize> {
        usize::from(self.map.get(point).filter(|&code| code != FURNITURE_CODE)?).checked_sub(1)
    }

    fn at(&self, point: Point) -> Option<&Ground> {
        match self.map.get(point)? {
            FURNITURE_CODE => Some(Ground::furniture()),
            _ => Some(&self.kinds[self.index_at(point)?]),
        }
    }

    /// Each painted tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, &Ground)> {
        self.map.bounds().points().filter_map(|at| Some((at, self.at(at)?)))
    }

    /// The tiles of each kind that has any, in the order of their names.
    pub fn by_kind(&self) -> Vec<(&Ground, Vec<Point>)> {
        let mut lists: Vec<_> =
            self.kinds.iter().chain([Ground::furniture()]).map(|kind| (kind, Vec::new())).collect();
        for (at, _) in self.tiles() {
            lists[self.index_at(at).unwrap_or(self.kinds.len())].1.push(at);
        }
        lists.retain(|(_, tiles)| !tiles.is_empty());
        lists.sort_by_key(|&(kind, _)| kind);
        lists
    }
}

impl PartialEq for Grounds {
    fn eq(&self, other: &Self) -> bool {
        self.tiles().eq(other.tiles())
    }
}

impl Level {
    /// The ground of the floor at `point`, if it has one.
    pub fn ground_at(&self, point: Point) -> Option<&Ground> {
        self.grounds.at(point).filter(|_| self.is_walkable(point))
    }

    /// Gives the tile at `point` a ground. Nothing happens outside the map.
    pub fn paint_ground(&mut self, point: Point, ground: &Ground) -> Result<(), Error> {
        if !self.tiles.bounds().contains(point) {
            return Ok(());
        }
        let Grounds { kinds, map } = &mut self.grounds;
        let index = kinds.iter().position(|kind| kind == ground).unwrap_or(kinds.len());
        if ground.name.trim().is_empty() {
            return Err(Error::setting("ground", "needs a name"));
        }
        if index == MAX_GROUNDS && !ground.is_furniture() {
            return Err(Error::setting(
                "ground",
                format!("a level has at most {MAX_GROUNDS} kinds"),
            ));
        }
        if index == kinds.len() && !ground.is_furniture() {
            kinds.push(ground.clone());
        }
        if map.bounds() != self.tiles.bounds() {
            let (width, height) = (self.tiles.width(), self.tiles.height());
            *map = Grid::from_fn(width, height, |at| map.get(at).unwrap_or(0));
        }
        map[point] = if ground.is_furniture() { FURNITURE_CODE } else { index as u8 + 1 };
        Ok(())
    }

    /// Makes the tile at `point` plain again.
    pub fn clear_ground(&mut self, point: Point) {
        if self.grounds.map.bounds().contains(point) {
            self.grounds.map[point] = 0;
        }
    }
}
