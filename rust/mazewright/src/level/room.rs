use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::format::is_default;
use crate::{Grid, Level, Point, Rect};

/// A room of a dungeon or of a lock-and-key level.
///
/// ```
/// use mazewright::{Dungeon, Generator};
///
/// let level = Dungeon::default().generate()?;
/// let middle = level.rooms[0].rect.center();
/// assert_eq!((level.room_at(middle), level.room_map()[middle]), (Some(0), Some(0)));
/// assert!(level.room_graph().iter().all(|neighbors| !neighbors.is_empty()));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// Its inside, without its walls.
    pub rect: Rect,
    /// The index of the room that it stands in.
    pub parent: Option<usize>,
    /// For a hand-made room, its index in [`crate::Dungeon::templates`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub template: Option<usize>,
    /// For a hand-made room, its quarter turns clockwise, from 0 to 3.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turns: u8,
    /// For a hand-made room, whether left and right were swapped before it was turned.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mirrored: bool,
    /// Its name in the mission. Empty if it has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// What it is for, such as `fight` or `treasure`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    /// How hard it is meant to be, from 0 to 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub intensity: f64,
}

impl Level {
    /// The index of the innermost room that holds `point`.
    pub fn room_at(&self, point: Point) -> Option<usize> {
        let holders = self.rooms.iter().enumerate().filter(|(_, room)| room.rect.contains(point));
        holders.min_by_key(|(_, room)| room.rect.area()).map(|(index, _)| index)
    }

    /// For each room, the rooms that a door or a corridor leads to, in rising order.
    pub fn room_graph(&self) -> Vec<Vec<usize>> {
        if self.rooms.is_empty() {
            return Vec::new();
        }
        // Each room spreads along its corridors. Where two meet, they are neighbours.
        let mut owners = self.room_map();
        let is_in_room = |point: &Point| self.is_walkable(*point) && owners[*point].is_some();
        let mut queue: VecDeque<Point> = self.tiles.bounds().points().filter(is_in_room).collect();
        let mut graph = vec![BTreeSet::new(); self.rooms.len()];
        while let Some(point) = queue.pop_front() {
            for next in point.neighbors().into_iter().filter(|&next| self.is_walkable(next)) {
                match (owners[point], owners[next]) {
                    (Some(room), Some(other)) if room != other => {
                        graph[room as usize].insert(other as usize);
                        graph[other as usize].insert(room as usize);
                    }
                    (room, None) => {
                        owners[next] = room;
                        queue.push_back(next);
                    }
                    _ => {}
                }
            }
        }
        graph.into_iter().map(Vec::from_iter).collect()
    }

    /// [`Level::room_at`] for every tile at once.
    pub fn room_map(&self) -> Grid<Option<u32>> {
        let rooms = RoomMap::of(self);
        Grid::from_fn(self.tiles.width(), self.tiles.height(), |at| rooms.at(at))
    }
}

/// [`Level::room_map`] in half the memory, and in none if the level has no rooms.
pub(crate) struct RoomMap(Grid<u32>);

impl RoomMap {
    const OUTSIDE: u32 = u32::MAX;

    pub fn of(level: &Level) -> Self {
        if level.rooms.is_empty() {
            return Self(Grid::default());
        }
        let mut largest_first: Vec<usize> = (0..level.rooms.len()).collect();
        largest_first.sort_by_key(|&index| Reverse((level.rooms[index].rect.area(), index)));
        let mut map = level.tiles.map(|_| Self::OUTSIDE);
        for index in largest_first {
            map.fill(level.rooms[index].rect, index as u32);
        }
        Self(map)
    }

    pub fn at(&self, tile: Point) -> Option<u32> {
        self.0.get(tile).filter(|&room| room != Self::OUTSIDE)
    }
}
