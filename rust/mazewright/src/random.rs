//! Seeded random numbers. Ranges and shuffles are written out here, on integers, because `rand` may
//! change its own between versions, and a seed must always give the same level.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::{Point, Rect, cancel};

/// What random numbers are for. Each purpose has its own sequence, so that asking for more chests,
/// say, moves no wall. Changing one of these values would change the level of every seed.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Layout = 0,
    Corridors = 1,
    Loops = 2,
    Ends = 3,
    Locks = 4,
    Chests = 5,
    Mimics = 6,
    Enemies = 7,
    Decoration = 8,
    Skyline = 9,
    Explorers = 10,
    Mission = 11,
    Shapes = 20,
    Templates = 21,
}

/// One try at a level: the user's seed, and how many tries came before.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub seed: i64,
    /// Counts levels that were sound but outside the range of difficulty.
    pub candidate: u32,
    /// Counts layouts of this candidate that could not be finished.
    pub redraws: u32,
    /// Counts tries after every ordinary one has found too few places for the locks.
    pub last_resort: u32,
}

impl Attempt {
    pub fn first(seed: i64) -> Self {
        Self { seed, candidate: 0, redraws: 0, last_resort: 0 }
    }

    pub fn stream(self, stream: Stream) -> Random {
        self.source(stream as u64, 0)
    }

    /// The numbers of the user's step with this name. They are independent of every [`Stream`].
    pub fn named_stream(self, name: &str) -> Random {
        // FNV-1a, since the standard library's hashes differ between systems.
        let stir = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        self.source(u64::MAX, name.bytes().fold(0xcbf2_9ce4_8422_2325, stir))
    }

    fn source(self, stream: u64, name: u64) -> Random {
        let mut key = [0; 32];
        key[24..].copy_from_slice(&name.to_le_bytes());
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8..12].copy_from_slice(&self.candidate.to_le_bytes());
        key[12..16].copy_from_slice(&self.redraws.to_le_bytes());
        let mut source = ChaCha8Rng::from_seed(key);
        source.set_stream(stream);
        Random(source)
    }
}

/// Random numbers that are the same on every system. See [`Draft::random`](crate::Draft::random).
///
/// ```
/// use mazewright::{Level, Rect};
///
/// let mut draft = Level::default().edit();
/// let random = draft.random();
/// assert!(random.below(6) < 6 && (1..=6).contains(&random.between(1, 6)));
/// assert!(random.fraction() < 1.0 && random.chance(1.0));
/// assert_ne!(random.bits(), random.bits());
/// assert_eq!(random.weighted(&[0.0, 2.0]), Some(1));
/// let room = Rect::new(2, 2, 5, 4);
/// assert!(room.contains(random.point_in(room)));
///
/// let mut loot = vec!["sword", "shield", "ring"];
/// random.shuffle(&mut loot);
/// assert!(random.pick(&loot).is_some() && random.take(&mut loot).is_some());
/// assert_eq!(loot.len(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// Sixty-four bits.
    pub fn bits(&mut self) -> u64 {
        cancel::check();
        self.0.next_u64()
    }

    pub(crate) fn fill(&mut self, bytes: &mut [u8]) {
        cancel::check();
        self.0.fill_bytes(bytes);
    }

    /// A number from 0 up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        let count = u128::from(low.abs_diff(high)) + 1;
        low.min(high).wrapping_add(((u128::from(self.bits()) * count) >> 64) as i32)
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// True with this probability, from 0 to 1.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// A tile of `rect`, which must hold one.
    pub fn point_in(&mut self, rect: Rect) -> Point {
        let x = self.between(rect.x, rect.right() - 1);
        Point::new(x, self.between(rect.y, rect.bottom() - 1))
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Removes one item and returns it.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// An index chosen in proportion to its weight, or `None` if every weight is 0.
    pub fn weighted(&mut self, weights: &[f64]) -> Option<usize> {
        let mut left = self.fraction() * weights.iter().sum::<f64>();
        weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        })
    }
}

/// A number that depends only on the seed and the tile, for looks that are asked for in any order.
pub(crate) fn tile_noise(seed: i64, point: Point) -> u32 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let stir = |state: u64, value: u64| {
        let product = (state ^ value).wrapping_mul(GOLDEN_RATIO);
        product ^ product >> 29
    };
    ([seed as u64, point.x as u64, point.y as u64, 1].into_iter().fold(1, stir) >> 32) as u32
}
