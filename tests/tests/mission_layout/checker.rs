//! Reads a mission back from a level's tiles. It shares no code with the layout.

use std::collections::BTreeSet;

use mazewright::{Door, Gate, Grid, Level, Mission, Point, Rect};

/// A patch of floor outside all rooms.
pub struct Corridor {
    pub tiles: BTreeSet<Point>,
    rooms: BTreeSet<usize>,
}

fn around(at: Point) -> impl Iterator<Item = Point> {
    Rect::around(at, 1).points()
}

/// All that `is_open` and can be reached from `from`, cutting corners or not.
fn flood(from: Point, cuts_corners: bool, is_open: impl Fn(Point) -> bool) -> BTreeSet<Point> {
    let (mut reached, mut stack) = (BTreeSet::from([from]), vec![from]);
    while let Some(at) = stack.pop() {
        let steps = around(at).filter(|next| cuts_corners || next.steps_to(at) == 1);
        stack.extend(steps.filter(|&next| is_open(next) && reached.insert(next)));
    }
    reached
}

fn room_map(level: &Level) -> Grid<Option<usize>> {
    let mut owners = level.tiles.map(|_| None);
    for (index, room) in level.rooms.iter().enumerate() {
        let space = room.rect.grown(1);
        assert_eq!(space.overlap(level.tiles.bounds()), space, "room {index} is at the edge");
        assert!(space.points().all(|at| owners[at].is_none()), "room {index} touches another");
        owners.fill(room.rect, Some(index));
    }
    owners
}

pub fn corridors(level: &Level) -> Vec<Corridor> {
    let owners = room_map(level);
    let is_corridor = |at: Point| level.is_walkable(at) && owners[at].is_none();
    let (mut corridors, mut is_seen) = (Vec::new(), level.tiles.map(|_| false));
    for at in level.tiles.bounds().points() {
        if is_corridor(at) && !is_seen[at] {
            let tiles = flood(at, true, is_corridor);
            tiles.iter().for_each(|&at| is_seen[at] = true);
            let rooms =
                tiles.iter().flat_map(|&at| around(at)).filter_map(|at| owners[at]).collect();
            corridors.push(Corridor { tiles, rooms });
        }
    }
    corridors
}

/// The median corridor in tiles, and the corridors' share of the floor.
pub fn tightness(level: &Level) -> (usize, f64) {
    let mut sizes: Vec<usize> =
        corridors(level).iter().map(|corridor| corridor.tiles.len()).collect();
    sizes.sort_unstable();
    let floor = level.tiles.bounds().points().filter(|&at| level.is_walkable(at)).count();
    (sizes[sizes.len() / 2], sizes.iter().sum::<usize>() as f64 / floor as f64)
}

/// Panics unless the level holds the mission exactly, with ways `width` tiles wide.
pub fn assert_holds(level: &Level, mission: &Mission, width: i32) {
    assert_rooms(level, mission);
    let graph = mission.graph().unwrap();
    let mut unclaimed = corridors(level);
    assert_eq!(unclaimed.len(), graph.links.len(), "corridors and links");
    for corridor in &unclaimed {
        assert_passable(level, corridor, width);
    }
    let mut doors = level.doors.iter();
    let mut links: Vec<_> = graph.links.iter().zip(&mission.links).collect();
    links.sort_by_key(|(link, _)| link.gate.is_none());
    for (link, named) in links {
        let door = link.gate.map(|_| doors.next().unwrap());
        let is_it = |corridor: &Corridor| {
            corridor.rooms == BTreeSet::from([link.from, link.to])
                && door.is_none_or(|door| door.tiles.iter().all(|at| corridor.tiles.contains(at)))
        };
        let found = unclaimed.iter().position(is_it);
        let corridor =
            unclaimed.swap_remove(found.unwrap_or_else(|| panic!("no corridor: {named:?}")));
        if let Some(door) = door {
            assert_eq!((Some(door.gate), &door.tags), (link.gate, &named.tags));
            assert_eq!(door.tiles.len(), width as usize);
            assert_shuts(level, door, &corridor, [link.from, link.to]);
        }
    }
    assert_eq!(doors.count(), 0, "doors with no link");
    assert_things(level, mission);
}

