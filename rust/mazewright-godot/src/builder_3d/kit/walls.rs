//! Where a kit's walls run: along lines between the points of a lattice, which are either the
//! centres of the tiles or their top-left corners. A point is named by its tile.
//!
//! What is drawn, collision and navigation all go by this.

use std::collections::BTreeMap;

use godot::prelude::*;
use mazewright::shapes::{Look, Survey};
use mazewright::{Door, Gate, Level, Point, Rect};

use super::role::Role;

/// `MazewrightKit.wall_placement`, once Auto has been decided.
#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    Centred = 1,
    Lining,
    Blocks,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pillars {
    AtJoints,
    AtBareJoints,
    Nowhere,
}

/// A tile of floor that a doorway or a gate stands across.
#[derive(Clone, Copy)]
pub struct Portal {
    /// The direction of its wall: right or down.
    pub along: Point,
    pub is_secret: bool,
}

/// The measures of a doorway.
#[derive(Clone, Copy)]
pub struct Frame {
    pub opening: Vector2,
    pub thickness: f32,
}

/// The measures and rules from which every wall of a level follows. Lengths are in metres.
pub struct Walls {
    pub placement: Placement,
    pub tile: f32,
    pub height: f32,
    /// Half of a wall's thickness.
    pub half: f32,
    pub pillars: Pillars,
    /// Half of a pillar's width.
    pub pillar: Option<f32>,
    /// How far an end reaches into its tile.
    pub end: Option<f32>,
    pub frame: Option<Frame>,
    /// Whether the kit has a piece for each of an inner corner, an outer one, a junction and a crossing.
    pub joints: [bool; 4],
    pub portals: BTreeMap<Point, Portal>,
}

/// What stands at a point of the lattice.
pub struct Joint {
    /// The directions in which walls leave it.
    pub arms: Arms,
    /// The piece there, and the direction of its X.
    pub piece: Option<(Role, Point)>,
    /// The arms of which that piece is the first half.
    pub covered: Arms,
    pub has_pillar: bool,
}

/// Some of the four directions.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Arms(u8);

impl Arms {
    fn of(directions: impl IntoIterator<Item = Point>) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | Self::bit(direction)))
    }

    fn bit(direction: Point) -> u8 {
        1 << (2 * direction.y.abs() + i32::from(direction.x + direction.y > 0))
    }

    pub fn has(self, direction: Point) -> bool {
        self.0 & Self::bit(direction) != 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn each(self) -> impl Iterator<Item = Point> {
        Point::DIRECTIONS.into_iter().filter(move |&direction| self.has(direction))
    }

    pub fn are_straight(self) -> bool {
        self.0 == 0b0011 || self.0 == 0b1100
    }
}

/// A section of an endless maze knows one row above and one below itself. Rows further out are
/// taken to be like those.
pub fn look(survey: &Survey, at: Point) -> Look {
    survey.look(Point::new(at.x, at.y.clamp(-1, survey.walls.bounds().height)))
}

pub fn is_floor(survey: &Survey, at: Point) -> bool {
    matches!(look(survey, at), Look::Floor | Look::Ground(_))
}

/// Whether the tile is floor that a solid marker or a blocking ground fills.
pub fn is_obstacle(survey: &Survey, at: Point) -> bool {
    survey.solid.has(at) && is_floor(survey, at)
}

/// The tile that touches the top-left corner of `at` in a diagonal direction.
fn beside_corner(at: Point, diagonal: Point) -> Point {
    at + Point::new(diagonal.x.min(0), diagonal.y.min(0))
}

impl Walls {
    /// From the top-left corner of a tile to its point of the lattice, along either axis.
    pub fn offset(&self) -> f32 {
        if self.placement == Placement::Lining { 0.0 } else { self.tile / 2.0 }
    }

    /// The portal on this tile, unless `set_tile` has walled it up.
    pub fn portal(&self, survey: &Survey, at: Point) -> Option<Portal> {
        self.portals.get(&at).copied().filter(|_| is_floor(survey, at))
    }

