//! Digs a dungeon's corridors with a square brush as wide as they are. A *place* is the brush's
//! top left tile, so that joining places keeps every way at full width.

use super::chain::Chain;
use super::pairs::{self, Pair};
use super::{Connection, Dungeon};
use crate::layout::hand_made::Figures;
use crate::random::Random;
use crate::space::Groups;
use crate::stages::regions::NONE;
use crate::{Grid, Level, Point, Rect, Room, Tile, cancel};

/// Routes tried between two rooms in search of one that passes nothing else.
const ROUTES: usize = 4;
/// The wall that such a route leaves between itself and other floor.
const CLEARANCE: i32 = 2;

pub(super) struct Digger<'a> {
    pub level: Level,
    dungeon: &'a Dungeon,
    figures: &'a Figures,
    chain: Option<Chain>,
    width: i32,
    /// For each place that is dug, a room that it leads to.
    lanes: Grid<u32>,
    groups: Groups,
    /// For each place at which the brush would break into a hand-made room, that room.
    keep_out: Option<Grid<u32>>,
}

impl<'a> Digger<'a> {
    pub fn new(
        dungeon: &'a Dungeon,
        figures: &'a Figures,
        rooms: Vec<Room>,
        chain: Option<Chain>,
    ) -> Self {
        let width = dungeon.common.corridor_width;
        let mut tiles = Grid::new(dungeon.width, dungeon.height, Tile::Solid);
        let mut lanes = tiles.map(|_| NONE);
        let mut keep_out = None;
        for (index, room) in (0..).zip(&rooms) {
            cancel::check();
            let Some(figure) = figures.of(room) else {
                tiles.fill(room.rect, Tile::Floor);
                lanes.fill(room.rect.corners_for(width), index);
                continue;
            };
            figure.dig(room, &mut tiles);
            let fits = |&place: &Point| {
                Rect::square(place, width).points().all(|at| tiles[at] == Tile::Floor)
            };
            room.rect
                .corners_for(width)
                .points()
                .filter(fits)
                .for_each(|place| lanes[place] = index);
            keep_out
                .get_or_insert_with(|| tiles.map(|_| NONE))
                .fill(ring_road(room.rect, width).grown(-1), index);
        }
        let groups = Groups::new(rooms.len());
        Self {
            level: Level { tiles, rooms, ..Level::default() },
            dungeon,
            figures,
            chain,
            width,
            lanes,
            groups,
            keep_out,
        }
    }

    /// Joins all rooms. Returns the pairs of nearby rooms that got no corridor of their own.
    pub fn connect(&mut self, random: &mut Random) -> Vec<Pair> {
        let rooms = &self.level.rooms;
        let mut nearby = pairs::nearby(rooms, self.level.tiles.bounds());
        if self.chain.is_some() {
            (1..rooms.len()).for_each(|room| _ = self.join((room - 1, room), random));
            nearby.retain(|&(one, other)| one.abs_diff(other) > 1);
            return nearby;
        }
        let sweep = match self.dungeon.connection {
            Connection::Vertical => pairs::sweep(rooms, |center| center.y),
            _ => pairs::sweep(rooms, |center| center.x),
        };
        if self.dungeon.connection == Connection::Nearest {
            nearby.retain(|&pair| !self.join(pair, random));
        }
        // After the nearest pairs, this only links clusters that stand far apart.
        for pair in sweep {
            self.join(pair, random);
        }
        nearby
    }

    /// Adds corridors between rooms of one zone, where they would touch nothing else.
    pub fn add_loops(&mut self, pairs: &[Pair], zones: Option<&Grid<u16>>, random: &mut Random) {
        for &pair in pairs {
            if !random.chance(self.dungeon.loop_chance) {
                continue;
            }
            let Some(route) = self.clear_route(pair, random) else { continue };
            let zone_at = |at: Point| zones.map(|zones| zones[at]);
            if zone_at(route.from) == zone_at(route.to) {
                let places: Vec<Point> = self.places(route).collect();
                self.dig(&places, pair.0);
            }
        }
    }

    /// Digs from the first room toward the second until they are joined, leaving out every
    /// stretch that would only close a loop. Returns whether they were apart.
    fn join(&mut self, pair: Pair, random: &mut Random) -> bool {
        cancel::check();
        let (from, to) = (pair.0 as u32, pair.1 as u32);
        if self.groups.are_joined(from, to) {
            return false;
        }
        let route = self.clear_route(pair, random).unwrap_or_else(|| self.route(pair, 0, random));
        let mut stretch = Vec::new();
        for place in self.places(route) {
            if self.lanes[place] == NONE {
                stretch.push(place);
                continue;
            }
            if self.groups.join(from, self.lanes[place]) {
                self.dig(&stretch, pair.0);
            }
            if self.groups.are_joined(from, to) {
                break;
            }
            stretch.clear();
        }
        true
    }

    fn dig(&mut self, places: &[Point], room: usize) {
        for &place in places {
            self.lanes[place] = room as u32;
            self.level.tiles.fill(Rect::square(place, self.width), Tile::Floor);
        }
    }

