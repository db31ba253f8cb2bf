use std::collections::BTreeSet;

use mazewright::{Connection, Dungeon, Generator, Level, Point, Rect};

use crate::{floor, judge, levels, links, loops, markers, total};

fn gap(first: Rect, second: Rect) -> i32 {
    (0..).find(|&margin| first.grown(margin + 1).overlap(second).area() > 0).unwrap()
}

#[test]
fn defaults_are_as_documented() {
    let (mut counts, mut sides, mut kinds) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for level in levels(Dungeon::default(), 100) {
        assert_eq!((level.tiles.width(), level.tiles.height()), (45, 45));
        counts.insert(level.rooms.len());
        sides.extend(level.rooms.iter().flat_map(|room| [room.rect.width, room.rect.height]));
        kinds.extend(level.markers.iter().map(|marker| marker.kind.name().to_owned()));
        assert!(markers(&level, "chest").count() + markers(&level, "mimic").count() <= 10);
        assert!(
            level.rooms.iter().flat_map(|room| room.rect.points()).all(|at| level.is_walkable(at))
        );
    }
    assert!(counts.into_iter().eq(13..=15));
    assert!(sides.into_iter().eq(3..=7));
    assert_eq!(kinds.len(), 6);
}

#[test]
fn the_one_key_is_in_a_true_chest_and_the_exit_is_far() {
    for level in levels(Dungeon::default(), 200) {
        let [key] = &level.keys[..] else { panic!("not one key") };
        assert_eq!(level.exit_key, Some(key.id));
        let holders: Vec<_> = level.markers.iter().filter(|marker| marker.at == key.at).collect();
        assert!(matches!(holders[..], [chest] if chest.kind.name() == "chest"));

        let by_start = Rect::around(level.start, 1);
        assert!(by_start.points().all(|at| level.is_walkable(at)));
        assert!(level.markers.iter().all(|marker| !by_start.contains(marker.at)));
        let steps = mazewright::Pathfinder::new(&level).distances(level.start, &[]);
        assert!(level.rooms.iter().all(|room| steps[room.rect.center()] <= steps[level.exit]));
    }
}

#[test]
fn sizes_counts_and_spacing_are_kept() {
    let dungeon = Dungeon {
        width: 70,
        height: 50,
        min_rooms: 6,
        max_rooms: 6,
        min_room_size: 6,
        max_room_size: 9,
        room_spacing: 7,
        ..Dungeon::default()
    };
    for level in levels(dungeon, 30) {
        assert_eq!((level.tiles.width(), level.tiles.height(), level.rooms.len()), (70, 50, 6));
        for (index, room) in level.rooms.iter().enumerate() {
            assert!((6..=9).contains(&room.rect.width) && (6..=9).contains(&room.rect.height));
            assert!(level.rooms[..index].iter().all(|other| gap(room.rect, other.rect) >= 7));
        }
    }
}

#[test]
fn as_many_rooms_as_can_fit_do_fit() {
    let with_rooms = |rooms| Dungeon { min_rooms: rooms, max_rooms: rooms, ..Dungeon::default() };
    for rooms in [1, 2, 30, 49] {
        for level in levels(with_rooms(rooms), 10) {
            assert_eq!(level.rooms.len(), rooms as usize);
            assert_ne!(level.start, level.exit);
            judge(&level, 1, Some(0)).unwrap();
        }
    }
    assert!(with_rooms(50).validate().is_err());
}

#[test]
fn connection_sets_the_corridors() {
    let measure = |connection, way| {
        total(Dungeon { connection, ..Dungeon::default() }, |level| links(level, way))
    };
    let [nearest, horizontal, vertical] =
        [Connection::Nearest, Connection::Horizontal, Connection::Vertical].map(|connection| {
            [measure(connection, Point::RIGHT), measure(connection, Point::DOWN)]
        });
    assert!(horizontal[1] > horizontal[0] && horizontal[1] > nearest[1] * 11 / 10);
    assert!(vertical[0] > vertical[1] && vertical[0] > nearest[0] * 11 / 10);
}

#[test]
fn loop_chance_adds_loops_but_none_around_a_door() {
    let count =
        |loop_chance, locks| total(Dungeon { loop_chance, locks, ..Dungeon::default() }, loops);
    assert!(count(0.0, 0) < 5);
    assert!(count(0.3, 0) > 30 && count(1.0, 0) > count(0.3, 0));
    assert!(count(1.0, 2) > 30);
    for level in levels(Dungeon { loop_chance: 1.0, locks: 4, ..Dungeon::default() }, 50) {
        judge(&level, 1, Some(4)).unwrap();
    }
}

