use godot::prelude::*;
use mazewright::{Mission, MissionCrossing, MissionProblem};

/// One reason why a `MazewrightMission` is not sound.
#[derive(GodotClass, Default)]
#[class(init, tool, base = RefCounted)]
pub struct MazewrightMissionProblem {
    /// A name to match on: `invalid`, `unwinnable`, `trap`, `room_unreachable`, `door_stays_shut`,
    /// `no_proof` or `links_cross`.
    #[var(no_set)]
    kind: StringName,
    /// What is wrong, in words.
    #[var(no_set)]
    message: GString,
    /// The indices of the rooms at fault. For a trap, the room where the player is left.
    #[var(no_set)]
    rooms: PackedInt32Array,
    /// The indices of the links at fault. For a trap, the one that was a mistake to cross.
    #[var(no_set)]
    links: PackedInt32Array,
    /// For a trap, the fewest moves from the start that get a player stuck, in words.
    #[var(no_set)]
    moves: PackedStringArray,
    /// The index of the room where each move ends.
    #[var(no_set)]
    move_rooms: PackedInt32Array,
    /// The indices of the links that those moves cross.
    #[var(no_set)]
    crossed_links: PackedInt32Array,
}

impl MazewrightMissionProblem {
    pub fn all_of(mission: Result<Mission, String>) -> Array<Gd<Self>> {
        let problems = match mission {
            Ok(mission) => Self::find(&mission),
            Err(reason) => vec![Self::new("invalid", &reason)],
        };
        problems.into_iter().map(Gd::from_object).collect()
    }

    fn find(mission: &Mission) -> Vec<Self> {
        for (end, name) in [("start", &mission.start), ("exit", &mission.exit)] {
            if name.trim().is_empty() {
                return vec![Self::new("invalid", &format!("no room has the {end} yet"))];
            }
        }
        let mut problems: Vec<Self> = mission.verify().iter().map(Self::of).collect();
        match mission.crossing() {
            Ok(crossing) => problems.extend(crossing.as_ref().map(Self::of_crossing)),
            Err(error) if problems.is_empty() => {
                problems.push(Self::new("invalid", &error.to_string()))
            }
            Err(_) => {}
        }
        problems
    }

    fn new(kind: &str, message: &str) -> Self {
        Self { kind: kind.into(), message: message.into(), ..Self::default() }
    }

    fn of(MissionProblem { kind, statement, room, link, moves }: &MissionProblem) -> Self {
        Self {
            rooms: indices(*room),
            links: indices(*link),
            moves: moves.iter().map(|step| GString::from(&step.text)).collect(),
            move_rooms: indices(moves.iter().map(|step| step.room)),
            crossed_links: indices(moves.iter().filter_map(|step| step.link)),
            ..Self::new(kind, statement)
        }
    }

    fn of_crossing(crossing: &MissionCrossing) -> Self {
        let links = indices(crossing.links.iter().copied());
        Self { links, ..Self::new("links_cross", &crossing.to_string()) }
    }
}

fn indices(list: impl IntoIterator<Item = usize>) -> PackedInt32Array {
    list.into_iter().map(|index| index as i32).collect()
}
