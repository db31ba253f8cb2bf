//! Judges a mission or a level by trying every move in every state, from its JSON alone. It uses
//! nothing of the product, and has none of its short cuts.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

/// Where a player is, and what has been taken, opened and switched on.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct State {
    spot: usize,
    taken: BTreeSet<usize>,
    opened: BTreeSet<usize>,
    on: BTreeSet<String>,
}

/// A step to another spot, through gates: each an index, and whether it is crossed forward.
type Step = (usize, Vec<(usize, bool)>);

/// A mission's rooms or a level's tiles, as spots.
pub struct Naive {
    file: Value,
    start: usize,
    exit: usize,
    steps: Vec<Vec<Step>>,
    gates: Vec<Value>,
    keys: Vec<(String, usize)>,
    switches: Vec<(String, usize)>,
}

/// What trying everything found.
#[derive(Debug)]
pub struct Findings {
    /// The fewest moves to a state with no way out: 0 if it cannot be won at all.
    pub stuck_after: Option<usize>,
    /// The spots that nobody reaches.
    pub unreached: Vec<usize>,
    /// The gates that nobody crosses.
    pub uncrossed: Vec<usize>,
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

impl Naive {
    /// Reads a mission file.
    pub fn mission(json: &str) -> Self {
        let file: Value = serde_json::from_str(json).unwrap();
        let (rooms, gates) = (list(&file["rooms"]), list(&file["links"]));
        let room = |name: &Value| rooms.iter().position(|room| room["name"] == *name).unwrap();
        let mut steps = vec![Vec::new(); rooms.len()];
        for (index, link) in gates.iter().enumerate() {
            let (from, to) = (room(&link["from"]), room(&link["to"]));
            steps[from].push((to, vec![(index, true)]));
            steps[to].push((from, vec![(index, false)]));
        }
        let things = |field: &str| {
            let names = |spot: usize| {
                list(&rooms[spot][field]).into_iter().map(move |name| (name.to_string(), spot))
            };
            (0..rooms.len()).flat_map(names).collect()
        };
        let (keys, switches) = (things("keys"), things("switches"));
        Self {
            start: room(&file["start"]),
            exit: room(&file["exit"]),
            steps,
            gates,
            keys,
            switches,
            file,
        }
    }

    /// Reads a level file with no obstacles. Its spots are the floor tiles, in reading order.
    pub fn level(json: &str) -> Self {
        let file: Value = serde_json::from_str(json).unwrap();
        let mut tiles = Vec::new();
        for (y, row) in list(&file["tiles"]).iter().enumerate() {
            let floor = row.as_str().unwrap().match_indices('.');
            tiles.extend(floor.map(|(x, _)| [x as i64, y as i64]));
        }
        let tile = |at: &Value| [0, 1].map(|axis| at[axis].as_i64().unwrap());
        let spots: HashMap<[i64; 2], usize> = tiles.iter().copied().zip(0..).collect();
        let spot = |at: &Value| spots.get(&tile(at)).copied();
        let gates = list(&file["doors"]);
        let mut gate_tiles = HashMap::new();
        for (index, gate) in gates.iter().enumerate() {
            gate_tiles.extend(list(&gate["tiles"]).iter().map(|at| (tile(at), index)));
        }
        let gate_at = |at: &[i64; 2]| gate_tiles.get(at).copied();
        let step = |from: &[i64; 2], [x, y]: [i64; 2]| {
            let to = [from[0] + x, from[1] + y];
            let faces =
                |gate: usize, way: [i64; 2]| gates[gate]["facing"] == serde_json::json!(way);
            let left = gate_at(from).map(|gate| (gate, faces(gate, [x, y])));
            let entered = gate_at(&to).map(|gate| (gate, !faces(gate, [-x, -y])));
            let crossed = left.into_iter().chain(entered).filter(|_| gate_at(from) != gate_at(&to));
            Some((*spots.get(&to)?, crossed.collect()))
        };
        let sides = [[1, 0], [-1, 0], [0, 1], [0, -1]];
        let steps =
            tiles.iter().map(|from| sides.iter().filter_map(|&side| step(from, side)).collect());
        let things = |field: &str| {
            let thing = |thing: Value| (thing["id"].to_string(), spot(&thing["at"]).unwrap());
            list(&file[field]).into_iter().map(thing).collect()
        };
        let (start, exit) = (spot(&file["start"]).unwrap(), spot(&file["exit"]).unwrap());
        let (keys, switches, steps) = (things("keys"), things("switches"), steps.collect());
        Self { start, exit, steps, gates, keys, switches, file }
    }

