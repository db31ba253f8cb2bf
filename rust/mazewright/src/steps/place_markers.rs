use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::dead_ends::DeadEnd;
use super::places::{Lots, share_of};
use super::{Places, Step};
use crate::draft::marker_kind;
use crate::level::RoomMap;
use crate::limits::{MAX_COUNT, MAX_SIDE};
use crate::settings::{check_chance, check_range};
use crate::{Draft, Error, Grid, Marker, MarkerKind, Point, Rect, plain_name};

/// Places markers of one kind, each on a free tile that a body of the corridor's width can reach.
///
/// ```
/// use mazewright::{Generator, Maze, PlaceMarkers, Spot};
///
/// let kind = "treasure".into();
/// let treasure = PlaceMarkers { kind, count: 4, spot: Spot::DeadEnds, ..Default::default() };
/// let level = Maze::default().with_step(treasure).generate()?;
/// assert_eq!(level.markers.len(), 4);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlaceMarkers {
    /// The markers' kind.
    pub kind: String,
    /// How many to place. A level in which they don't fit is redrawn.
    pub count: i32,
    /// Whether a level in which `count` don't fit keeps those that do.
    pub allow_fewer: bool,
    /// Above 0, it replaces `count`: this share of the matching tiles gets one, as far as they fit.
    pub density: f64,
    /// What the walls around a marker must be like.
    pub spot: Spot,
    /// The rest of what its tile must be like.
    #[serde(flatten)]
    pub places: Places,
    /// Any two are at least this many tiles apart, across or down.
    pub spacing: i32,
    /// Whether they are obstacles. They then stand only where they cut no way.
    pub solid: bool,
    /// Each marker's data.
    pub data: Map<String, Value>,
    /// Another number gives other places in the same level.
    pub variation: i32,
}

/// See [`PlaceMarkers::spot`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    /// Any floor.
    #[default]
    Any,
    /// With its back to a wall.
    Walls,
    /// Where two walls meet.
    Corners,
    /// At the back of a blind alley, facing out.
    DeadEnds,
    /// Before a door, or where a way enters a room: outside it, or inside if only rooms count.
    Doorways,
    /// With floor on all eight sides.
    Open,
    /// The free tile nearest to the middle of a room.
    RoomCenters,
}

impl Default for PlaceMarkers {
    fn default() -> Self {
        Self {
            kind: "marker".into(),
            count: 5,
            allow_fewer: false,
            density: 0.0,
            spot: Spot::Any,
            places: Places::default(),
            spacing: 1,
            solid: false,
            data: Map::new(),
            variation: 0,
        }
    }
}

impl Step for PlaceMarkers {
    fn name(&self) -> String {
        format!("place_markers ({})", self.kind.trim())
    }

    fn stream(&self) -> String {
        format!("markers {} {}", plain_name(&self.kind), self.variation)
    }

    fn validate(&self) -> Result<(), Error> {
        marker_kind(&self.kind)?;
        check_range("count", self.count, 0, MAX_COUNT)?;
        check_chance("density", self.density)?;
        check_range("spacing", self.spacing, 0, MAX_SIDE)?;
        self.places.validate()
    }

    fn apply(&self, draft: &mut Draft) -> Result<(), Error> {
        let ends = if self.spot == Spot::DeadEnds { DeadEnd::all_in(draft) } else { Vec::new() };
        let ways_out = ends.into_iter().map(|end| (end.tip(), end.outward)).collect();
        let is_spot = self.spots(draft, &ways_out);
        let spots = is_spot.bounds().points().filter(|&at| is_spot[at]);
        let is_counted = self.density == 0.0;
        let wanted = match is_counted {
            true => self.count as usize,
            false => share_of(spots.clone().count(), self.density),
        };
        let mut is_crowded = draft.tiles.map(|_| false);
        let mut placed = 0;
        for (at, ()) in Lots::new(draft).order(spots.map(|at| (at, ()))) {
            if placed == wanted {
                break;
            }
            if is_crowded[at] || !self.fits(draft, at) {
                continue;
            }
            let facing = ways_out.get(&at).copied().unwrap_or_else(|| draft.facing_at(at));
            let (kind, data) = (MarkerKind::Custom(self.kind.clone()), self.data.clone());
            draft.push_marker(Marker { kind, at, facing, solid: self.solid, data })?;
            is_crowded.fill(Rect::around(at, self.spacing - 1), true);
            placed += 1;
        }
        if placed < wanted && is_counted && !self.allow_fewer {
            draft.reject(self.places.shortage(draft, placed, wanted));
        }
        Ok(())
    }
}

