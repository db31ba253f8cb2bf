use rustc_hash::FxHashMap;

use super::terrain::{Choice, Place};
use super::{Look, Matching, Pattern, Survey, Terrain};
use crate::Point;

/// Indices into a tiling's terrains, in which the grounds come next.
const WALL: u16 = 0;
const FLOOR: u16 = 1;
const VOID: u16 = u16::MAX;

/// The terrain of each of [`Pattern::NEIGHBORS`].
type Around = [u16; 8];

/// All that decides which pieces fit a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Need {
    own: u16,
    around: Around,
    is_on_corner: bool,
}

/// What each tile is drawn as: a [`Survey`], or a function that shows a level in another way.
pub trait Looks {
    /// What one tile is drawn as.
    fn look(&self, at: Point) -> Look;

    /// What each of a tile's [`Pattern::NEIGHBORS`] is drawn as.
    fn looks_around(&self, at: Point) -> [Look; 8] {
        std::array::from_fn(|bit| self.look(at + Pattern::NEIGHBORS[bit].0.into()))
    }
}

impl Looks for Survey {
    fn look(&self, at: Point) -> Look {
        Survey::look(self, at)
    }
}

impl<F: Fn(Point) -> Look> Looks for F {
    fn look(&self, at: Point) -> Look {
        self(at)
    }
}

/// Picks the piece of a tile set for each tile of a level.
///
/// ```
/// use mazewright::{Level, Point};
/// use mazewright::shapes::{Matching, Piece, Survey, Terrain, Tiling};
///
/// let level = Level::from_text("#######\n#@aA.>#\n#######")?;
/// let survey = Survey::new(&level, None);
/// // A tile set with one piece for wall, and one for floor.
/// let terrains = [(0, 10), (1, 11)].map(|(number, id)| {
///     let piece = Piece { id, peers: [Some(number); 8], weight: 1.0 };
///     Terrain::new(number, Matching::Sides, vec![piece])
/// });
/// let mut tiling = Tiling::new(&survey, terrains.into(), true, 0);
/// assert_eq!(tiling.piece(&survey, Point::new(0, 0)), Some(10));
/// assert_eq!(tiling.piece(&survey, level.start), Some(11));
///
/// // Only pieces that match by corners are ever drawn on the corners.
/// tiling.prefer_corners();
/// assert_eq!((tiling.on_corners(), tiling.corner_piece(&survey, level.start)), (None, None));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tiling {
    terrains: Vec<Option<Terrain>>,
    /// The terrain of each kind of ground.
    grounds: Vec<u16>,
    walls_join_void: bool,
    seed: u64,
    /// The terrain that is drawn a second time, centred on the tiles' corners.
    on_corners: Option<u16>,
    choices: FxHashMap<Need, Choice>,
    /// Whether corners within the walls get pieces too, so that those alone show the walls.
    pub fills_corners: bool,
    /// The pieces that have been needed and missing, each once.
    pub gaps: Vec<Gap>,
}

/// A piece that a tile set lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    /// The number of its terrain.
    pub terrain: u32,
    /// The neighbours that it would join.
    pub pattern: Pattern,
    /// The first tile that needed it.
    pub at: Point,
}

impl Tiling {
    /// `terrains` has those of wall and floor, and then one for each of the level's kinds of ground.
    /// A ground with none is drawn as floor, and anything else with none is not drawn.
    ///
    /// With `walls_join_void`, walls show no edge towards void or the end of the map.
    pub fn new(
        survey: &Survey,
        terrains: Vec<Option<Terrain>>,
        walls_join_void: bool,
        seed: u64,
    ) -> Self {
        let number = |index: u16| terrains[usize::from(index)].as_ref().map(|own| own.number);
        let first_alike = |ground: u16| {
            let alike = (FLOOR..=ground).find(|&other| number(other) == number(ground));
            alike.filter(|_| number(ground).is_some()).unwrap_or(FLOOR)
        };
        let grounds = (FLOOR + 1..terrains.len() as u16).map(first_alike).collect();
        let (choices, gaps) = Default::default();
        let (on_corners, fills_corners) = (None, false);
        let mut tiling = Self {
            terrains,
            grounds,
            walls_join_void,
            seed,
            on_corners,
            choices,
            fills_corners,
            gaps,
        };
        let has_dots = |own| tiling.is_by_corners(own) && tiling.is_mostly_dots(survey, own);
        if [WALL, FLOOR].into_iter().any(has_dots) {
            tiling.prefer_corners();
        }
        tiling
    }

