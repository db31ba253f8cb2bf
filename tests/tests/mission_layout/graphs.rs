//! Planar graphs as missions with no gates.

use mazewright::{Link, Mission, MissionRoom};

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

pub type Pairs = Vec<(usize, usize)>;

pub fn mission(pairs: &[(usize, usize)]) -> Mission {
    let last = pairs.iter().map(|&(from, to)| from.max(to)).max().unwrap_or(0);
    Mission {
        start: "0".into(),
        exit: last.to_string(),
        rooms: (0..=last).map(|room| MissionRoom::new(room.to_string())).collect(),
        links: pairs
            .iter()
            .map(|(from, to)| Link::new(from.to_string(), to.to_string(), None))
            .collect(),
        ..Mission::default()
    }
}

pub fn chain(rooms: usize) -> Pairs {
    (1..rooms).map(|room| (room - 1, room)).collect()
}

pub fn ring(rooms: usize) -> Pairs {
    (0..rooms).map(|room| (room, (room + 1) % rooms)).collect()
}

pub fn star(spokes: usize) -> Pairs {
    (0..spokes).map(|room| (spokes, room)).collect()
}

pub fn wheel(spokes: usize) -> Pairs {
    [ring(spokes), star(spokes)].concat()
}

pub fn complete(rooms: usize) -> Pairs {
    (0..rooms).flat_map(|to| (0..to).map(move |from| (from, to))).collect()
}

pub fn grid(width: usize, height: usize) -> Pairs {
    let across = (0..width * height).filter(|room| room % width > 0).map(|room| (room - 1, room));
    across.chain((width..width * height).map(|room| (room - width, room))).collect()
}

/// As many links as can be: rooms are put into triangles, and then links are flipped.
pub fn triangulation(rooms: usize, dice: &mut Dice) -> Pairs {
    let mut faces = vec![[0, 1, 2], [2, 1, 0]];
    for room in 3..rooms {
        let [a, b, c] = faces.swap_remove(dice.below(faces.len()));
        faces.extend([[a, b, room], [b, c, room], [c, a, room]]);
    }
    let sides = |&[a, b, c]: &[usize; 3]| [(a, b), (b, c), (c, a)];
    for _ in 0..4 * rooms {
        let one = dice.below(faces.len());
        faces[one].rotate_left(dice.below(3));
        let [a, b, c] = faces[one];
        let other = faces.iter().position(|face| sides(face).contains(&(b, a))).unwrap();
        let d = faces[other].iter().sum::<usize>() - a - b;
        if c != d && !faces.iter().any(|face| sides(face).contains(&(c, d))) {
            (faces[one], faces[other]) = ([c, a, d], [d, b, c]);
        }
    }
    faces.iter().flat_map(sides).filter(|(from, to)| from < to).collect()
}

/// A random spanning tree of `pairs`, and `loops` more of them.
pub fn thinned(mut pairs: Pairs, mut loops: usize, dice: &mut Dice) -> Pairs {
    dice.shuffle(&mut pairs);
    let mut parts: Vec<usize> = (0..=pairs.len()).collect();
    pairs.retain(|&(from, to)| {
        let (one, other) = (parts[from], parts[to]);
        parts.iter_mut().filter(|part| **part == one).for_each(|part| *part = other);
        let is_kept = one != other || loops > 0;
        loops -= usize::from(one == other && is_kept);
        is_kept
    });
    pairs
}

/// As the dungeons of published games are: mostly a tree, with a loop for every six rooms or so.
pub fn dungeon(rooms: usize, dice: &mut Dice) -> Pairs {
    let whole = if dice.below(2) == 0 { grid(6, rooms / 6) } else { triangulation(rooms, dice) };
    thinned(whole, dice.below(rooms / 4), dice)
}
