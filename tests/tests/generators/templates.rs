use mazewright::{Dungeon, Generator, Grid, Level, Point, RoomRole, RoomTemplate, Tile};

use crate::{judge, levels, total};

/// `+` is a door spot, `F` furniture and `p` a prop.
pub fn template(rows: &[&str]) -> RoomTemplate {
    let sign = |at: Point| rows[at.y as usize].as_bytes()[at.x as usize] as char;
    let tile = |at| Tile::from_symbol(sign(at)).unwrap_or(Tile::Floor);
    let tiles = Grid::from_fn(rows[0].len() as i32, rows.len() as i32, tile);
    let [door_spots, furniture, props] = ['+', 'F', 'p']
        .map(|wanted| tiles.bounds().points().filter(|&at| sign(at) == wanted).collect());
    RoomTemplate {
        name: "hall".into(),
        tiles,
        door_spots,
        furniture,
        props,
        max_count: 99,
        ..RoomTemplate::default()
    }
}

fn hall() -> RoomTemplate {
    template(&[
        "####+####",
        "#.......#",
        "#.......#",
        "+...#...#",
        "#.......#",
        "#.......#",
        "#########",
    ])
}

fn with(templates: Vec<RoomTemplate>) -> Dungeon {
    Dungeon { width: 70, height: 60, templates, ..Dungeon::default() }
}

fn uses(level: &Level, template: usize) -> usize {
    level.rooms.iter().filter(|room| room.template == Some(template)).count()
}

#[test]
fn a_template_is_kept_as_painted_and_entered_only_at_door_spots() {
    use mazewright::Connection::{Horizontal, Nearest};
    for (width, connection, locks) in
        [(1, Nearest, 0), (2, Nearest, 2), (1, Horizontal, 1), (2, Horizontal, 0)]
    {
        let hall = RoomTemplate { min_count: 3, ..hall() };
        let mut dungeon =
            Dungeon { connection, locks, loop_chance: 0.3, ..with(vec![hall.clone()]) };
        dungeon.common.corridor_width = width;
        for level in levels(dungeon, 40) {
            judge(&level, width, Some(locks)).unwrap();
            for room in level.rooms.iter().filter(|room| room.template.is_some()) {
                let origin = room.rect.grown(1).corner();
                let is_by_door =
                    |at: Point| hall.door_spots.iter().any(|spot| spot.steps_to(at) < width);
                for at in hall.tiles.bounds().points().filter(|&at| !is_by_door(at)) {
                    assert_eq!(level.tiles[origin + at], hall.tiles[at], "{}", level.to_text());
                }
            }
        }
    }
}

#[test]
fn counts_and_weights_are_kept() {
    let counted = RoomTemplate { min_count: 2, max_count: 3, ..hall() };
    assert!(levels(with(vec![counted]), 30).iter().all(|level| (2..=3).contains(&uses(level, 0))));

    let weighted = with([3.0, 1.0, 0.0].map(|weight| RoomTemplate { weight, ..hall() }).to_vec());
    let [heavy, light, never] =
        [0, 1, 2].map(|index| total(weighted.clone(), |level| uses(level, index)));
    assert!(heavy > 2 * light && light > 0 && never == 0);

    let share = |plain_room_weight| {
        total(Dungeon { plain_room_weight, ..with(vec![hall()]) }, |level| uses(level, 0))
    };
    assert!(share(0.0) > 3 * share(9.0));
}

#[test]
fn the_start_and_the_exit_can_be_pinned() {
    let [start, exit] =
        [RoomRole::Start, RoomRole::Exit].map(|role| RoomTemplate { role, ..hall() });
    let template_at = |level: &Level, at| level.rooms[level.room_at(at).unwrap()].template;
    for level in levels(with(vec![start, exit.clone()]), 30) {
        assert_eq!([level.start, level.exit].map(|at| template_at(&level, at)), [Some(0), Some(1)]);
        assert_eq!([uses(&level, 0), uses(&level, 1)], [1, 1]);
        assert!(level.start.steps_to(level.exit) > 30);
    }
    for level in levels(with(vec![exit]), 30) {
        assert_eq!([level.start, level.exit].map(|at| template_at(&level, at)), [None, Some(0)]);
    }
}

