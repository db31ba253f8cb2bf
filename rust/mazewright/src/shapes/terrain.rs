use std::fmt;

use super::Mask;

/// The neighbours that a tile is joined to: bit `n` stands for `Pattern::NEIGHBORS[n]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(pub u8);

const SIDES: u8 = 0b0101_0101;

impl Pattern {
    /// Offset and name of each neighbour, clockwise from the right.
    pub const NEIGHBORS: [([i32; 2], &str); 8] = [
        ([1, 0], "right"),
        ([1, 1], "bottom right"),
        ([0, 1], "bottom"),
        ([-1, 1], "bottom left"),
        ([-1, 0], "left"),
        ([-1, -1], "top left"),
        ([0, -1], "top"),
        ([1, -1], "top right"),
    ];

    /// How a tile joins the rest of `mask`. A corner counts only with both of its sides.
    pub fn at(mask: &Mask, x: i32, y: i32) -> Self {
        let mut bits = 0u8;
        for (bit, ([dx, dy], _)) in Self::NEIGHBORS.into_iter().enumerate() {
            bits |= u8::from(mask.has(x + dx, y + dy)) << bit;
        }
        Self(bits & (SIDES | bits.rotate_left(1) & bits.rotate_right(1)))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let joined = (0..8).filter(|bit| self.0 >> bit & 1 == 1).map(|bit| Self::NEIGHBORS[bit].1);
        match self.0 {
            0 => write!(formatter, "no neighbour"),
            _ => write!(formatter, "{}", joined.collect::<Vec<_>>().join(" + ")),
        }
    }
}

/// Which neighbours a terrain's pieces tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matching {
    /// 16 pieces, by the four sides.
    Sides,
    /// 16 pieces, by the four corners.
    Corners,
    /// 47 pieces.
    CornersAndSides,
}

impl Matching {
    /// The part of `pattern` that this kind of matching sees.
    pub fn keep(self, pattern: Pattern) -> Pattern {
        match self {
            Self::Sides => Pattern(pattern.0 & SIDES),
            Self::Corners => Pattern(pattern.0 & !SIDES),
            Self::CornersAndSides => pattern,
        }
    }
}

/// One tile of a tile set.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// The caller's number for it.
    pub id: u32,
    /// The neighbours that it is drawn to join.
    pub pattern: Pattern,
    /// How often it is picked among pieces of the same pattern.
    pub weight: f32,
}

/// Picks the piece of a tile set that fits each tile.
#[derive(Clone, Debug)]
pub struct Terrain {
    matching: Matching,
    /// Pieces of one pattern each.
    variants: Vec<Vec<Piece>>,
    /// For each pattern, the index of the variants that come closest.
    closest: Vec<usize>,
}

impl Terrain {
    /// `None` if there are no pieces.
    pub fn new(matching: Matching, mut pieces: Vec<Piece>) -> Option<Self> {
        for piece in &mut pieces {
            piece.pattern = matching.keep(piece.pattern);
            piece.weight = piece.weight.max(0.0);
        }
        pieces.sort_by_key(|piece| piece.pattern);
        let variants: Vec<_> =
            pieces.chunk_by(|a, b| a.pattern == b.pattern).map(Vec::from).collect();
        let closest_to = |wanted| {
            (0..variants.len()).min_by_key(|&index| {
                let wrong = variants[index][0].pattern.0 ^ matching.keep(Pattern(wanted)).0;
                // A wrong side shows far more than a wrong corner.
                ((wrong & SIDES).count_ones(), wrong.count_ones())
            })
        };
        let closest = (0..=u8::MAX).map(closest_to).collect::<Option<_>>()?;
        Some(Self { matching, variants, closest })
    }

    /// The id of the piece for the tile at `(x, y)`, or of the closest if none fits.
    pub fn pick(&self, pattern: Pattern, seed: u64, x: i32, y: i32) -> u32 {
        let variants = self.closest_to(pattern);
        let share = (scramble(seed, x, y) >> 40) as f32 / (1 << 24) as f32;
        let mut left = share * variants.iter().map(|piece| piece.weight).sum::<f32>();
        let picked = variants.iter().find(|piece| {
            left -= piece.weight;
            left < 0.0
        });
        picked.unwrap_or(&variants[0]).id
    }

    /// The piece that `pattern` needs, if it is missing. A terrain of one pattern is plain ground
    /// that fits everywhere.
    pub fn missing(&self, pattern: Pattern) -> Option<Pattern> {
        let wanted = self.matching.keep(pattern);
        (self.variants.len() > 1 && self.closest_to(pattern)[0].pattern != wanted).then_some(wanted)
    }

    fn closest_to(&self, pattern: Pattern) -> &[Piece] {
        &self.variants[self.closest[usize::from(pattern.0)]]
    }
}

/// A number from the place alone, so that editing one tile changes no other tile's variant.
pub(super) fn scramble(seed: u64, x: i32, y: i32) -> u64 {
    let mix = |value: u64| {
        let product = value.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 29
    };
    mix(mix(mix(mix(seed) ^ x as u64) ^ y as u64))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn piece(id: u32, pattern: u8, weight: f32) -> Piece {
        Piece { id, pattern: Pattern(pattern), weight }
    }

    #[test]
    fn there_are_47_patterns_and_16_of_sides_or_corners() {
        let mask = Mask::noise(200, 5, 1);
        let count = |matching: Matching| {
            let patterns = (0..40_000).map(|index| Pattern::at(&mask, index % 200, index / 200));
            patterns.map(|pattern| matching.keep(pattern)).collect::<BTreeSet<_>>().len()
        };
        assert_eq!(count(Matching::CornersAndSides), 47);
        assert_eq!(count(Matching::Sides), 16);
        assert_eq!(count(Matching::Corners), 16);
    }

    #[test]
    fn a_corner_needs_both_its_sides() {
        let mask = Mask::drawn(&["#.#", ".##", ".##"], b'#');
        assert_eq!(Pattern::at(&mask, 1, 1).to_string(), "right + bottom right + bottom");
    }

    #[test]
    fn a_missing_piece_is_named_and_the_closest_stands_in() {
        let pieces = vec![piece(7, 0b0101, 1.0), piece(8, 0b0001, 1.0)];
        let terrain = Terrain::new(Matching::CornersAndSides, pieces).unwrap();
        assert_eq!(terrain.missing(Pattern(0b0101)), None);
        assert_eq!(terrain.missing(Pattern(0b0111)), Some(Pattern(0b0111)));
        assert_eq!(terrain.pick(Pattern(0b0111), 0, 0, 0), 7);
    }

    #[test]
    fn variants_follow_their_weights_and_the_seed() {
        let pieces = vec![piece(0, 0, 0.0), piece(1, 0, 3.0), piece(2, 0, 1.0)];
        let terrain = Terrain::new(Matching::Sides, pieces).unwrap();
        let picks = |seed| -> Vec<u32> {
            (0..10_000).map(|at| terrain.pick(Pattern(5), seed, at % 100, at / 100)).collect()
        };
        let count = |id| picks(1).iter().filter(|&&picked| picked == id).count();
        assert_eq!(count(0), 0);
        assert!((2300..2700).contains(&count(2)));
        assert_ne!(picks(1), picks(2));
        assert_eq!(terrain.missing(Pattern(5)), None);
    }
}
