use std::collections::BTreeMap;

use super::Mask;
use crate::{Grid, Level, Point, Tile};

/// What a tile is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Nothing.
    Void,
    /// Wall or rock.
    Wall,
    /// Floor with no ground on it.
    Floor,
    /// The ground with this index among the level's kinds.
    Ground(u8),
}

/// What the shapes need to know of each tile of a level, ready to look up.
///
/// ```
/// use mazewright::{Generator, Maze, Point, Tile};
/// use mazewright::shapes::{Look, Survey};
///
/// let mut level = Maze::default().generate()?;
/// let (mut survey, at) = (Survey::new(&level, None), Point::new(2, 2));
/// assert_eq!(survey.look(at), Look::Wall);
/// level.set_tile(at, Tile::Floor);
/// assert!(survey.refresh(&level, at) && survey.open.has(at));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// What is drawn as wall, and stops light.
    pub walls: Mask,
    /// What stops a body: walls and obstacles.
    pub solid: Mask,
    /// Floor that is free of obstacles.
    pub open: Mask,
    /// Starts with the row above the map, as a mask does.
    looks: Grid<Look>,
    /// The indices of the markers that were solid at first, by their tile.
    solid_markers: BTreeMap<Point, Vec<usize>>,
}

impl Survey {
    /// For a section of something longer, `overlapping` has its tiles with one more row above and
    /// below.
    pub fn new(level: &Level, overlapping: Option<&Grid<Tile>>) -> Self {
        let map = level.tiles.bounds();
        let mut looks = Grid::new(map.width, map.height + 2, Look::Void);
        let beyond = overlapping.map_or(&[][..], Grid::cells);
        looks.cells_mut().iter_mut().zip(beyond).for_each(|(look, &tile)| *look = plain(tile));
        map.points().for_each(|at| looks[at + Point::DOWN] = look_of(level, at));
        let walls = Mask::with_outer_rows(looks.map(|look| look == Look::Wall));
        let open = looks.map(|look| !matches!(look, Look::Void | Look::Wall));
        let mut solid_markers = BTreeMap::<_, Vec<_>>::new();
        for (index, marker) in level.markers.iter().enumerate().filter(|(_, marker)| marker.solid) {
            solid_markers.entry(marker.at).or_default().push(index);
        }
        let mut survey = Self {
            solid: walls.clone(),
            walls,
            open: Mask::with_outer_rows(open),
            looks,
            solid_markers,
        };
        for at in level.obstacles() {
            survey.refresh(level, at);
        }
        survey
    }

    /// Reads one tile of `level` again, and says whether it had changed.
    pub fn refresh(&mut self, level: &Level, at: Point) -> bool {
        if !self.walls.bounds().contains(at) {
            return false;
        }
        let before = (self.look(at), self.solid.has(at), self.open.has(at));
        let look = look_of(level, at);
        let is_floor = level.is_walkable(at);
        let mut markers = self.solid_markers.get(&at).into_iter().flatten();
        let has_marker = markers.any(|&index| level.markers.get(index).is_some_and(|it| it.solid));
        let blocking = level.ground_at(at).filter(|ground| ground.blocks);
        let needs_body = has_marker || blocking.is_some_and(|ground| !ground.is_furniture());
        self.looks[at + Point::DOWN] = look;
        self.walls.set(at, look == Look::Wall);
        self.solid.set(at, look == Look::Wall || is_floor && needs_body);
        self.open.set(at, is_floor && !has_marker && blocking.is_none());
        before != (look, self.solid.has(at), self.open.has(at))
    }

    /// What the tile is drawn as.
    #[inline]
    pub fn look(&self, at: Point) -> Look {
        self.looks.get(at + Point::DOWN).unwrap_or(Look::Void)
    }
}

fn plain(tile: Tile) -> Look {
    match tile {
        Tile::Void => Look::Void,
        Tile::Solid => Look::Wall,
        Tile::Floor => Look::Floor,
    }
}

fn look_of(level: &Level, at: Point) -> Look {
    match (level.tile(at), level.grounds.index_at(at)) {
        (Tile::Floor, Some(index)) => Look::Ground(index as u8),
        (tile, _) => plain(tile),
    }
}