    /// Draws walls, or else floor, on the corners in any level, if their pieces match by corners.
    pub fn prefer_corners(&mut self) {
        self.on_corners = [WALL, FLOOR].into_iter().find(|&own| self.is_by_corners(own));
    }

    /// The id of the piece for a tile, if there is one. It depends on the eight tiles around.
    pub fn piece(&mut self, survey: &dyn Looks, at: Point) -> Option<u32> {
        let own = self.terrain_of(survey.look(at));
        let is_whole = self.on_corners.is_some() && own <= FLOOR && self.is_by_corners(own);
        self.terrain(own)?;
        let around = if is_whole { [own; 8] } else { self.around(survey, at) };
        self.pick(Need { own, around, is_on_corner: false }, at)
    }

    /// What [`Tiling::corner_piece`] draws, if the level needs that.
    ///
    /// Pieces that match by corners cannot show a wall or corridor one tile wide, which has no
    /// corner to itself. Centred on the tiles' corners, they can show any.
    pub fn on_corners(&self) -> Option<Look> {
        self.on_corners.map(|own| if own == WALL { Look::Wall } else { Look::Floor })
    }

    /// The id of the piece to draw over the others, centred on the top-left corner of `at`.
    pub fn corner_piece(&mut self, survey: &dyn Looks, at: Point) -> Option<u32> {
        let own = self.on_corners?;
        let looks =
            Pattern::NEIGHBORS.map(|([x, y], _)| survey.look(at + Point::new(x.min(0), y.min(0))));
        let around = looks.map(|look| match self.terrain_of(look) {
            ground if ground != VOID && ground > FLOOR => FLOOR,
            other => other,
        });
        let need = Need { own, around, is_on_corner: true };
        let is_wanted = self.pattern(need).0.count_ones() < 4 || self.fills_corners && own == WALL;
        (is_wanted && around.contains(&own)).then(|| self.pick(need, at))?
    }

    fn terrain(&self, index: u16) -> Option<&Terrain> {
        self.terrains.get(usize::from(index))?.as_ref()
    }

    fn terrain_of(&self, look: Look) -> u16 {
        match look {
            Look::Void => VOID,
            Look::Wall => WALL,
            Look::Floor => FLOOR,
            Look::Ground(kind) => self.grounds.get(usize::from(kind)).copied().unwrap_or(FLOOR),
        }
    }

    /// Floor runs on into whatever it has no edge for. A ground then draws the shore itself.
    fn joins(&self, own: u16, other: u16) -> bool {
        let number = |index| self.terrain(index).map(|terrain| terrain.number);
        let has_edge = |peer| self.terrain(own).is_some_and(|own| own.borders.contains(&peer));
        match (own, other) {
            _ if own == other => true,
            (WALL, VOID) => self.walls_join_void,
            (FLOOR, WALL | VOID) => !has_edge(None) && !has_edge(number(WALL)),
            (FLOOR, ground) => !has_edge(number(ground)),
            _ => false,
        }
    }

    fn around(&self, survey: &dyn Looks, at: Point) -> Around {
        let looks = survey.looks_around(at);
        std::array::from_fn(|bit| self.terrain_of(looks[bit]))
    }

    fn pattern(&self, Need { own, around, is_on_corner }: Need) -> Pattern {
        let joined = Pattern::of(|bit| self.joins(own, around[bit]));
        if is_on_corner { Matching::Corners.keep(joined) } else { joined.without_bare_corners() }
    }

