use mazewright::{Dungeon, Generator, Grid, Level, Point, RoomRole, RoomTemplate, Tile};

use crate::{judge, levels, total};

/// `+` is a door spot.
fn template(rows: &[&str]) -> RoomTemplate {
    let sign = |at: Point| rows[at.y as usize].as_bytes()[at.x as usize] as char;
    let tile = |at| Tile::from_symbol(sign(at)).unwrap_or(Tile::Floor);
    let tiles = Grid::from_fn(rows[0].len() as i32, rows.len() as i32, tile);
    let door_spots = tiles.bounds().points().filter(|&at| sign(at) == '+').collect();
    let role = RoomRole::Any;
    RoomTemplate {
        name: "hall".into(),
        tiles,
        door_spots,
        weight: 1.0,
        min_count: 0,
        max_count: 99,
        role,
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
