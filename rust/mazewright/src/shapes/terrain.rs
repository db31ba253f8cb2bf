use std::collections::BTreeSet;
use std::fmt;

use crate::Point;

/// The neighbours that a tile is joined to: bit `n` stands for `Pattern::NEIGHBORS[n]`.
///
/// ```
/// use mazewright::shapes::{Matching, Pattern};
///
/// // Joined to the right, and to the corner below that.
/// let pattern = Pattern::of(|neighbor| neighbor < 2);
/// assert_eq!(pattern.without_bare_corners(), Pattern(1));
/// assert_eq!(Matching::Sides.keep(pattern), Pattern(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// The neighbours, by their bit, for which `joins` is true.
    pub fn of(joins: impl Fn(usize) -> bool) -> Self {
        Self((0..8).map(|bit| u8::from(joins(bit)) << bit).sum())
    }

    /// A corner counts only with both of its sides.
    pub fn without_bare_corners(self) -> Self {
        Self(self.0 & (SIDES | self.0.rotate_left(1) & self.0.rotate_right(1)))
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

/// The terrain, by the caller's number for it, towards each of [`Pattern::NEIGHBORS`].
pub type Peers = [Option<u32>; 8];

/// One tile of a tile set.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// The caller's number for it.
    pub id: u32,
    /// What it is drawn to lie beside. Its own terrain means that it joins that neighbour.
    pub peers: Peers,
    /// How often it is picked among pieces that fit as well.
    pub weight: f32,
}

/// The pieces of a tile set that show one kind of tile.
#[derive(Clone, Debug)]
pub struct Terrain {
    pub(super) number: u32,
    pub(super) matching: Matching,
    pieces: Vec<(Pattern, Piece)>,
    /// What its pieces show an edge towards: other terrains, or nothing in particular.
    pub(super) borders: BTreeSet<Option<u32>>,
}

/// What is asked of a piece.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub pattern: Pattern,
    /// The terrains that are there.
    pub around: Peers,
    /// An edge that was drawn against one of these will do beside anything.
    pub usual: [Option<u32>; 2],
    /// Whether an edge that was drawn against an absent terrain is better than no edge.
    pub needs_edges: bool,
}

/// The pieces that fit a place equally well.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    variants: Vec<Piece>,
    /// The piece that was needed, if these only stand in for it.
    pub missing: Option<Pattern>,
}

impl Terrain {
    /// `number` is what the pieces' peers call this terrain. `None` if there are no pieces.
    pub fn new(number: u32, matching: Matching, pieces: Vec<Piece>) -> Option<Self> {
        let seen = matching.keep(Pattern(u8::MAX)).0;
        let read = |piece: Piece| {
            let peers =
                std::array::from_fn(|bit| piece.peers[bit].filter(|_| seen >> bit & 1 == 1));
            let pattern = Pattern::of(|bit| peers[bit] == Some(number));
            (pattern, Piece { peers, weight: piece.weight.max(0.0), ..piece })
        };
        let pieces: Vec<_> = pieces.into_iter().map(read).collect();
        let peers = pieces.iter().flat_map(|(_, piece)| (0..8).zip(piece.peers));
        let is_border = |&(bit, peer): &(u8, _)| seen >> bit & 1 == 1 && peer != Some(number);
        let borders = peers.filter(is_border).map(|(_, peer)| peer).collect();
        (!pieces.is_empty()).then_some(Self { number, matching, pieces, borders })
    }

    /// Whether all its pieces have one pattern, and so fit everywhere.
    pub(super) fn is_plain(&self) -> bool {
        self.pieces.iter().all(|(pattern, _)| *pattern == self.pieces[0].0)
    }

    pub(super) fn choose(&self, place: Place) -> Choice {
        let wanted = self.matching.keep(place.pattern);
        let mut usable: Vec<_> = self.pieces.iter().collect();
        if !place.needs_edges && self.borders.iter().any(Option::is_some) {
            let is_possible = |(_, piece): &&(Pattern, Piece)| self.misfit(piece, place).0 == 0;
            if usable.iter().any(is_possible) {
                usable.retain(is_possible);
            }
        }
        let distance = |&pattern: &Pattern| {
            let wrong = pattern.0 ^ wanted.0;
            // A wrong side shows far more than a wrong corner.
            ((wrong & SIDES).count_ones(), wrong.count_ones(), pattern)
        };
        let patterns = || usable.iter().map(|(pattern, _)| *pattern);
        let closest = patterns().min_by_key(distance).unwrap_or(wanted);
        let is_missing = closest != wanted && patterns().any(|pattern| pattern != closest);
        usable.retain(|(pattern, _)| *pattern == closest);
        let best = usable.iter().map(|(_, piece)| self.misfit(piece, place)).min();
        let pieces = usable.into_iter().map(|&(_, piece)| piece);
        let variants = pieces.filter(|piece| Some(self.misfit(piece, place)) == best).collect();
        Choice { variants, missing: is_missing.then_some(wanted) }
    }

    /// How many of its edges show a terrain that is not there: unusual ones, then any.
    fn misfit(&self, piece: &Piece, place: Place) -> (u8, u8) {
        let mut counts = (0, 0);
        for (bit, &peer) in piece.peers.iter().enumerate() {
            // A corner touches its two sides too.
            let touched = if bit % 2 == 1 { [bit - 1, bit, (bit + 1) % 8] } else { [bit; 3] };
            if peer != Some(self.number) && touched.iter().all(|&bit| place.around[bit] != peer) {
                counts.0 += u8::from(peer.is_some() && !place.usual.contains(&peer));
                counts.1 += 1;
            }
        }
        counts
    }
}

impl Choice {
    /// The id of the variant for the tile `at`.
    pub fn pick(&self, seed: u64, at: Point) -> u32 {
        let share = (scramble(seed, at) >> 40) as f32 / (1 << 24) as f32;
        let mut left = share * self.variants.iter().map(|piece| piece.weight).sum::<f32>();
        let picked = self.variants.iter().find(|piece| {
            left -= piece.weight;
            left < 0.0
        });
        picked.unwrap_or(&self.variants[0]).id
    }
}

/// A number from the place alone, so that editing one tile changes no other tile's variant.
pub(super) fn scramble(seed: u64, at: Point) -> u64 {
    let mix = |value: u64| {
        let product = value.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 29
    };
    mix(mix(mix(mix(seed) ^ at.x as u64) ^ at.y as u64))
}
