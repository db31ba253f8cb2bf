use crate::limits::MAX_GROUNDS;
use crate::{Color, Error, Grid, Key, Level, Point};

/// A kind of floor, such as water or ice.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ground {
    /// What builders and the game know it by.
    pub name: String,
    /// Whether it is an obstacle to the proof, to paths and to bodies.
    pub blocks: bool,
}

impl Ground {
    /// A colour for pictures: the obvious one for a common name, else one that the name decides.
    pub fn color(&self) -> Color {
        match self.name.trim().to_lowercase().as_str() {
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
    /// Every kind that has been painted, even if it was painted over since.
    pub fn kinds(&self) -> &[Ground] {
        &self.kinds
    }

    /// The index in [`Grounds::kinds`] of the ground at `point`.
    pub fn index_at(&self, point: Point) -> Option<usize> {
        usize::from(self.map.get(point)?).checked_sub(1)
    }

    /// Each painted tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, &Ground)> {
        self.map.bounds().points().filter_map(|at| Some((at, &self.kinds[self.index_at(at)?])))
    }

    /// The tiles of each kind that has any, in the order of their names.
    pub fn by_kind(&self) -> Vec<(&Ground, Vec<Point>)> {
        let mut lists: Vec<_> = self.kinds.iter().map(|kind| (kind, Vec::new())).collect();
        for at in self.map.bounds().points() {
            if let Some(index) = self.index_at(at) {
                lists[index].1.push(at);
            }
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
        let index = self.grounds.index_at(point).filter(|_| self.is_walkable(point))?;
        Some(&self.grounds.kinds[index])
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
        if index == MAX_GROUNDS {
            return Err(Error::setting(
                "ground",
                format!("a level has at most {MAX_GROUNDS} kinds"),
            ));
        }
        if index == kinds.len() {
            kinds.push(ground.clone());
        }
        if map.bounds() != self.tiles.bounds() {
            let (width, height) = (self.tiles.width(), self.tiles.height());
            *map = Grid::from_fn(width, height, |at| map.get(at).unwrap_or(0));
        }
        map[point] = index as u8 + 1;
        Ok(())
    }

    /// Makes the tile at `point` plain again.
    pub fn clear_ground(&mut self, point: Point) {
        if self.grounds.map.bounds().contains(point) {
            self.grounds.map[point] = 0;
        }
    }
}
