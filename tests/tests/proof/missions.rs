use mazewright::{Gate, Link, Mission, MissionRoom};

const SAMPLE: &str = include_str!("../../fixtures/mission-format-1.json");

fn edited(from: &str, to: &str) -> Result<Mission, String> {
    assert!(SAMPLE.contains(from), "{from}");
    Mission::from_json(&SAMPLE.replacen(from, to, 1)).map_err(|error| error.to_string())
}

fn problems(from: &str, to: &str) -> Vec<String> {
    edited(from, to).unwrap().verify().iter().map(ToString::to_string).collect()
}

/// A hub with `count` rooms around it, each behind the gate that `spoke` gives. The last room is
/// the exit.
fn hub(count: usize, spoke: impl Fn(usize, &mut MissionRoom) -> Gate<String>) -> Mission {
    let mut mission =
        Mission { start: "hub".into(), exit: (count - 1).to_string(), ..Mission::default() };
    mission.rooms.push(MissionRoom::new("hub"));
    for index in 0..count {
        let gate = spoke(index, &mut mission.rooms[0]);
        mission.rooms.push(MissionRoom::new(index.to_string()));
        mission.links.push(Link::new("hub", index.to_string(), Some(gate)));
    }
    mission
}

#[test]
fn the_format_1_fixture_opens_whole_and_is_sound() {
    let mission = Mission::from_json(SAMPLE).unwrap();
    assert_eq!(mission.verify(), []);
    assert_eq!((mission.rooms.len(), mission.links.len()), (6, 6));
    assert_eq!(mission.rooms[2].size, Some([5, 4].into()));
    assert_eq!(mission.links[2].gate, Some(Gate::Switch { switch: "red".into(), open_when: true }));
    assert_eq!(mission.links[5].tags, ["grand"]);
    assert_eq!(Mission::from_json(&mission.to_json()), Ok(mission));
}

#[test]
fn a_trap_tells_the_fewest_moves_that_get_stuck() {
    assert_eq!(
        problems(r#""to": "hoard", "kind": "secret""#, r#""to": "hoard", "kind": "one_way""#),
        ["trap: the player can get stuck: go from gate to hall; take the key \"small\" in hall; \
          go from hall to crank, spending the key \"small\"; flip the switch \"red\" in crank; \
          go from crank to cellar; go from cellar to hoard, one way"]
    );
    assert_eq!(
        problems(
            r#""from": "cellar", "to": "hoard", "kind": "secret""#,
            r#""from": "gate", "to": "hoard", "key": "small""#
        ),
        ["trap: the player can get stuck: go from gate to hall; take the key \"small\" in hall; \
          go from hall to gate; go from gate to hoard, spending the key \"small\""]
    );
}

#[test]
fn a_way_that_needs_a_secret_is_unwinnable() {
    assert_eq!(
        problems(r#""to": "hall"}"#, r#""to": "hall", "kind": "secret"}"#),
        ["unwinnable: a player who finds no secret can never use the exit"]
    );
}

#[test]
fn a_file_as_people_type_it_reads_the_same() {
    let graph = Mission::from_json(SAMPLE).unwrap().graph();
    let edits = [
        SAMPLE.replace('\n', "\r\n\r\n"),
        format!("\u{feff}{SAMPLE}"),
        SAMPLE
            .replace(r#""to": "hall""#, r#""to": " Hall ""#)
            .replace(r#""key": "big""#, r#""key": "BIG""#),
        SAMPLE.replace("\"shortcut\"", "\"Shortcut \"").replace(", \"open_when\": true", ""),
        SAMPLE.replace("\"format\": 1", "\"format\": 1.0").replace("[5, 4]", "[5.0, 4.0]"),
    ];
    for text in edits {
        assert_eq!(Mission::from_json(&text).unwrap().graph(), graph, "{text}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        (r#""keys": ["big"]"#, r#""key": ["big"]"#, "unknown field `key`", 6),
        ("\"used_up\"", "\"usedup\"", "unknown field `usedup`", 1),
        ("\"open_when\"", "\"open_if\"", "unknown field `open_if`", 12),
        (r#""to": "hoard""#, r#""to": "horde""#, "no room is named \"horde\"", 14),
        (r#""exit": "throne""#, r#""exit": "trone""#, "no room is named \"trone\"", 1),
        (r#""key": "big""#, r#""key": "bog""#, "no room holds the key \"bog\"", 15),
        (r#"["small"],"#, r#"["smal"],"#, "no room holds the key \"smal\"", 1),
        (r#""switch": "red""#, r#""switch": "blue""#, "no room has the switch \"blue\"", 12),
        ("\"shortcut\"", "\"short\"", "\"short\" is not one of lock, one_way", 13),
        ("\"secret\"", "\"secret\", \"key\": \"big\"", "`key` is for locks only", 14),
        ("\"kind\": \"switch\", ", "", "need the kind \"switch\"", 12),
        (r#"{"name": "hoard""#, r#"{"name": "Hall""#, "two rooms are named \"Hall\"", 7),
        (r#""to": "hall"}"#, r#""to": "gate"}"#, "must join two rooms", 10),
        ("[5, 4]", "[5, 0]", "the size of \"crank\"", 5),
        ("0.5", "1.0, \"tag\": []", "unknown field `tag`", 6),
        ("0.5", "5", "the intensity of \"cellar\"", 6),
        (r#"{"name": "gate"}"#, r#"{"name": "gate", "name": "yard"}"#, "duplicate field `name`", 3),
    ];
    for (from, to, expected, line) in mistakes {
        let message = edited(from, to).unwrap_err();
        let has_line = [':', ' '].iter().any(|end| message.contains(&format!("line {line}{end}")));
        assert!(message.contains(expected) && has_line, "{message}");
    }
    assert!(edited("\"format\": 1", "\"format\": 2").unwrap_err().contains("newer"));
    assert!(Mission::from_json(&SAMPLE[..200]).unwrap_err().to_string().contains("cut short"));
}

#[test]
fn an_invalid_mission_is_a_problem_at_its_link() {
    let mut mission = Mission::from_json(SAMPLE).unwrap();
    mission.rooms[3].keys.clear();
    let problem = &mission.verify()[0];
    assert_eq!((problem.kind, problem.link), ("invalid", Some(5)));
}

#[test]
fn thousands_of_kept_keys_are_proved() {
    let mission = hub(4000, |index, hub| {
        hub.keys.push(index.to_string());
        Gate::Lock { key: index.to_string() }
    });
    assert_eq!(mission.verify(), []);
}

#[test]
fn past_the_limit_there_is_no_proof() {
    let small_keys = |count| Mission {
        used_up: vec!["small".into()],
        ..hub(count, |_, hub| {
            hub.keys.push("small".into());
            Gate::Lock { key: "small".into() }
        })
    };
    let switches = |count| {
        hub(count, |index, hub| {
            hub.switches.push(index.to_string());
            Gate::Switch { switch: index.to_string(), open_when: true }
        })
    };
    assert_eq!((small_keys(12).verify(), switches(12).verify()), (vec![], vec![]));
    for mission in [small_keys(40), switches(40), switches(65)] {
        assert_eq!(
            mission.verify().iter().map(|problem| problem.kind).collect::<Vec<_>>(),
            ["no_proof"]
        );
    }
}

#[test]
fn a_mission_past_the_limit_of_rooms_is_refused() {
    let error = hub(5000, |_, _| Gate::Secret).validate().unwrap_err();
    assert_eq!(error.to_string(), "rooms: 5001 rooms are past the limit of 4096");
}