    /// Whether a wall leaves the point in `direction`.
    pub fn has_arm(&self, survey: &Survey, at: Point, direction: Point) -> bool {
        let (next, side) = (at + direction, direction.turned());
        match self.placement {
            Placement::Blocks => false,
            Placement::Lining => {
                let [one, other] = [side, side * -1].map(|it| beside_corner(at, direction + it));
                is_floor(survey, one) != is_floor(survey, other)
            }
            Placement::Centred if is_floor(survey, at) => false,
            Placement::Centred if is_floor(survey, next) => {
                self.portals.get(&next).is_some_and(|it| (it.along.x == 0) == (direction.x == 0))
            }
            Placement::Centred => [at + side, at - side, next + side, next - side]
                .iter()
                .any(|&it| is_floor(survey, it)),
        }
    }

    /// Whether the wall that leaves the point goes all the way to another point of this level.
    pub fn goes_on(&self, survey: &Survey, at: Point, direction: Point) -> bool {
        let next = at + direction;
        self.has_arm(survey, at, direction)
            && survey.walls.bounds().contains(next)
            && (self.placement == Placement::Lining || !is_floor(survey, next))
    }

    /// Whether the floor is on the side of that wall toward which `direction` turns.
    pub fn is_in_front(&self, survey: &Survey, at: Point, direction: Point) -> bool {
        let side = direction.turned();
        match self.placement {
            Placement::Lining => is_floor(survey, beside_corner(at, direction + side)),
            _ => is_floor(survey, at + side) || is_floor(survey, at + direction + side),
        }
    }

    /// Whether the tile touches the one in a `diagonal` direction only by a corner, between two tiles
    /// of floor. Centred walls would leave a gap there.
    pub fn is_pinched(&self, survey: &Survey, at: Point, diagonal: Point) -> bool {
        self.placement == Placement::Centred
            && [at, at + diagonal].iter().all(|&it| !is_floor(survey, it))
            && is_floor(survey, at + Point::new(diagonal.x, 0))
            && is_floor(survey, at + Point::new(0, diagonal.y))
    }

    pub fn joint(&self, survey: &Survey, at: Point) -> Option<Joint> {
        let arms =
            Arms::of(Point::DIRECTIONS.into_iter().filter(|&it| self.has_arm(survey, at, it)));
        let is_lone = || {
            self.placement == Placement::Centred
                && survey.walls.has(at)
                && at.neighbors().iter().any(|&next| is_floor(survey, next))
        };
        if arms.count() == 0 && !is_lone() {
            return None;
        }
        let (piece, covered) = self.piece_for(survey, at, arms).unzip();
        let covered = covered.unwrap_or_default();
        let wants_pillar = match self.pillars {
            _ if arms.count() == 0 => true,
            _ if arms.are_straight() || self.is_by_secret(at) => false,
            Pillars::AtJoints => arms.count() > 1 || covered != arms,
            Pillars::AtBareJoints => covered != arms,
            Pillars::Nowhere => false,
        };
        Some(Joint { arms, piece, covered, has_pillar: wants_pillar && self.pillar.is_some() })
    }

    /// Whether pieces stand on the points. Otherwise, each wall goes from one point to the next.
    pub fn has_joints(&self) -> bool {
        self.joints[0] || self.joints[1]
    }

