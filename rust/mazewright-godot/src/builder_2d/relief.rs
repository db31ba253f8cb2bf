//! Which part of a wall with a face is seen where.
//!
//! A wall stands on its own tile, and its picture is a stack of rows from there up the screen. A
//! solid wall has rows of face under a top. A thin one has a face, a cap and strips for its sides.

use mazewright::shapes::{Look, Looks, Survey};
use mazewright::{Point, Rect};

/// Overhanging walls may wholly hide the passages that hold one in this many floor tiles.
const HIDDEN_SHARE: i64 = 50;

/// A kind of tile in a wall. Left and right are as seen from within a room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Top,
    Face,
    Upper,
    Cap,
    Front,
    Left,
    Right,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Part {
    /// What follows the colon in the name of its terrain. The top is the walls' own terrain.
    pub const NAMED: [(Self, &str); 10] = [
        (Self::Face, "face"),
        (Self::Upper, "upper face"),
        (Self::Cap, "cap"),
        (Self::Front, "front"),
        (Self::Left, "left"),
        (Self::Right, "right"),
        (Self::TopLeft, "top left"),
        (Self::TopRight, "top right"),
        (Self::BottomLeft, "bottom left"),
        (Self::BottomRight, "bottom right"),
    ];

    pub fn mirrored(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::TopLeft => Self::TopRight,
            Self::TopRight => Self::TopLeft,
            Self::BottomLeft => Self::BottomRight,
            Self::BottomRight => Self::BottomLeft,
            other => other,
        }
    }
}

/// A level as it is drawn.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub survey: &'a Survey,
    /// Without it, a wall that touches no floor is drawn as void.
    pub has_rock: bool,
}

impl View<'_> {
    /// Unlike its look, this takes a section's walls to go on beyond the rows that it knows.
    fn is_wall(self, at: Point) -> bool {
        self.survey.walls.has(at) && (self.has_rock || self.look(at) == Look::Wall)
    }
}

impl Looks for View<'_> {
    fn look(&self, at: Point) -> Look {
        let is_open = |at| !matches!(self.survey.look(at), Look::Wall | Look::Void);
        match self.survey.look(at) {
            Look::Wall if !self.has_rock && !Rect::around(at, 1).points().any(is_open) => {
                Look::Void
            }
            look => look,
        }
    }
}

/// How a tile set's walls stand up.
#[derive(Clone, Copy, Default)]
pub struct Relief {
    /// The rows of a face, or 0 for flat walls.
    pub height: i32,
    /// How many rows of floor a solid wall covers behind it.
    pub overhang: i32,
    pub joins_void: bool,
    pub is_thin: bool,
    pub has_cap: bool,
    pub has_front: bool,
    pub has_top_corners: bool,
    pub has_bottom_corners: bool,
}

impl Relief {
    /// The most overhang that leaves nearly every passage in sight.
    pub fn safe_overhang(self, view: View) -> i32 {
        let (mut floor, mut hidden) = (0, vec![0; self.height as usize + 1]);
        for at in view.survey.walls.bounds().points().filter(|&at| is_floor(view, at)) {
            floor += 1;
            if !is_floor(view, below(at, -1))
                && let Some(run) = (1..=self.height).find(|&it| !is_floor(view, below(at, it)))
            {
                hidden[run as usize..].iter_mut().for_each(|count| *count += i64::from(run));
            }
        }
        hidden.iter().rposition(|count| count * HIDDEN_SHARE <= floor).unwrap_or(0) as i32
    }

    /// How many tiles across and down a changed tile can change the picture.
    pub fn reach(self) -> [i32; 2] {
        if self.is_thin { [2, 2] } else { [1, 2 * self.height + 1] }
    }

    /// The part that the wall `at` shows, `row` tiles above itself.
    pub fn part(self, view: View, at: Point, row: i32) -> Option<Part> {
        if !view.is_wall(at) {
            return None;
        }
        if self.is_thin {
            return self.thin_part(view, at, row);
        }
        let seen = below(at, -row);
        (self.row_over(view, seen) == Some(row)).then(|| self.solid_part(view, seen))?
    }

    /// The part of any solid wall that is seen at a place.
    pub fn solid_part(self, view: View, at: Point) -> Option<Part> {
        self.row_over(view, at)?;
        let is_open = |at| {
            self.row_over(view, at).is_none() && !(self.joins_void && view.look(at) == Look::Void)
        };
        Some(match (1..=self.height).find(|&rows| is_open(below(at, rows))) {
            Some(1) => Part::Face,
            Some(_) => Part::Upper,
            None => Part::Top,
        })
    }

    /// The strip of the thin wall `at`, on the [`Part::Left`] or [`Part::Right`] of a room.
    pub fn side(self, view: View, at: Point, side: Part) -> Option<Part> {
        let inward = if side == Part::Left { 1 } else { -1 };
        let floor = |x: i32, y: i32| is_floor(view, at + Point::new(x, y));
        if !view.is_wall(at) || floor(0, 1) || !(floor(inward, 0) || floor(inward, 1)) {
            return None;
        }
        // With caps, the corner is drawn among those.
        let is_corner = self.has_top_corners && !self.has_cap && !floor(inward, 0);
        let corner = if side == Part::Left { Part::TopLeft } else { Part::TopRight };
        Some(if is_corner { corner } else { side })
    }

    /// How far below a place the solid wall stands that covers it.
    fn row_over(self, view: View, at: Point) -> Option<i32> {
        let rows = if view.look(at) == Look::Void { self.height } else { self.overhang };
        (0..=rows).find(|&row| view.is_wall(below(at, row)))
    }

    fn thin_part(self, view: View, at: Point, row: i32) -> Option<Part> {
        let floor = |x: i32, y: i32| is_floor(view, at + Point::new(x, y));
        let face = if row == 0 { Part::Face } else { Part::Upper };
        if floor(0, 1) || floor(0, -1) && !self.has_front {
            return if row < self.height { Some(face) } else { self.has_cap.then_some(Part::Cap) };
        }
        if floor(0, -1) {
            return (row == 0).then_some(Part::Front);
        }
        let corners = |y: i32| [1, -1].map(|x| floor(x, y) && !floor(x, 0));
        let one_of = |corners: [bool; 2], [left, right, both]: [Part; 3]| match corners {
            [true, true] => Some(both),
            [true, false] => Some(left),
            [false, true] => Some(right),
            [false, false] => None,
        };
        if row == self.height {
            return one_of(corners(1), [Part::TopLeft, Part::TopRight, Part::Cap])
                .filter(|_| self.has_cap && self.has_top_corners);
        }
        let front = if self.has_front { Part::Front } else { face };
        one_of(corners(-1), [Part::BottomLeft, Part::BottomRight, front])
            .filter(|_| self.has_bottom_corners && (row == 0 || !self.has_front))
            .or((row == 0).then_some(Part::Top))
    }
}

pub fn below(at: Point, rows: i32) -> Point {
    at + Point::new(0, rows)
}

/// Whether an isometric wall stands between the viewer and some floor.
pub fn is_in_front(view: View, at: Point) -> bool {
    [[-1, 0], [0, -1], [-1, -1]].into_iter().any(|step| is_floor(view, at + step.into()))
}

fn is_floor(view: View, at: Point) -> bool {
    matches!(view.survey.look(at), Look::Floor | Look::Ground(_))
}