    fn is_by_corners(&self, own: u16) -> bool {
        self.terrain(own).is_some_and(|own| own.matching == Matching::Corners && !own.is_plain())
    }

    /// Whether a good part of the terrain's edge tiles would be lone dots.
    fn is_mostly_dots(&self, survey: &Survey, own: u16) -> bool {
        let (mut edges, mut dots) = (0u64, 0u64);
        for at in survey.walls.bounds().points() {
            if self.terrain_of(survey.look(at)) == own {
                let need = Need { own, around: self.around(survey, at), is_on_corner: false };
                let corners = Matching::Corners.keep(self.pattern(need)).0;
                edges += u64::from(corners.count_ones() < 4);
                dots += u64::from(corners == 0);
            }
        }
        dots * 4 > edges
    }

    fn pick(&mut self, need: Need, at: Point) -> Option<u32> {
        if let Some(choice) = self.choices.get(&need) {
            return Some(choice.pick(self.seed, at));
        }
        let Need { own, around, .. } = need;
        let (terrain, pattern) = (self.terrain(own)?, self.pattern(need));
        let number = |index: u16| self.terrain(index).map(|terrain| terrain.number);
        let choice = terrain.choose(Place {
            pattern,
            around: around.map(number),
            usual: [WALL, FLOOR].map(number),
            needs_edges: own != FLOOR,
        });
        let terrain = terrain.number;
        if let Some(pattern) = choice.missing
            && !self.gaps.iter().any(|gap| (gap.terrain, gap.pattern) == (terrain, pattern))
        {
            self.gaps.push(Gap { terrain, pattern, at });
        }
        let piece = choice.pick(self.seed, at);
        self.choices.insert(need, choice);
        Some(piece)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::Piece;
    use crate::{Grid, Ground, Level, Tile};

    const LAVA: u32 = 2;

    /// `#` is wall, `~` is lava and anything else floor.
    fn survey(rows: &[&str]) -> Survey {
        let letter = |at: Point| rows[at.y as usize].as_bytes()[at.x as usize];
        let tile = |at| if letter(at) == b'#' { Tile::Solid } else { Tile::Floor };
        let tiles = Grid::from_fn(rows[0].len() as i32, rows.len() as i32, tile);
        let mut level = Level { tiles, ..Level::default() };
        for at in level.tiles.bounds().points().filter(|&at| letter(at) == b'~') {
            level.paint_ground(at, &Ground { name: "lava".into(), blocks: false }).unwrap();
        }
        Survey::new(&level, None)
    }

    /// Pieces with edges against `other`. An id is the pattern, plus 0x100 times one more than that.
    fn pieces(own: u32, other: Option<u32>, patterns: impl IntoIterator<Item = u8>) -> Vec<Piece> {
        let piece = |bits: u8| Piece {
            id: u32::from(bits) + 0x100 * other.map_or(0, |other| other + 1),
            peers: std::array::from_fn(|bit| if bits >> bit & 1 == 1 { Some(own) } else { other }),
            weight: 1.0,
        };
        patterns.into_iter().map(piece).collect()
    }

    fn every(matching: Matching) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(move |&bits| matching.keep(Pattern(bits)).0 == bits)
    }

    fn tiling(survey: &Survey, matching: Matching, lists: &[Vec<Piece>]) -> Tiling {
        let terrain = |number| {
            Terrain::new(number, matching, lists.get(number as usize).cloned().unwrap_or_default())
        };
        Tiling::new(survey, (0..3).map(terrain).collect(), false, 0)
    }

    fn row<const N: usize>(tiling: &mut Tiling, survey: &Survey, y: i32) -> [u32; N] {
        std::array::from_fn(|x| tiling.piece(survey, Point::new(x as i32, y)).unwrap_or(u32::MAX))
    }