    /// The kit's piece that has the most of these arms and no other.
    fn piece_for(&self, survey: &Survey, at: Point, arms: Arms) -> Option<((Role, Point), Arms)> {
        let fitting = |role, count: usize| {
            let covered = |along: Point| match role {
                Role::Wall => Arms::of([along, along * -1]),
                Role::End => Arms::of([along * -1]),
                _ => {
                    Arms::of(std::iter::successors(Some(along), |it| Some(it.turned())).take(count))
                }
            };
            let fits = |&along: &Point| covered(along).each().all(|arm| arms.has(arm));
            let along = Point::DIRECTIONS.into_iter().find(fits)?;
            Some(((role, along), covered(along)))
        };
        let [inner, outer, junction, crossing] = self.joints;
        match arms.count() {
            0 => None,
            1 => fitting(Role::End, 1).filter(|_| self.end.is_some() && !self.is_tied(survey, at)),
            _ if !self.has_joints() => None,
            2 if !arms.are_straight() => fitting(Role::Corner, 2).filter(|&((_, along), _)| {
                if self.is_in_front(survey, at, along) { inner } else { outer }
            }),
            _ => (fitting(Role::Crossing, 4).filter(|_| crossing))
                .or_else(|| fitting(Role::Junction, 3).filter(|_| junction))
                .or_else(|| {
                    fitting(Role::Wall, 2)
                        .filter(|_| self.placement == Placement::Centred || arms.count() == 2)
                }),
        }
    }

    /// Whether something else meets the wall at this point, which a short end would not reach.
    fn is_tied(&self, survey: &Survey, at: Point) -> bool {
        Point::DIRECTIONS.into_iter().any(|step| {
            is_obstacle(survey, at + step) || self.is_pinched(survey, at, step + step.turned())
        })
    }

    /// Whether the point touches a secret door, which a pillar there would give away.
    fn is_by_secret(&self, at: Point) -> bool {
        let is_secret = |tile| self.portals.get(&tile).is_some_and(|portal| portal.is_secret);
        self.placement == Placement::Lining
            && Rect::new(at.x - 1, at.y - 1, 2, 2).points().any(is_secret)
    }
}

/// The direction of the wall that a door stands in.
pub fn wall_of(level: &Level, door: &Door) -> Point {
    let first = door.tiles.first().copied().unwrap_or_default();
    let open = |step: Point| {
        [first + step, first - step].iter().filter(|&&it| level.is_walkable(it)).count()
    };
    let is_along_x = match (door.tiles.get(1), door.facing) {
        (Some(second), _) => second.y == first.y,
        (None, Some(facing)) => facing.x == 0,
        (None, None) => open(Point::DOWN) >= open(Point::RIGHT),
    };
    if is_along_x { Point::RIGHT } else { Point::DOWN }
}

/// The tiles of every door and, if they `have_doorways`, the narrow entrances of rooms.
pub fn portals(level: &Level, have_doorways: bool) -> BTreeMap<Point, Portal> {
    let mut portals = BTreeMap::new();
    for door in &level.doors {
        let portal = Portal { along: wall_of(level, door), is_secret: door.gate == Gate::Secret };
        portals.extend(door.tiles.iter().map(|&at| (at, portal)));
    }
    for room in level.rooms.iter().filter(|_| have_doorways) {
        let Rect { x, y, width, height } = room.rect.overlap(level.tiles.bounds());
        let rows = [y - 1, y + height].map(|y| (Rect::new(x, y, width, 1), Point::RIGHT));
        let columns = [x - 1, x + width].map(|x| (Rect::new(x, y, 1, height), Point::DOWN));
        for (wall, along) in rows.into_iter().chain(columns) {
            for at in wall.points().filter(|&at| level.is_walkable(at)) {
                let ways = [at + along.turned(), at - along.turned()];
                if [at + along, at - along].iter().all(|&side| !level.is_walkable(side))
                    && ways.iter().all(|way| level.is_walkable(*way) && !portals.contains_key(way))
                {
                    portals.entry(at).or_insert(Portal { along, is_secret: false });
                }
            }
        }
    }
    portals
}

/// Whether much of a level's wall is one tile thick, with floor on both sides.
pub fn has_thin_walls(level: &Level) -> bool {
    let (mut faces, mut thin) = (0, 0);
    // A corner of a large level tells as much as the whole.
    let sample = level.tiles.bounds().overlap(Rect::around(level.start, 64));
    for at in sample.points().filter(|&at| !level.is_walkable(at)) {
        for step in Point::DIRECTIONS.into_iter().filter(|&step| level.is_walkable(at + step)) {
            faces += 1;
            thin += usize::from(level.is_walkable(at - step));
        }
    }
    3 * thin > faces
}
