//! Judges a level from its JSON alone, plainly. It uses nothing of the product, so a
//! fault would have to be made twice, in two different ways, to go unseen.

use serde_json::Value;

/// Column and row.
pub type Spot = (i64, i64);

const SIDES: [Spot; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const SIDES_AND_CORNERS: [Spot; 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A level file.
pub struct Solver {
    rows: Vec<Vec<u8>>,
    floor: Vec<Spot>,
    unwalked: Steps,
    start: Spot,
    exit: Spot,
    exit_key: Option<i64>,
    keys: Vec<(i64, Spot)>,
    doors: Vec<(i64, Vec<Spot>)>,
    markers: Vec<(String, Spot)>,
}

const BLOCKED: u32 = u32::MAX;
const UNREACHED: u32 = u32::MAX - 1;

/// Steps from one spot to every other, row after row, with a blocked border all round.
#[derive(Clone)]
struct Steps {
    columns: i64,
    counts: Vec<u32>,
}

impl Steps {
    fn unwalked(rows: &[Vec<u8>]) -> Self {
        let columns = rows[0].len() + 2;
        let mut counts = vec![BLOCKED; columns * (rows.len() + 2)];
        for (y, row) in rows.iter().enumerate() {
            for (count, &sign) in counts[(y + 1) * columns + 1..].iter_mut().zip(row) {
                *count = if sign == b'.' { UNREACHED } else { BLOCKED };
            }
        }
        Self { columns: columns as i64, counts }
    }

    fn index(&self, (x, y): Spot) -> Option<usize> {
        let index = (y + 1) * self.columns + x + 1;
        let is_inside = (0..self.columns - 2).contains(&x) && y >= 0;
        (is_inside && index < self.counts.len() as i64).then_some(index as usize)
    }

    fn to(&self, spot: Spot) -> Option<u32> {
        Some(self.counts[self.index(spot)?]).filter(|&count| count < UNREACHED)
    }
}

impl Solver {
    /// Reads format 1.
    pub fn new(json: &str) -> Self {
        let file: Value = serde_json::from_str(json).unwrap();
        let spot = |value: &Value| (value[0].as_i64().unwrap(), value[1].as_i64().unwrap());
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let door = |door: &Value| {
            (door["key"].as_i64().unwrap(), list(&door["tiles"]).map(spot).collect())
        };
        let rows: Vec<_> = list(&file["tiles"]).map(|row| text(row).into_bytes()).collect();
        let mut floor = Vec::new();
        for (y, row) in (0..).zip(&rows) {
            floor.extend((0..).zip(row).filter(|tile| *tile.1 == b'.').map(|(x, _)| (x, y)));
        }
        Self {
            unwalked: Steps::unwalked(&rows),
            rows,
            floor,
            start: spot(&file["start"]),
            exit: spot(&file["exit"]),
            exit_key: file["exit_key"].as_i64(),
            keys: list(&file["keys"])
                .map(|key| (key["id"].as_i64().unwrap(), spot(&key["at"])))
                .collect(),
            doors: list(&file["doors"]).map(door).collect(),
            markers: list(&file["markers"])
                .map(|mark| (text(&mark["kind"]), spot(&mark["at"])))
                .collect(),
        }
    }

    /// The rules of a sound level.
    pub fn sound(&self) -> Result<(), String> {
        let things = (self.keys.iter().map(|key| key.1))
            .chain(self.doors.iter().flat_map(|door| door.1.clone()))
            .chain(self.markers.iter().map(|marker| marker.1));
        for spot in things.chain([self.start, self.exit]) {
            require(self.sign(spot) == b'.', "something is not on floor", spot)?;
        }
        for spot in self.floor() {
            let is_walled = SIDES.iter().all(|side| self.sign(moved(spot, *side)) != b' ');
            require(is_walled, "floor touches void", spot)?;
        }
        let (held, steps) = self.play(&[], 1);
        for spot in self.floor() {
            require(steps.to(spot).is_some(), "floor cannot be reached", spot)?;
        }
        require(
            self.exit_key.is_none_or(|key| held.contains(&key)),
            "no key for the exit",
            self.exit,
        )?;
        for (key, tiles) in &self.doors {
            let shut = self.door_tiles(|id| id == *key);
            let steps = self.walk(self.start, &shut, &SIDES_AND_CORNERS, 1);
            let hides = self.floor().any(|spot| steps.to(spot).is_none() && !shut.contains(&spot));
            require(hides, "a door shuts nothing off", tiles[0])?;
        }
        Ok(())
    }

    /// What `locks = count` promises: each door alone cuts the way to the exit, even
    /// diagonally, and its key is on no shortest way there.
    pub fn locked(&self, count: usize) -> Result<(), String> {
        require(self.doors.len() == count, "wrong number of doors", self.start)?;
        let [from_start, from_exit] =
            [self.start, self.exit].map(|from| self.walk(from, &[], &SIDES, 1));
        for (key, tiles) in &self.doors {
            let around = self.walk(self.start, tiles, &SIDES_AND_CORNERS, 1);
            require(around.to(self.exit).is_none(), "a door can be bypassed", tiles[0])?;
            let at = self.keys.iter().find(|found| found.0 == *key).unwrap().1;
            let by_key = from_start.to(at).unwrap() + from_exit.to(at).unwrap();
            require(Some(by_key) > from_start.to(self.exit), "a key is on the direct route", at)?;
        }
        Ok(())
    }

    /// Whether a body `width` tiles across can touch every floor tile.
    pub fn wide(&self, width: i64) -> Result<(), String> {
        let steps = self.walk(self.start, &[], &SIDES, width);
        self.floor().try_for_each(|spot| {
            require(corners_over(spot, width).any(|at| steps.to(at).is_some()), "too narrow", spot)
        })
    }

    /// Whether the level can be won with chests as obstacles, by a body `width` tiles across,
    /// and chests hide no floor from a body of one tile.
    pub fn passable(&self, width: i64) -> Result<(), String> {
        let is_chest = |marker: &&(String, Spot)| ["chest", "mimic"].contains(&marker.0.as_str());
        let chests: Vec<Spot> = self.markers.iter().filter(is_chest).map(|chest| chest.1).collect();
        let (_, steps) = self.play(&chests, 1);
        for spot in self.floor().filter(|spot| !chests.contains(spot)) {
            require(steps.to(spot).is_some(), "a chest hides floor", spot)?;
        }
        let (held, steps) = self.play(&chests, width);
        require(held.len() == self.keys.len(), "a chest blocks the way to a key", self.start)?;
        let leaves = self.start == self.exit || comes_beside(&steps, self.exit, width);
        require(leaves, "a chest blocks the way out", self.exit)
    }

    /// Walks, takes every key in reach, and walks again until there is nothing new.
    fn play(&self, obstacles: &[Spot], width: i64) -> (Vec<i64>, Steps) {
        let mut held = Vec::new();
        loop {
            let shut = [obstacles, &self.door_tiles(|key| !held.contains(&key))].concat();
            let steps = self.walk(self.start, &shut, &SIDES, width);
            let is_in_reach = |at: Spot| match obstacles.contains(&at) {
                true => comes_beside(&steps, at, width),
                false => corners_over(at, width).any(|corner| steps.to(corner).is_some()),
            };
            let found = self.keys.iter().filter(|key| is_in_reach(key.1) && !held.contains(&key.0));
            let found: Vec<i64> = found.map(|key| key.0).collect();
            if found.is_empty() {
                return (held, steps);
            }
            held.extend(found);
        }
    }

    /// Moves the top left tile of a square body, starting wherever it covers `from`.
    fn walk(&self, from: Spot, shut: &[Spot], moves: &[Spot], width: i64) -> Steps {
        let mut steps = self.unwalked.clone();
        for &spot in shut {
            steps.counts[self.unwalked.index(spot).unwrap()] = BLOCKED;
        }
        // The body fits where it is not blocked there, nor further right or down.
        for ahead in (1..width).flat_map(|_| [1, steps.columns as usize]) {
            for index in 0..steps.counts.len() - ahead {
                steps.counts[index] = steps.counts[index].max(steps.counts[index + ahead]);
            }
        }
        let mut queue: Vec<usize> =
            corners_over(from, width).filter_map(|at| steps.index(at)).collect();
        queue.retain(|&index| steps.counts[index] == UNREACHED);
        queue.iter().for_each(|&index| steps.counts[index] = 0);
        let mut done = 0;
        while let Some(&index) = queue.get(done) {
            for (right, down) in moves {
                let next = (index as i64 + down * steps.columns + right) as usize;
                if steps.counts[next] == UNREACHED {
                    steps.counts[next] = steps.counts[index] + 1;
                    queue.push(next);
                }
            }
            done += 1;
        }
        steps
    }

    fn door_tiles(&self, is_shut: impl Fn(i64) -> bool) -> Vec<Spot> {
        self.doors.iter().filter(|door| is_shut(door.0)).flat_map(|door| door.1.clone()).collect()
    }

    fn floor(&self) -> impl Iterator<Item = Spot> {
        self.floor.iter().copied()
    }

    fn sign(&self, (x, y): Spot) -> u8 {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(b' ')
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

fn moved(spot: Spot, by: Spot) -> Spot {
    (spot.0 + by.0, spot.1 + by.1)
}

/// The top left tiles of all squares that cover `spot`.
fn corners_over((x, y): Spot, width: i64) -> impl Iterator<Item = Spot> {
    (0..width).flat_map(move |up| (0..width).map(move |left| (x - left, y - up)))
}

fn comes_beside(steps: &Steps, spot: Spot, width: i64) -> bool {
    let mut corners = SIDES.iter().flat_map(|side| corners_over(moved(spot, *side), width));
    corners.any(|corner| steps.to(corner).is_some())
}

fn require(holds: bool, fault: &str, spot: Spot) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("{fault} at {spot:?}")) }
}
