use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::dead_ends::DeadEnd;
use super::places::{Lots, RoomMap, share_of};
use super::{Places, Step};
use crate::draft::marker_kind;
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
        let spots = self.spots(draft);
        let is_counted = self.density == 0.0;
        let wanted =
            if is_counted { self.count as usize } else { share_of(spots.len(), self.density) };
        let mut is_crowded = draft.tiles.map(|_| false);
        let mut placed = 0;
        for (at, facing) in Lots::new(draft).order(spots) {
            if placed == wanted {
                break;
            }
            if is_crowded[at] || !self.fits(draft, at) {
                continue;
            }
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

    /// Each matching tile, with the way that a marker there faces.
    fn spots(&self, draft: &Draft) -> Vec<(Point, Point)> {
        let rooms = draft.room_map();
        let allowed = self.places.find(draft, &rooms);
        let tiles = allowed.bounds().points().filter(|&at| allowed[at]);
        let is_wall = |at| !draft.is_walkable(at);
        let faced = |at| (at, draft.facing_at(at));
        let matching = |matches: &dyn Fn(Point) -> bool| {
            tiles.clone().filter(|&at| matches(at)).map(faced).collect()
        };
        match self.spot {
            Spot::Any => matching(&|_| true),
            Spot::Walls => matching(&|at| at.neighbors().into_iter().any(is_wall)),
            Spot::Corners => matching(&|at| {
                Point::DIRECTIONS.iter().any(|&way| is_wall(at + way) && is_wall(at + way.turned()))
            }),
            Spot::Open => matching(&|at| !Rect::around(at, 1).points().any(is_wall)),
            Spot::DeadEnds => {
                let tips = DeadEnd::all_in(draft).into_iter().map(|end| (end.tip(), end.outward));
                tips.filter(|&(at, _)| allowed[at]).collect()
            }
            Spot::Doorways => {
                let doorways = doorways(draft, &rooms, self.places.is_rooms_only());
                matching(&|at| doorways[at])
            }
            Spot::RoomCenters => {
                let mut best: Vec<Option<(i32, Point)>> = vec![None; draft.rooms.len()];
                for (at, room) in tiles.clone().filter_map(|at| Some((at, rooms[at]? as usize))) {
                    let tile = (at.steps_to(draft.rooms[room].rect.center()), at);
                    if best[room].is_none_or(|best| tile < best) && self.fits(draft, at) {
                        best[room] = Some(tile);
                    }
                }
                best.into_iter().flatten().map(|(_, at)| faced(at)).collect()
            }
        }
    }
}

fn doorways(draft: &Draft, rooms: &RoomMap, inside: bool) -> Grid<bool> {
    let size = |at| rooms[at].map_or(i64::MAX, |room| draft.rooms[room as usize].rect.area());
    let mut doorways = Grid::from_fn(rooms.width(), rooms.height(), |at| {
        let crosses = |next: Point| {
            draft.is_walkable(next)
                && rooms[next] != rooms[at]
                && (inside || size(next) <= size(at))
        };
        at.neighbors().into_iter().any(crosses)
    });
    for at in draft.doors.iter().flat_map(|door| &door.tiles) {
        at.neighbors().into_iter().for_each(|next| doorways.fill(Rect::square(next, 1), true));
    }
    doorways
}
