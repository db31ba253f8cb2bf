//! Hand-made rooms in a mission.

use std::collections::BTreeSet;

use mazewright::{Generator, Level, Mission, MissionDungeon, Point, RoomRole, RoomTemplate};

use crate::levels;
use crate::templates::{assert_clear_of_furniture, cellar, posed, template};

fn with(templates: Vec<RoomTemplate>) -> MissionDungeon {
    let mission = Mission::from_json(
        r#"{"format": 1, "start": "gate", "exit": "throne", "rooms": [
            {"name": "gate"},
            {"name": "hall", "tags": ["fight"], "keys": ["brass"]},
            {"name": "yard", "tags": ["fight"]},
            {"name": "study", "tags": ["rest"], "keys": ["big", "iron"]},
            {"name": "hoard", "tags": ["treasure"]},
            {"name": "throne", "tags": ["boss"]}], "links": [
            {"from": "gate", "to": "hall"}, {"from": "hall", "to": "yard"}, {"from": "yard", "to": "gate"},
            {"from": "hall", "to": "study", "key": "brass"}, {"from": "yard", "to": "hoard", "key": "iron"},
            {"from": "hall", "to": "throne", "key": "big"}]}"#,
    );
    MissionDungeon { mission: Some(mission.unwrap()), templates, ..MissionDungeon::default() }
}

fn tagged(tag: &str, template: RoomTemplate) -> RoomTemplate {
    RoomTemplate { tags: vec![tag.into()], ..template }
}

fn cell() -> RoomTemplate {
    template(&["#####", "#...#", "#...#", "#...#", "##+##"])
}

fn templates_of(level: &Level) -> Vec<Option<usize>> {
    level.rooms.iter().map(|room| room.template).collect()
}

#[test]
fn tags_choose_the_rooms_that_have_door_spots_enough() {
    // The hall has four links, and the cellar three door spots that its furniture leaves open.
    let dungeon =
        with(vec![tagged(" Boss", cell()), tagged("fight", cellar()), tagged("moat", cell())]);
    for level in levels(dungeon, 10) {
        assert_eq!(templates_of(&level), [None, None, Some(1), None, None, Some(0)]);
    }
}

#[test]
fn rooms_lie_in_every_allowed_pose_and_are_entered_at_door_spots() {
    let mut poses = BTreeSet::new();
    for width in [1, 2] {
        let mut dungeon = MissionDungeon {
            plain_room_weight: 0.0,
            ..with(vec![tagged("boss", cell()), cellar()])
        };
        dungeon.common.corridor_width = width;
        for level in levels(dungeon.clone(), 15) {
            assert_eq!(templates_of(&level), [Some(1), None, Some(1), Some(1), Some(1), Some(0)]);
            assert_clear_of_furniture(&level, &dungeon.templates);
            for room in &level.rooms {
                let Some(template) = room.template.map(|index| &dungeon.templates[index]) else {
                    continue;
                };
                poses.insert((room.template, room.turns, room.mirrored));
                let spots: Vec<_> =
                    template.door_spots.iter().map(|&at| posed(room, template, at)).collect();
                for at in room.rect.grown(1).points().filter(|&at| !room.rect.contains(at)) {
                    assert!(
                        !level.is_walkable(at)
                            || spots.iter().any(|spot| spot.steps_to(at) < width)
                    );
                }
            }
        }
    }
    assert_eq!(poses.len(), 1 + 8);
}

#[test]
fn an_even_doorway_opens_the_same_painted_tiles_in_every_pose() {
    let mut dungeon = with(vec![tagged("boss", cell())]);
    dungeon.templates[0].can_turn = true;
    dungeon.templates[0].can_mirror = true;
    dungeon.common.corridor_width = 2;
    let mut poses = BTreeSet::new();
    for level in levels(dungeon.clone(), 20) {
        let room = &level.rooms[5];
        let is_open = |x| level.is_walkable(posed(room, &dungeon.templates[0], Point::new(x, 4)));
        assert_eq!([1, 2, 3].map(is_open), [false, true, true]);
        poses.insert((room.turns, room.mirrored));
    }
    assert!(poses.len() >= 4, "{poses:?}");
}

#[test]
fn roles_and_counts_are_kept() {
    let start = RoomTemplate { role: RoomRole::Start, ..cellar() };
    let counted = RoomTemplate { min_count: 2, max_count: 2, ..cell() };
    let dungeon = with(vec![start, counted, tagged("boss", cell())]);
    for level in levels(dungeon, 10) {
        assert_eq!(templates_of(&level), [Some(0), None, None, Some(1), Some(1), Some(2)]);
    }
}

#[test]
fn a_template_that_must_appear_and_cannot_is_refused_by_name() {
    let faults = [
        (
            RoomTemplate { role: RoomRole::Start, ..cell() },
            r#""hall" cannot be the room "gate", which needs 2 door spots"#,
        ),
        (RoomTemplate { role: RoomRole::Exit, ..tagged("rest", cell()) }, "has none of its tags"),
        (
            RoomTemplate { min_count: 1, ..tagged("moat", cell()) },
            r#"0 of the mission's rooms are left that have one of the tags ["moat"]"#,
        ),
        (RoomTemplate { min_count: 4, ..cell() }, "min_count of 4, but 3"),
        (template(&["###", "#.#", "###"]), "has no door spot"),
    ];
    for (template, expected) in faults {
        let message = with(vec![template]).generate().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
