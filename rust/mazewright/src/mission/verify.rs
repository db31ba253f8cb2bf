//! The proof for a mission, in its designer's own names.

use std::fmt;

use super::{Mission, MissionFault, MissionGraph};
use crate::proof::{Chart, Move, Reach, Stuck};
use crate::{Crossing, Gate};

/// One reason why a mission is not sound.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissionProblem {
    /// A name that programs can match on: `invalid`, `unwinnable`, `trap`, `room_unreachable`,
    /// `door_stays_shut` or `no_proof`.
    pub kind: &'static str,
    /// What is wrong, without the moves.
    pub statement: String,
    /// The index of the room to look at. For a trap, where the player is left.
    pub room: Option<usize>,
    /// The index of the link to look at. For a trap, the one that was a mistake to cross.
    pub link: Option<usize>,
    /// For a trap, the fewest moves from the start that get stuck.
    pub moves: Vec<MissionMove>,
}

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissionMove {
    /// Such as `take the key "small" in hall`.
    pub text: String,
    /// The index of the room where the player then stands.
    pub room: usize,
    /// The index of the link that was crossed, if any.
    pub link: Option<usize>,
}

impl fmt::Display for MissionProblem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let moves: Vec<&str> = self.moves.iter().map(|step| step.text.as_str()).collect();
        let colon = if moves.is_empty() { "" } else { ": " };
        write!(formatter, "{}{colon}{}", self.statement, moves.join("; "))
    }
}

impl Mission {
    /// Every problem. With none, the mission is proved sound: whatever a player does, with secrets
    /// or without, the exit can still be used, and every room and link is reached in some state.
    ///
    /// ```
    /// use mazewright::{Gate, Link, Mission, MissionRoom};
    ///
    /// let mission = Mission {
    ///     start: "hall".into(),
    ///     exit: "pit".into(),
    ///     exit_key: Some("gold".into()),
    ///     rooms: vec![
    ///         MissionRoom { keys: vec!["gold".into()], ..MissionRoom::new("hall") },
    ///         MissionRoom::new("pit"),
    ///     ],
    ///     links: vec![Link::new("hall", "pit", Some(Gate::OneWay))],
    ///     ..Mission::default()
    /// };
    /// assert_eq!(
    ///     mission.verify()[0].to_string(),
    ///     "trap: the player can get stuck: go from hall to pit, one way",
    /// );
    /// ```
    pub fn verify(&self) -> Vec<MissionProblem> {
        let graph = match self.numbered() {
            Ok(graph) => graph,
            Err(fault) => return vec![invalid(fault)],
        };
        let verdict = match graph.chart().prove() {
            Ok(verdict) => verdict,
            Err(no_proof) => return vec![problem("no_proof", no_proof.to_string())],
        };
        let stuck = verdict.stuck.iter().map(|stuck| self.loss(&graph, stuck));
        stuck.chain(verdict.reach.iter().flat_map(|reach| self.unreached(&graph, reach))).collect()
    }

    fn loss(&self, graph: &MissionGraph, stuck: &Stuck) -> MissionProblem {
        let moves: Vec<MissionMove> =
            stuck.moves.iter().map(|&step| self.tell(graph, step)).collect();
        let (kind, room, link) = match moves.last() {
            Some(last) => ("trap", last.room, last.link),
            None => ("unwinnable", graph.exit, None),
        };
        MissionProblem { kind, statement: stuck.statement(), room: Some(room), link, moves }
    }

    fn tell(&self, graph: &MissionGraph, step: Move) -> MissionMove {
        let name = |room: usize| self.rooms[room].name.trim();
        let (text, room, link) = match step {
            Move::Take { key, place } => {
                let key = &graph.key_names[graph.keys[key].0 as usize];
                (format!("take the key {key:?} in {}", name(place)), place, None)
            }
            Move::Flip { switch, place } => {
                let switch = &graph.switch_names[switch as usize];
                (format!("flip the switch {switch:?} in {}", name(place)), place, None)
            }
            Move::Cross { edge, crossing } => {
                let how = match (crossing, graph.links[edge.link].gate) {
                    (Crossing::Spends(id), _) => {
                        format!(", spending the key {:?}", graph.key_names[id as usize])
                    }
                    (_, Some(Gate::OneWay)) => ", one way".into(),
                    (_, Some(Gate::Shortcut)) => " by the shortcut".into(),
                    (_, Some(Gate::Secret)) => " by the secret door".into(),
                    _ => String::new(),
                };
                let text = format!("go from {} to {}{how}", name(edge.from), name(edge.to));
                (text, edge.to, Some(edge.link))
            }
        };
        MissionMove { text, room, link }
    }

    fn unreached(&self, graph: &MissionGraph, reach: &Reach) -> Vec<MissionProblem> {
        let is_reached = |room| reach.places.contains(room);
        let doors =
            self.links.iter().zip(&graph.links).enumerate().filter_map(|(index, (link, ends))| {
                let is_met = is_reached(ends.from) || is_reached(ends.to);
                let gate = link.gate.as_ref().filter(|_| is_met && !reach.doors.contains(index))?;
                let statement =
                    format!("{gate} from {} to {} can never be passed", link.from, link.to);
                Some(MissionProblem { link: Some(index), ..problem("door_stays_shut", statement) })
            });
        let rooms = reach.places.zeroes().map(|room| {
            let statement = format!("the room {} cannot be reached", self.rooms[room].name);
            MissionProblem { room: Some(room), ..problem("room_unreachable", statement) }
        });
        doors.chain(rooms).collect()
    }
}

fn problem(kind: &'static str, statement: String) -> MissionProblem {
    MissionProblem { kind, statement, ..MissionProblem::default() }
}

fn invalid(MissionFault { field, item, reason }: MissionFault) -> MissionProblem {
    let index_in = |list| item.map(|(index, _)| index).filter(|_| field == list);
    let (room, link) = (index_in("rooms"), index_in("links"));
    MissionProblem { room, link, ..problem("invalid", format!("{field}: {reason}")) }
}

impl MissionGraph {
    fn chart(&self) -> Chart {
        let gates: Vec<Option<Gate>> = self.links.iter().map(|link| link.gate).collect();
        let ids = self.keys.iter().map(|&(id, _)| id).collect();
        let mut chart = Chart::new(&gates, ids, &self.used_up);
        (chart.start, chart.exit, chart.exit_key) = (self.start, self.exit, self.exit_key);
        chart.places.resize_with(self.rooms, Default::default);
        for (index, link) in self.links.iter().enumerate() {
            chart.link(link.from, link.to, index);
        }
        for (key, &(_, room)) in self.keys.iter().enumerate() {
            chart.places[room].keys.push(key);
        }
        for &(id, room) in &self.switches {
            chart.places[room].switches.push(id);
        }
        chart
    }
}