#[test]
fn smoothing_removes_slivers() {
    let slivers = |level: &Level| {
        let is_across_sliver =
            |at: Point, way: Point| !level.is_walkable(at + way) && level.is_walkable(at + way * 2);
        floor(level)
            .filter(|&at| is_across_sliver(at, Point::RIGHT) || is_across_sliver(at, Point::DOWN))
            .count()
    };
    let swept = Dungeon { connection: Connection::Horizontal, ..Dungeon::default() };
    assert!(total(Dungeon { smoothing: false, ..swept.clone() }, slivers) > 30);
    assert_eq!(total(swept, slivers), 0);
}

#[test]
fn the_most_locks_allowed_fit_on_every_seed() {
    for level in levels(Dungeon { locks: 12, ..Dungeon::default() }, 50) {
        judge(&level, 1, Some(12)).unwrap();
        assert_eq!(level.exit_key, Some(12));
    }
}

#[test]
fn the_room_graph_joins_all_rooms() {
    for level in levels(Dungeon::default(), 30) {
        let graph = level.room_graph();
        let mut reached = BTreeSet::from([level.room_at(level.start).unwrap()]);
        for _ in 0..graph.len() {
            reached = reached
                .iter()
                .flat_map(|&room| graph[room].iter().copied().chain([room]))
                .collect();
        }
        assert_eq!(reached.len(), level.rooms.len());
        assert!(graph.iter().map(Vec::len).sum::<usize>() < 3 * graph.len());
    }
}

#[test]
fn a_cramped_dungeon_finds_room_for_many_locks_on_every_seed() {
    let mut dungeon = Dungeon {
        width: 34,
        height: 33,
        min_rooms: 14,
        max_rooms: 19,
        min_room_size: 4,
        max_room_size: 11,
        smoothing: false,
        locks: 11,
        ..Dungeon::default()
    };
    dungeon.common.corridor_width = 4;
    for level in levels(dungeon, 20) {
        judge(&level, 4, Some(11)).unwrap();
    }
}

#[test]
fn shapes_change_the_rooms_and_nothing_between_them() {
    let plain = Dungeon {
        width: 70,
        height: 70,
        min_room_size: 7,
        max_room_size: 11,
        ..Dungeon::default()
    };
    for &shape in &mazewright::RoomShape::ALL[1..] {
        let shaped = levels(Dungeon { room_shapes: vec![shape], ..plain.clone() }, 5);
        for (before, level) in levels(plain.clone(), 5).iter().zip(&shaped) {
            judge(level, 1, Some(0)).unwrap();
            assert_eq!(before.rooms, level.rooms);
            let filled = floor(before).filter(|&at| !level.is_walkable(at));
            let changed: BTreeSet<usize> = filled.map(|at| level.room_at(at).unwrap()).collect();
            assert!(changed.len() + 2 >= level.rooms.len(), "{shape:?}\n{}", level.to_text());
        }
    }
    let small = Dungeon {
        room_shapes: vec![mazewright::RoomShape::L],
        max_room_size: 4,
        ..Dungeon::default()
    };
    assert!(small.validate().unwrap_err().to_string().contains("max_room_size of at least 5"));
}

#[test]
fn the_keys_chest_has_a_place_though_pillars_leave_only_aisles() {
    let mut halls = Dungeon {
        room_shapes: vec![mazewright::RoomShape::Pillared],
        min_room_size: 7,
        max_room_size: 11,
        min_rooms: 24,
        max_rooms: 24,
        room_spacing: 4,
        width: 53,
        height: 60,
        loop_chance: 0.0,
        smoothing: false,
        ..Dungeon::default()
    };
    halls.common.corridor_width = 3;
    for level in levels(halls, 10) {
        judge(&level, 3, Some(0)).unwrap();
    }
}

#[test]
fn a_lock_for_every_room_but_one_fits_at_any_size() {
    let cases = [
        // Side, rooms, spacing, corridor width, longest side of a room, chance of loops.
        (300, 600, 3, 1, 7, 0.0),
        (300, 500, 3, 2, 7, 0.5),
        (201, 1600, 2, 1, 7, 0.0),
        (300, 1500, 2, 1, 3, 0.0),
    ];
    for (side, rooms, room_spacing, corridor_width, max_room_size, loop_chance) in cases {
        let (min_rooms, max_rooms, locks) = (rooms, rooms, rooms - 1);
        let mut dungeon = Dungeon {
            width: side,
            height: side,
            min_rooms,
            max_rooms,
            room_spacing,
            max_room_size,
            loop_chance,
            locks,
            ..Dungeon::default()
        };
        dungeon.common.corridor_width = corridor_width;
        let level = dungeon.generate().unwrap_or_else(|error| panic!("{rooms} rooms: {error}"));
        assert_eq!((level.rooms.len(), level.doors.len()), (rooms as usize, locks as usize));
        assert!(level.doors.iter().all(|door| door.tiles.len() == corridor_width as usize));
    }
}