    /// Tries everything.
    pub fn search(&self, finds_secrets: bool) -> Findings {
        let mut states = vec![(State { spot: self.start, ..State::default() }, 0)];
        let mut indices = HashMap::from([(states[0].0.clone(), 0)]);
        let mut sources = vec![Vec::new()];
        let mut crossed = BTreeSet::new();
        let mut at = 0;
        while let Some((state, moves)) = states.get(at).cloned() {
            for next in self.moves(&state, finds_secrets, &mut crossed) {
                let index = *indices.entry(next.clone()).or_insert(states.len());
                if index == states.len() {
                    states.push((next, moves + 1));
                    sources.push(Vec::new());
                }
                sources[index].push(at);
            }
            at += 1;
        }
        let mut wins = vec![false; states.len()];
        let mut stack: Vec<usize> =
            (0..states.len()).filter(|&at| self.leaves(&states[at].0)).collect();
        while let Some(at) = stack.pop() {
            if !std::mem::replace(&mut wins[at], true) {
                stack.extend(&sources[at]);
            }
        }
        let reached: BTreeSet<usize> = states.iter().map(|(state, _)| state.spot).collect();
        Findings {
            stuck_after: wins.iter().position(|wins| !wins).map(|at| states[at].1),
            unreached: (0..self.steps.len()).filter(|spot| !reached.contains(spot)).collect(),
            uncrossed: (0..self.gates.len()).filter(|gate| !crossed.contains(gate)).collect(),
        }
    }

    /// Whether walking over these spots wins, for a player who takes every key and makes these
    /// flips: each the index of a step, and a switch.
    pub fn wins_by(&self, spots: &[usize], flips: &[(usize, String)]) -> bool {
        let mut state = State { spot: self.start, ..State::default() };
        for (index, &spot) in spots.iter().enumerate() {
            if index > 0 {
                let step = self.steps[state.spot].iter().find(|step| step.0 == spot);
                let Some(next) = step.and_then(|step| self.after(&state, step, true)) else {
                    return false;
                };
                state = next;
            }
            state.taken.extend((0..self.keys.len()).filter(|&key| self.keys[key].1 == spot));
            for (_, switch) in flips.iter().filter(|flip| flip.0 == index) {
                assert!(self.switches.contains(&(switch.clone(), spot)), "no switch to flip here");
                state.on = &state.on ^ &BTreeSet::from([switch.clone()]);
            }
        }
        spots[0] == self.start && self.leaves(&state)
    }

    fn moves(
        &self,
        state: &State,
        finds_secrets: bool,
        crossed: &mut BTreeSet<usize>,
    ) -> Vec<State> {
        let mut moves = Vec::new();
        for key in (0..self.keys.len()).filter(|&key| self.keys[key].1 == state.spot) {
            moves.push(State { taken: &state.taken | &BTreeSet::from([key]), ..state.clone() });
        }
        for (switch, _) in self.switches.iter().filter(|switch| switch.1 == state.spot) {
            moves
                .push(State { on: &state.on ^ &BTreeSet::from([switch.clone()]), ..state.clone() });
        }
        for step in &self.steps[state.spot] {
            if let Some(next) = self.after(state, step, finds_secrets) {
                crossed.extend(step.1.iter().map(|&(gate, _)| gate));
                moves.push(next);
            }
        }
        moves
    }

    fn after(&self, state: &State, (spot, gates): &Step, finds_secrets: bool) -> Option<State> {
        let mut next = State { spot: *spot, ..state.clone() };
        for &(index, is_forward) in gates {
            let gate = &self.gates[index];
            let plain = if gate["key"].is_null() { "open" } else { "lock" };
            let kind = gate["kind"].as_str().unwrap_or(plain);
            let passes = match kind {
                _ if next.opened.contains(&index) => true,
                "lock" => self.holds(&next, &gate["key"]),
                "one_way" | "shortcut" => is_forward,
                "secret" => finds_secrets,
                "switch" => gate["open_when"] == next.on.contains(&gate["switch"].to_string()),
                _ => true,
            };
            passes.then_some(())?;
            if kind == "shortcut" || self.is_used_up(&gate["key"]) {
                next.opened.insert(index);
            }
        }
        Some(next)
    }

    fn is_used_up(&self, key: &Value) -> bool {
        self.file["used_up"].as_array().is_some_and(|keys| keys.contains(key))
    }

    fn holds(&self, state: &State, key: &Value) -> bool {
        let name = key.to_string();
        let taken = state.taken.iter().filter(|&&index| self.keys[index].0 == name).count();
        taken > state.opened.iter().filter(|&&gate| self.gates[gate]["key"] == *key).count()
    }

    fn leaves(&self, state: &State) -> bool {
        let key = &self.file["exit_key"];
        state.spot == self.exit && (key.is_null() || self.holds(state, key))
    }
}