fn assert_rooms(level: &Level, mission: &Mission) {
    assert_eq!(level.rooms.len(), mission.rooms.len());
    for (room, wanted) in level.rooms.iter().zip(&mission.rooms) {
        assert_eq!((&room.name, &room.tags), (&wanted.name, &wanted.tags));
        assert_eq!(room.intensity, wanted.intensity);
        let size = Point::new(room.rect.width, room.rect.height);
        assert_eq!(size, wanted.size.unwrap_or(size), "the size of {}", room.name);
        let is_floor = |at: Point| room.rect.contains(at) && level.is_walkable(at);
        let floor: BTreeSet<Point> = room.rect.points().filter(|&at| is_floor(at)).collect();
        assert_eq!(
            flood(*floor.first().unwrap(), false, is_floor),
            floor,
            "{} is split",
            room.name
        );
    }
}

/// A body `width` across gets from one room to the other, by a single door at each.
fn assert_passable(level: &Level, corridor: &Corridor, width: i32) {
    let rects: Vec<Rect> = corridor.rooms.iter().map(|&room| level.rooms[room].rect).collect();
    assert_eq!(
        rects.len(),
        2,
        "the corridor at {:?} touches {:?}",
        corridor.tiles.first(),
        corridor.rooms
    );
    for rect in &rects {
        let opening = corridor.tiles.iter().filter(|&&at| rect.grown(1).contains(at));
        assert_eq!(opening.count(), width as usize, "the opening at {rect:?}");
    }
    let body = |at: Point| Rect::square(at, width).points();
    let is_in = |rect: Rect, at: Point| body(at).all(|tile| rect.contains(tile));
    let fits = |at: Point| {
        body(at).all(|tile| level.is_walkable(tile))
            && Rect::square(at, width).grown(1).points().any(|tile| corridor.tiles.contains(&tile))
    };
    let start = rects[0].points().find(|&at| is_in(rects[0], at) && fits(at)).unwrap();
    assert!(flood(start, false, fits).iter().any(|&at| is_in(rects[1], at)), "narrow from {start}");
}

/// The door parts its corridor even for a player who cuts corners, and faces from `from` to `to`.
fn assert_shuts(level: &Level, door: &Door, corridor: &Corridor, rooms: [usize; 2]) {
    let [from, to] = rooms.map(|room| level.rooms[room].rect);
    let is_open = |at: Point| {
        let is_here = corridor.tiles.contains(&at) || from.contains(at) || to.contains(at);
        is_here && level.is_walkable(at) && !door.tiles.contains(&at)
    };
    let step = door.facing.unwrap();
    for (side, own, other) in [(door.tiles[0] - step, from, to), (door.tiles[0] + step, to, from)] {
        assert!(is_open(side), "{door:?} faces a wall");
        let reached = flood(side, true, is_open);
        assert!(reached.iter().any(|&at| own.contains(at)), "{door:?} faces backward");
        assert!(!reached.iter().any(|&at| other.contains(at)), "{door:?} can be passed");
    }
    assert!(!door.optional || matches!(door.gate, Gate::Lock { .. }));
}

fn assert_things(level: &Level, mission: &Mission) {
    let graph = mission.graph().unwrap();
    assert_eq!((level.exit_key, &level.used_up), (graph.exit_key, &graph.used_up));
    assert_eq!(
        [level.start, level.exit].map(|at| level.room_at(at)),
        [graph.start, graph.exit].map(Some)
    );
    for (index, room) in mission.rooms.iter().enumerate() {
        let is_here = |at| level.rooms[index].rect.contains(at);
        let keys = level.keys.iter().filter(|key| is_here(key.at)).map(|key| &key.name);
        assert!(keys.eq(&room.keys), "the keys of {}", room.name);
        let switches = level.switches.iter().filter(|switch| is_here(switch.at));
        assert!(
            switches.map(|switch| &switch.name).eq(&room.switches),
            "the switches of {}",
            room.name
        );
    }
    assert_eq!((level.keys.len(), level.switches.len()), (graph.keys.len(), graph.switches.len()));
    let things = things(level);
    assert!(things.iter().all(|&at| level.is_walkable(at)));
    let taken: BTreeSet<Point> = things.iter().copied().collect();
    assert_eq!(taken.len(), things.len(), "two things share a tile");
    assert!(
        level.markers.iter().all(|marker| !taken.contains(&marker.at)),
        "a marker is on a thing"
    );
}

/// Where the start, the exit, the keys and the switches are.
pub fn things(level: &Level) -> Vec<Point> {
    let (keys, switches) = (level.keys.iter(), level.switches.iter());
    let held = keys.map(|key| key.at).chain(switches.map(|switch| switch.at));
    held.chain([level.start, level.exit]).collect()
}