    fn clear_route(&self, pair: Pair, random: &mut Random) -> Option<Route> {
        let ends = [pair.0, pair.1].map(|room| self.level.rooms[room].rect);
        let is_in_end = |at: Point| ends[0].contains(at) || ends[1].contains(at);
        let is_clear = |place: Point| {
            let mut around = Rect::square(place, self.width).grown(CLEARANCE).points();
            self.lanes[place] != NONE && is_in_end(place)
                || around.all(|at| !self.level.is_walkable(at) || is_in_end(at))
        };
        let mut routes = (0..ROUTES).map(|tried| self.route(pair, tried, random));
        routes.find(|&route| self.places(route).all(is_clear))
    }

    /// Straight if the rooms face each other. The first try runs between their middles.
    fn route(&self, (first, second): Pair, tried: usize, random: &mut Random) -> Route {
        let rooms = [&self.level.rooms[first], &self.level.rooms[second]];
        let [near, far] = rooms.map(|room| room.rect.corners_for(self.width));
        let mut pick = |places: Rect| match self.chain {
            Some(Chain::Tidy) => places.corner(),
            _ if tried == 0 || places.area() == 0 => places.center(),
            _ => random.point_in(places),
        };
        let (mut from, mut to) = (pick(near), pick(far));
        let columns = Rect { y: 0, height: 1, ..near }.overlap(Rect { y: 0, height: 1, ..far });
        let rows = Rect { x: 0, width: 1, ..near }.overlap(Rect { x: 0, width: 1, ..far });
        if columns.area() > 0 {
            from.x = pick(columns).x;
            to.x = from.x;
        } else if rows.area() > 0 {
            from.y = pick(rows).y;
            to.y = from.y;
        }
        let (from, from_door) = self.way_out(rooms[0], from, to);
        let (to, to_door) = self.way_out(rooms[1], to, from_door);
        let elbow = if random.chance(0.5) {
            Point::new(from_door.x, to_door.y)
        } else {
            Point::new(to_door.x, from_door.y)
        };
        Route { from, from_door, elbow, to_door, to }
    }

    /// For a hand-made room, the places inside and outside the door spot nearest to `target`.
    fn way_out(&self, room: &Room, place: Point, target: Point) -> (Point, Point) {
        let Some(figure) = self.figures.of(room) else { return (place, place) };
        let ways = figure.doorways.iter().map(|doorway| {
            let inside = room.rect.grown(1).corner() + doorway.inside;
            (inside, inside + doorway.outward * (self.width + 1))
        });
        ways.min_by_key(|(_, outside)| outside.steps_to(target)).unwrap_or((place, place))
    }

    /// Lazy where it can be: a sweep's long corridor usually meets another early on.
    fn places(&self, route: Route) -> Box<dyn Iterator<Item = Point>> {
        let Route { from, from_door, elbow, to_door, to } = route;
        let way_out = [from].into_iter().chain(line(from, from_door));
        let between = line(from_door, elbow).chain(line(elbow, to_door));
        let Some(keep_out) = &self.keep_out else { return Box::new(way_out.chain(between)) };
        let mut places: Vec<Point> = way_out.collect();
        let mut in_the_way = None;
        for place in between {
            if keep_out[place] != NONE {
                in_the_way = Some(self.level.rooms[keep_out[place] as usize].rect);
            } else if let Some(room) = in_the_way.take() {
                places.extend(go_around(
                    ring_road(room, self.width),
                    places[places.len() - 1],
                    place,
                ));
            } else {
                places.push(place);
            }
        }
        Box::new(places.into_iter().chain(line(to_door, to)))
    }
}

/// The corners of a corridor. For a plain room the door is the end itself.
#[derive(Clone, Copy)]
struct Route {
    from: Point,
    from_door: Point,
    elbow: Point,
    to_door: Point,
    to: Point,
}

/// The places after `from` up to `to`, which is in the same row or column.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let step = Point::new((to.x - from.x).signum(), (to.y - from.y).signum());
    (1..=from.steps_to(to)).map(move |steps| from + step * steps)
}

/// The block whose rim is the places at which the brush just clears a room's walls.
fn ring_road(room: Rect, width: i32) -> Rect {
    room.grown(1 + width).corners_for(width)
}

/// The shorter way along the rim of `ring`, from after `from` up to `to`.
fn go_around(ring: Rect, from: Point, to: Point) -> Vec<Point> {
    let (right, bottom) = (ring.right() - 1, ring.bottom() - 1);
    let corners =
        [(ring.x, ring.y), (right, ring.y), (right, bottom), (ring.x, bottom), (ring.x, ring.y)];
    let corners = corners.map(|(x, y)| Point::new(x, y));
    let rim: Vec<Point> = corners.windows(2).flat_map(|side| line(side[0], side[1])).collect();
    let walk = |places: &mut dyn Iterator<Item = &Point>| -> Vec<Point> {
        let onward = places.copied().skip_while(|&at| at != from).skip(1);
        onward.take_while(|&at| at != to).chain([to]).collect()
    };
    let twice = || rim.iter().chain(&rim);
    std::cmp::min_by_key(walk(&mut twice()), walk(&mut twice().rev()), Vec::len)
}
