use std::collections::HashSet;

use mazewright::{Key, KeyPlacement, Level, LockKey, limits};

use crate::{levels, total};

fn ancestors(level: &Level, room: usize) -> Vec<usize> {
    std::iter::successors(level.rooms[room].parent, |&room| level.rooms[room].parent).collect()
}

/// How many keys lie outside the ancestors of the room that they open.
fn strays(level: &Level) -> usize {
    let doors = level.doors.iter().zip(level.door_sides());
    let is_stray = |(door, sides): &(&mazewright::Door, mazewright::DoorSides)| {
        let holder = level.room_at(level.keys[door.key().unwrap() as usize].at).unwrap();
        !ancestors(level, level.room_at(sides.far).unwrap()).contains(&holder)
    };
    doors.filter(is_stray).count()
}

#[test]
fn depth_and_branching_shape_the_tree() {
    for (depth, branching, rooms) in [(1, 1, 2), (1, 5, 6), (4, 1, 5), (2, 3, 13), (3, 2, 15)] {
        for level in levels(LockKey { depth, branching, ..LockKey::default() }, 10) {
            assert_eq!((level.rooms.len(), level.keys.len()), (rooms, rooms - 1));
            for (room, neighbors) in level.room_graph().iter().enumerate() {
                let children =
                    level.rooms.iter().filter(|child| child.parent == Some(room)).count();
                let is_deepest = ancestors(&level, room).len() == depth as usize;
                assert_eq!(children, if is_deepest { 0 } else { branching as usize });
                assert_eq!(neighbors.len(), children + usize::from(room > 0));
            }
            assert_eq!(level.room_at(level.start), Some(0));
            assert_eq!(ancestors(&level, level.room_at(level.exit).unwrap()).len(), depth as usize);
        }
    }
}

#[test]
fn room_size_sets_the_deepest_rooms() {
    for level in levels(LockKey { room_size: 9, ..LockKey::default() }, 10) {
        let rect = level.rooms[level.room_at(level.exit).unwrap()].rect;
        assert!((9..=11).contains(&rect.width) && (9..=11).contains(&rect.height));
    }
}

#[test]
fn each_entrance_faces_out_of_its_room() {
    let key_placement = KeyPlacement::AnyEarlier;
    for level in levels(LockKey { entrances: 3, key_placement, ..LockKey::default() }, 30) {
        assert_eq!(level.doors.len(), 3 * level.keys.len());
        for (door, sides) in level.doors.iter().zip(level.door_sides()) {
            assert_eq!(
                level.rooms[level.room_at(sides.far).unwrap()].parent,
                level.room_at(sides.near)
            );
            assert!(door.tiles.contains(&(sides.near - sides.facing)));
        }
    }
}

#[test]
fn key_placement_decides_whether_branches_cross() {
    assert_eq!(total(LockKey::default(), strays), 0);
    assert!(
        total(LockKey { key_placement: KeyPlacement::AnyEarlier, ..LockKey::default() }, strays)
            > 30
    );
}

#[test]
fn keys_can_be_collected_in_the_order_given() {
    let key_placement = KeyPlacement::AnyEarlier;
    for level in levels(LockKey { depth: 3, key_placement, ..LockKey::default() }, 10) {
        let order = level.key_order();
        assert_eq!(order.iter().collect::<HashSet<_>>().len(), 14);
        for (held, &key) in order.iter().enumerate() {
            assert!(level.path(level.start, level.keys[key as usize].at, &order[..held]).is_some());
        }
    }
}

#[test]
fn keys_look_different() {
    let ids = 0..limits::MAX_KEYS as u32;
    assert_eq!(ids.clone().map(Key::color_of).collect::<HashSet<_>>().len(), ids.len());
    assert_eq!((0..12).map(Key::shape_of).collect::<HashSet<_>>().len(), 12);
}