impl PlaceMarkers {
    fn fits(&self, draft: &Draft, at: Point) -> bool {
        // Games make chests solid whatever the marker says, as the generators' own chests assume.
        let kind = self.kind.trim();
        let blocks =
            self.solid || ["chest", "mimic"].iter().any(|it| kind.eq_ignore_ascii_case(it));
        draft.is_free(at) && draft.has_room_over(at) && (!blocks || draft.can_block(at))
    }

    /// The matching tiles. `ways_out` has the tips of the dead ends.
    fn spots(&self, draft: &Draft, ways_out: &BTreeMap<Point, Point>) -> Grid<bool> {
        let rooms = RoomMap::of(draft);
        let allowed = self.places.find(draft, &rooms);
        let is_wall = |at| !draft.is_walkable(at);
        let matching = |matches: &dyn Fn(Point) -> bool| {
            Grid::from_fn(allowed.width(), allowed.height(), |at| allowed[at] && matches(at))
        };
        match self.spot {
            Spot::Any => allowed,
            Spot::Walls => matching(&|at| at.neighbors().into_iter().any(is_wall)),
            Spot::Corners => matching(&|at| {
                Point::DIRECTIONS.iter().any(|&way| is_wall(at + way) && is_wall(at + way.turned()))
            }),
            Spot::Open => matching(&|at| !Rect::around(at, 1).points().any(is_wall)),
            Spot::DeadEnds => {
                let mut tips = allowed.map(|_| false);
                ways_out.keys().for_each(|&at| tips[at] = allowed[at]);
                tips
            }
            Spot::Doorways => {
                let doorways = doorways(draft, &rooms, self.places.is_rooms_only());
                matching(&|at| doorways[at])
            }
            Spot::RoomCenters => {
                let mut best: Vec<Option<(i32, Point)>> = vec![None; draft.rooms.len()];
                let tiles = allowed.bounds().points().filter(|&at| allowed[at]);
                for (at, room) in tiles.filter_map(|at| Some((at, rooms.at(at)? as usize))) {
                    let tile = (at.steps_to(draft.rooms[room].rect.center()), at);
                    if best[room].is_none_or(|best| tile < best) && self.fits(draft, at) {
                        best[room] = Some(tile);
                    }
                }
                matching(&|at| {
                    let center = rooms.at(at).and_then(|room| best[room as usize]);
                    center.is_some_and(|(_, center)| center == at)
                })
            }
        }
    }
}

fn doorways(draft: &Draft, rooms: &RoomMap, inside: bool) -> Grid<bool> {
    let size = |at| rooms.at(at).map_or(i64::MAX, |room| draft.rooms[room as usize].rect.area());
    let mut doorways = Grid::from_fn(draft.tiles.width(), draft.tiles.height(), |at| {
        let crosses = |next: Point| {
            draft.is_walkable(next)
                && rooms.at(next) != rooms.at(at)
                && (inside || size(next) <= size(at))
        };
        at.neighbors().into_iter().any(crosses)
    });
    for at in draft.doors.iter().flat_map(|door| &door.tiles) {
        at.neighbors().into_iter().for_each(|next| doorways.fill(Rect::square(next, 1), true));
    }
    doorways
}
