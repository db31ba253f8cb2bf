//! Where a draft has room for one more thing. Each answer looks only at the tiles nearby.

use super::Draft;
use crate::{Grid, Marker, MarkerKind, Point, Rect};

/// Something that the player walks onto: the start, the exit, a key, a switch or a plain marker.
const VISITED: u8 = 1;
/// Something that the player walks up to: a solid marker or a chest.
const FILLED: u8 = 2;
/// Something that needs a whole corridor's width beside it: a door or a chest.
const APPROACHED: u8 = 4;
/// A solid marker.
const OBSTACLE: u8 = 8;

pub(super) fn flags_of(marker: &Marker) -> u8 {
    let obstacle = if marker.solid { OBSTACLE } else { 0 };
    match marker.kind {
        // The proof walks through a chest, but most games don't.
        MarkerKind::Chest | MarkerKind::Mimic => FILLED | APPROACHED | obstacle,
        _ if marker.solid => FILLED | obstacle,
        _ => VISITED,
    }
}

impl Draft {
    /// Whether `at` is floor with nothing on it and no blocking ground.
    pub fn is_free(&self, at: Point) -> bool {
        self.is_open(at) && self.things()[at] == 0 && self.furniture.leaves_free(at)
    }

    /// Whether `at` is among [`Level::obstacles`](crate::Level::obstacles).
    pub fn is_obstacle(&self, at: Point) -> bool {
        let blocks = self.ground_at(at).is_some_and(|ground| ground.blocks);
        blocks || (self.is_walkable(at) && self.has(at, OBSTACLE))
    }

    /// Whether `at` is free, and an obstacle there would surely cut no way, whether for a body of
    /// one tile or of [`Draft::corridor_width`], and would wall nothing in.
    ///
    /// ```
    /// use mazewright::{Level, Point};
    ///
    /// let mut draft = Level::from_text("#######\n#@...>#\n###.###\n#######")?.edit();
    /// let (on_the_way, nook) = (Point::new(3, 1), Point::new(3, 2));
    /// assert!(draft.is_free(on_the_way) && !draft.is_obstacle(on_the_way));
    /// assert!(!draft.can_block(on_the_way) && draft.can_block(nook));
    /// draft.set_corridor_width(2)?;
    /// assert_eq!(draft.corridor_width(), 2);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn can_block(&self, at: Point) -> bool {
        if !self.is_free(at) {
            return false;
        }
        let width = self.corridor_width;
        let is_near = |flag: u8, radius: i32| {
            Rect::around(at, radius).points().any(|near| self.has(near, flag))
        };
        let is_walled_in = |thing: Point| {
            self.has(thing, FILLED)
                && !thing.neighbors().into_iter().any(|next| next != at && self.is_open(next))
        };
        Surroundings::of(self, at, 1).ways_out() == 1
            && !is_near(APPROACHED, width)
            && !is_near(VISITED, width - 1)
            && !at.neighbors().into_iter().any(is_walled_in)
            && (width == 1 || Surroundings::of(self, at, width).ways_out() <= 1)
    }

    /// Whether a body of the corridor's width has room to stand on `at`.
    pub(crate) fn has_room_over(&self, at: Point) -> bool {
        Surroundings::of(self, at, self.corridor_width).covers_middle()
    }

    /// Whether `at` is floor that no obstacle, chest or furniture fills.
    pub(crate) fn is_open(&self, at: Point) -> bool {
        self.is_walkable(at)
            && !self.has(at, FILLED)
            && self.furniture.lets_past(at)
            && !self.ground_at(at).is_some_and(|ground| ground.blocks)
    }

    fn has(&self, at: Point, flag: u8) -> bool {
        self.things().get(at).is_some_and(|flags| flags & flag != 0)
    }

    fn things(&self) -> &Grid<u8> {
        self.things.get_or_init(|| {
            let visited = (self.keys.iter().map(|key| key.at))
                .chain(self.switches.iter().map(|switch| switch.at))
                .chain([self.start, self.exit]);
            let doors = self.doors.iter().flat_map(|door| &door.tiles);
            let all = (visited.map(|at| (at, VISITED)))
                .chain(doors.map(|&at| (at, APPROACHED)))
                .chain(self.markers.iter().map(|marker| (marker.at, flags_of(marker))));
            let mut things = self.tiles.map(|_| 0);
            for (at, flags) in all.filter(|&(at, _)| self.tiles.bounds().contains(at)) {
                things[at] |= flags;
            }
            things
        })
    }
}

/// The places at which a square body fits near one tile, as a row of bits for each row of places.
/// The body covers the tile from every place but those of the rim.
struct Surroundings {
    rows: [u64; 2 * crate::limits::MAX_CORRIDOR_WIDTH as usize + 1],
    width: i32,
}

impl Surroundings {
    fn of(draft: &Draft, middle: Point, width: i32) -> Self {
        let mut this = Self { rows: [0; _], width };
        let rows = &mut this.rows[..2 * width as usize + 1];
        for (row, y) in rows.iter_mut().zip(-width..) {
            let open = (-width..=width)
                .rev()
                .fold(0, |bits, x| bits << 1 | u64::from(draft.is_open(middle + Point::new(x, y))));
            *row = (1..width).fold(open, |fits, shift| fits & open >> shift);
        }
        for y in 0..width as usize + 2 {
            rows[y] = rows[y..y + width as usize].iter().fold(u64::MAX, |fits, row| fits & row);
        }
        this
    }

    fn fits(&self, place: Point) -> bool {
        self.rows[place.y as usize] >> place.x & 1 == 1
    }

    fn covers_middle(&self) -> bool {
        let inner = (1 << (self.width + 1)) - 2;
        self.rows[1..=self.width as usize].iter().any(|row| row & inner != 0)
    }

    /// The unbroken stretches of the rim onto which the body can step off the tile. If there is
    /// just one, every way over the tile can go along that stretch instead.
    fn ways_out(&self) -> usize {
        let last = self.width + 1;
        let corners = [(0, 0), (last, 0), (last, last), (0, last)].map(|(x, y)| Point::new(x, y));
        let sides = corners.into_iter().zip([Point::RIGHT, Point::DOWN, Point::LEFT, Point::UP]);
        // Each place of the rim, clockwise: whether the body fits, and can step there from inside.
        let rim = sides.flat_map(|(corner, along)| {
            (0..last).map(move |steps| {
                let place = corner + along * steps;
                let fits = self.fits(place);
                (fits, fits && steps > 0 && self.fits(place + along.turned()))
            })
        });
        let Some(gap) = rim.clone().position(|(fits, _)| !fits) else { return 1 };
        let (mut count, mut is_counted) = (0, false);
        for (fits, leads_out) in rim.cycle().skip(gap).take(4 * last as usize) {
            count += usize::from(leads_out && !is_counted);
            is_counted = fits && (is_counted || leads_out);
        }
        count
    }
}