    #[test]
    fn each_missing_piece_is_reported_once_and_the_closest_stands_in() {
        let survey = survey(&["####."]);
        let mut tiling = tiling(&survey, Matching::Sides, &[pieces(0, None, [0x01, 0x10])]);
        assert_eq!(row(&mut tiling, &survey, 0), [0x01, 0x01, 0x01, 0x10, u32::MAX]);
        assert_eq!(tiling.gaps, [Gap { terrain: 0, pattern: Pattern(0x11), at: Point::new(1, 0) }]);
    }

    #[test]
    fn walls_may_join_the_void() {
        let survey = survey(&["####."]);
        let mut tiling = tiling(&survey, Matching::Sides, &[pieces(0, None, [0x01, 0x55, 0x54])]);
        tiling.walls_join_void = true;
        assert_eq!(row(&mut tiling, &survey, 0), [0x55, 0x55, 0x55, 0x54]);
    }

    #[test]
    fn a_corner_needs_both_its_sides() {
        let survey = survey(&["#.#", ".##", ".##"]);
        let tiling = tiling(&survey, Matching::CornersAndSides, &[]);
        let around = tiling.around(&survey, Point::new(1, 1));
        let pattern = tiling.pattern(Need { own: WALL, around, is_on_corner: false });
        assert_eq!(pattern.to_string(), "right + bottom right + bottom");
    }

    #[test]
    fn variants_follow_their_weights_and_the_seed() {
        let weighted = |(id, weight)| Piece { id, peers: [None; 8], weight };
        let survey = survey(&[&*".".repeat(100); 100]);
        let lists = [Vec::new(), (0..).zip([0.0, 3.0, 1.0]).map(weighted).collect()];
        let picks = |seed| -> Vec<_> {
            let mut tiling = Tiling { seed, ..tiling(&survey, Matching::Sides, &lists) };
            survey.walls.bounds().points().filter_map(|at| tiling.piece(&survey, at)).collect()
        };
        let count = |id| picks(1).iter().filter(|&&picked| picked == id).count();
        assert_eq!(count(0), 0);
        assert!((2300..2700).contains(&count(2)));
        assert_ne!(picks(1), picks(2));
    }

    #[test]
    fn an_edge_is_the_one_that_was_drawn_against_the_neighbour() {
        let survey = survey(&["......", "#...~.", "......"]);
        let against = |other| pieces(1, other, every(Matching::Sides).filter(|&bits| bits != 0x55));
        let (plain, lava) = (pieces(1, None, [0x55]), pieces(LAVA, None, [0x55]));
        let middle = |floor: &[Vec<Piece>]| {
            let mut tiling =
                tiling(&survey, Matching::Sides, &[vec![], floor.concat(), lava.clone()]);
            let [_, by_wall, between, by_lava] = row(&mut tiling, &survey, 1);
            ([by_wall, between, by_lava], tiling.gaps.len())
        };
        let (unset, shores) = (against(None), against(Some(LAVA)));
        assert_eq!(
            middle(&[plain.clone(), unset.clone(), shores.clone()]),
            ([0x45, 0x55, 0x354], 0)
        );
        assert_eq!(middle(&[plain.clone(), shores]), ([0x55, 0x55, 0x354], 0));
        assert_eq!(middle(&[plain, unset]), ([0x45, 0x55, 0x55], 0));
    }

    #[test]
    fn only_thin_walls_get_pieces_on_the_corners() {
        let walls = [pieces(0, None, every(Matching::Corners))];
        let thick = survey(&["....", ".##.", ".##.", "...."]);
        assert_eq!(tiling(&thick, Matching::Corners, &walls).on_corners(), None);
        let thin = survey(&["....", ".##.", "...."]);
        let mut tiling = tiling(&thin, Matching::Corners, &walls);
        let top = [0, 1, 2, 3].map(|x| tiling.corner_piece(&thin, Point::new(x, 1)));
        assert_eq!(top, [None, Some(0x02), Some(0x0a), Some(0x08)]);
        assert_eq!(tiling.piece(&thin, Point::new(1, 1)), Some(0xaa));
    }
}