#[test]
fn a_faulty_template_is_refused_by_name() {
    let faults = [
        (template(&["###", "#.#", "###"]), "\"hall\" has no door spot"),
        (template(&["#+#", "###", "###"]), "no floor"),
        (template(&["#+###", "#.#.#", "#####"]), "2 separate parts"),
        (template(&["+####", "#...#", "#####"]), "door spot (0, 0)"),
        (template(&["#####", "#.+.#", "#####"]), "door spot (2, 1)"),
        (template(&["#+##", "#F.#", "####"]), "furniture in front of every door spot"),
        (RoomTemplate { weight: f64::NAN, ..hall() }, "weight"),
        (RoomTemplate { min_count: 5, max_count: 4, ..hall() }, "min_count"),
        (RoomTemplate { min_count: 16, ..hall() }, "max_rooms is 15"),
        (RoomTemplate { tiles: Grid::new(90, 5, Tile::Floor), ..hall() }, "too large"),
    ];
    for (template, expected) in faults {
        let message = with(vec![template]).generate().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn rooms_that_cannot_fit_are_refused_before_any_is_placed() {
    let huge = Dungeon { width: 4096, height: 4096, max_rooms: 1_000_000, ..with(vec![hall()]) };
    let crowded = Dungeon { min_rooms: 1_000_000, ..huge.clone() };
    assert!(crowded.validate().unwrap_err().to_string().starts_with("min_rooms"));
    let templates = vec![RoomTemplate { min_count: 200_000, max_count: 200_000, ..hall() }];
    let message = Dungeon { templates, ..huge }.validate().unwrap_err().to_string();
    assert!(message.contains("min_count"), "{message}");
}

/// Where the template's tile `at` lies in `room`, worked out from the documented rule.
pub fn posed(room: &mazewright::Room, template: &RoomTemplate, at: Point) -> Point {
    let (right, bottom) = (template.tiles.width() - 1, template.tiles.height() - 1);
    let (x, y) = (if room.mirrored { right - at.x } else { at.x }, at.y);
    let (x, y) =
        [(x, y), (bottom - y, x), (right - x, bottom - y), (y, right - x)][usize::from(room.turns)];
    room.rect.grown(1).corner() + Point::new(x, y)
}

/// Furniture fills the middle, walls in a corner, and cuts the eastern door spot off.
pub fn cellar() -> RoomTemplate {
    let cellar = template(&[
        "####+#######",
        "#.F......F.#",
        "#FF......F.+",
        "#........F.#",
        "+...FFF..FF#",
        "#...FFF....#",
        "#..........#",
        "#p........p#",
        "#p.......pp#",
        "#####+######",
    ]);
    RoomTemplate { can_turn: true, can_mirror: true, ..cellar }
}

/// Checks the rooms' tiles, and that all that matters can be got to with the furniture as wall.
pub fn assert_clear_of_furniture(level: &Level, templates: &[RoomTemplate]) {
    let mut furnished = level.clone();
    let mut taken = Vec::new();
    for room in &level.rooms {
        let Some(template) = room.template.map(|index| &templates[index]) else { continue };
        for at in template.tiles.bounds().grown(-1).points() {
            assert_eq!(level.tiles[posed(room, template, at)], template.tiles[at]);
        }
        for &at in &template.furniture {
            furnished.tiles[posed(room, template, at)] = Tile::Solid;
        }
        taken.extend(template.props.iter().map(|&at| posed(room, template, at)));
    }
    let solution = level.solution().unwrap();
    assert!(solution.iter().all(|&at| furnished.is_walkable(at)), "{}", level.to_text());
    let doors = level.doors.iter().flat_map(|door| door.tiles.clone());
    let keys = level.keys.iter().map(|key| key.at);
    let switches = level.switches.iter().map(|switch| switch.at);
    for at in doors.chain(keys).chain(switches).chain([level.start, level.exit]) {
        assert!(furnished.is_walkable(at) && !taken.contains(&at), "{at}\n{}", furnished.to_text());
    }
    let is_walled_in = |problem: &mazewright::Problem| {
        matches!(problem.kind, mazewright::ProblemKind::FloorUnreachable(1..=3))
    };
    furnished.grounds = Default::default();
    let problems = furnished.verify();
    assert!(problems.iter().all(is_walled_in), "{problems:?}\n{}", furnished.to_text());
}

#[test]
fn nothing_that_matters_is_in_or_behind_furniture() {
    let passage =
        template(&["###########", "#...#####.#", "+...ppppp.+", "#...#####.#", "###########"]);
    let mut poses = std::collections::BTreeSet::new();
    for (width, locks, loop_chance) in [(1, 3, 0.0), (1, 6, 0.4), (2, 2, 0.0), (1, 0, 0.0)] {
        let mut templates = vec![RoomTemplate { min_count: 7, ..cellar() }];
        templates.extend((width == 1).then(|| RoomTemplate { min_count: 4, ..passage.clone() }));
        let mut dungeon = Dungeon {
            width: 110,
            height: 110,
            locks,
            loop_chance,
            plain_room_weight: 0.0,
            ..with(templates)
        };
        dungeon.common.corridor_width = width;
        for level in levels(dungeon.clone(), 40) {
            assert_clear_of_furniture(&level, &dungeon.templates);
            poses.extend(level.rooms.iter().map(|room| (room.template, room.turns, room.mirrored)));
        }
    }
    let count = |template| poses.iter().filter(|pose| pose.0 == Some(template)).count();
    assert_eq!([count(0), count(1)], [8, 1]);
}

#[test]
fn furniture_that_is_in_nothings_way_changes_nothing() {
    let bare = RoomTemplate { min_count: 3, ..hall() };
    let corner = Point::new(7, 5);
    let furnished = RoomTemplate { furniture: vec![corner], ..bare.clone() };
    let [before, after] =
        [bare, furnished].map(|hall| levels(Dungeon { locks: 2, ..with(vec![hall]) }, 60));
    let mut moved = 0;
    for (before, after) in before.iter().zip(&after) {
        let is_in_corner = |at| {
            before
                .rooms
                .iter()
                .any(|room| room.template.is_some() && posed(room, &hall(), corner) == at)
        };
        let was_buried = before.keys.iter().any(|key| is_in_corner(key.at));
        let after = &Level { grounds: Default::default(), ..after.clone() };
        assert_eq!(before != after, was_buried, "seed {}", before.seed);
        moved += usize::from(was_buried);
    }
    assert!(moved > 0);
}

#[test]
fn a_dungeons_hand_made_rooms_carry_their_templates_tags() {
    let library = RoomTemplate { min_count: 1, tags: vec!["library".into()], ..hall() };
    for room in with(vec![library]).generate().unwrap().rooms {
        assert_eq!(room.tags == ["library"], room.template.is_some());
    }
}
