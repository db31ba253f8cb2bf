//! Tries small random changes, and keeps those that leave the plan valid and not much worse.
//! Unlike a squeeze, this can turn a wing, or carry a room past another.

use super::cost;
use super::pieces::Piece;
use super::routes::{Wall, route, walls};
use crate::layout::mission::graph::End;
use crate::layout::mission::plan::{
    Brief, Corridor, NOWHERE, Placed, Plan, length, shifted, transposed,
};
use crate::layout::mission::wish::{Slot, Wish};
use crate::random::Random;
use crate::{Point, Rect};

/// Turns or mirrors a piece about the origin, and then shifts it.
#[derive(Clone, Copy, Default)]
struct Motion {
    transpose: bool,
    flip_x: bool,
    flip_y: bool,
    shift: Point,
    /// What a piece of one room becomes before that.
    reshaped: Option<Placed>,
}

impl Motion {
    fn rect(self, rect: Rect) -> Rect {
        let mut rect = if self.transpose { transposed(rect) } else { rect };
        if self.flip_x {
            rect.x = -rect.right();
        }
        if self.flip_y {
            rect.y = -rect.bottom();
        }
        shifted(rect, self.shift)
    }

    fn room(self, room: Placed) -> Placed {
        let Placed { rect, wanted, form } = self.reshaped.unwrap_or(room);
        let wanted = if self.transpose { Point::new(wanted.y, wanted.x) } else { wanted };
        Placed { rect: self.rect(rect), wanted, form }
    }
}

struct Shuffle<'a> {
    brief: &'a Brief,
    plan: &'a mut Plan,
    random: &'a mut Random,
    center: Point,
}

/// How often a shuffle goes through all the pieces.
const PASSES: usize = 6;

/// A change may add up to `heat` to the cost.
pub(super) fn shuffle(
    brief: &Brief,
    plan: &mut Plan,
    pieces: &[Piece],

    heat: i32,
    random: &mut Random,
) {
    let mut shuffle = Shuffle { brief, center: plan.bounds().center(), plan, random };
    for _ in 0..PASSES {
        (0..brief.graph.links.len()).for_each(|link| shuffle.reroute(link));
        for piece in pieces {
            for _ in 0..shuffle.effort(piece) {
                let motion = match shuffle.random.below(8) {
                    0 => shuffle.resize(piece),
                    1 | 2 => Some(shuffle.slide()),
                    _ => shuffle.hop(piece),
                };
                if let Some(motion) = motion {
                    let allowance = shuffle.random.between(0, heat);
                    shuffle.try_motion(piece, motion, allowance);
                }
            }
        }
    }
}

impl Shuffle<'_> {
    fn corridor_cost(&self, link: usize) -> i32 {
        cost::of_corridor(self.brief, self.plan, link, self.plan.corridors[link].points())
    }

    /// How many changes a piece is worth trying at a time.
    fn effort(&self, piece: &Piece) -> usize {
        let points = |end: &End| self.plan.corridors[end / 2].points();
        let is_long = |end| length(points(end), self.brief.width) > cost::LONG[0];
        match (piece.outer.len(), piece.rooms.len()) {
            (..=3, _) if piece.outer.iter().any(is_long) => 8,
            (..=4, ..=24) => 3,
            // These seldom fit anywhere else, and are slow to move.
            _ => 1,
        }
    }

    fn reroute(&mut self, link: usize) {
        if self.plan.corridors[link].points().len() > 2 {
            let budget = self.corridor_cost(link) - 1;
            let old = std::mem::take(&mut self.plan.corridors[link]);
            let better = route(self.brief, self.plan, link, budget);
            self.plan.corridors[link] = better.map_or(old, |(corridor, _)| corridor);
        }
    }

    fn slide(&mut self) -> Motion {
        let way = Point::DIRECTIONS[self.random.below(4)];
        Motion { shift: way * self.random.between(1, 3), ..Motion::default() }
    }

    /// Moves one wall of a single room in or out.
    fn resize(&mut self, piece: &Piece) -> Option<Motion> {
        let [room] = piece.rooms[..] else { return None };
        let Wish::Free { least, most, .. } = self.brief.wishes[room] else { return None };
        let (mut placed, growth) = (self.plan.rooms[room], self.random.pick(&[-2, -1, 1, 2])?);
        let Rect { x, y, width, height } = &mut placed.rect;
        let (start, length) = if self.random.chance(0.5) { (x, width) } else { (y, height) };
        *length += growth;
        *start -= growth * self.random.between(0, 1);
        (least..=most)
            .contains(length)
            .then_some(Motion { reshaped: Some(placed), ..Motion::default() })
    }

    /// Turns the piece any way that it may be, and sets it door to door with a neighbour.
    fn hop(&mut self, piece: &Piece) -> Option<Motion> {
        let (brief, end) = (self.brief, self.random.pick(&piece.outer)?);
        let (room, neighbor) = (brief.graph.room_of(end), brief.graph.room_of(end ^ 1));
        let motion = self.turn(piece);
        let (placed, anchor) = (motion.room(self.plan.rooms[room]), self.plan.rooms[neighbor]);
        let there = self.door(walls(brief, neighbor, anchor).collect())?;
        let facing = walls(brief, room, placed).filter(|wall| wall.side == (there.side + 2) % 4);
        let here = self.door(facing.collect())?;
        let length = if self.random.chance(0.7) {
            brief.lengths[end / 2]
        } else {
            self.random.between(1, 6)
        };
        let across = Point::DIRECTIONS[there.side] * (length + brief.width);
        let target = there.inside(anchor.rect, brief.width) + across;
        Some(Motion { shift: target - here.inside(placed.rect, brief.width), ..motion })
    }

    fn turn(&mut self, piece: &Piece) -> Motion {
        let wishes = || piece.rooms.iter().map(|&room| &self.brief.wishes[room]);
        if let [room] = piece.rooms[..]
            && let Wish::Fixed(forms) = &self.brief.wishes[room]
        {
            let form = self.random.below(forms.len());
            let wanted = forms[form].size;
            let reshaped = Some(Placed { rect: Rect::new(0, 0, wanted.x, wanted.y), wanted, form });
            return Motion { reshaped, ..Motion::default() };
        }
        let may_flip = !wishes().any(|wish| matches!(wish, Wish::Fixed(_)));
        let may_transpose = wishes().all(|wish| matches!(wish, Wish::Free { .. }));
        let [transpose, flip_x, flip_y] =
            [may_transpose, may_flip, may_flip].map(|may| may && self.random.chance(0.5));
        Motion { transpose, flip_x, flip_y, ..Motion::default() }
    }

    /// A door in one of `walls`, most often in its middle.
    fn door(&mut self, walls: Vec<Wall>) -> Option<Slot> {
        let Wall { side, offsets: [first, last] } = self.random.pick(&walls)?;
        let is_centered = self.random.chance(0.5);
        Some(Slot {
            side,
            offset: if is_centered { (first + last) / 2 } else { self.random.between(first, last) },
        })
    }

    fn try_motion(&mut self, piece: &Piece, motion: Motion, allowance: i32) {
        let outer = || piece.outer.iter().map(|end| end / 2);
        let rooms: Vec<Placed> = piece.rooms.iter().map(|&room| self.plan.rooms[room]).collect();
        let gain = |room: &Placed| {
            cost::of_room(room, self.center) - cost::of_room(&motion.room(*room), self.center)
        };
        let budget = allowance
            + rooms.iter().map(gain).sum::<i32>()
            + outer().map(|link| self.corridor_cost(link)).sum::<i32>();
        if budget < 0 {
            return;
        }
        piece.rooms.iter().for_each(|&room| self.plan.rooms[room].rect = NOWHERE);
        let links = || piece.inner.iter().copied().chain(outer());
        let corridors: Vec<Corridor> =
            links().map(|link| std::mem::take(&mut self.plan.corridors[link])).collect();
        if self.put_down(piece, motion, &rooms, &corridors, budget).is_none() {
            piece.rooms.iter().zip(rooms).for_each(|(&room, old)| self.plan.rooms[room] = old);
            links().zip(corridors).for_each(|(link, old)| self.plan.corridors[link] = old);
        }
    }

    /// Puts a lifted piece back, moved. Stops half way if it does not fit or costs too much.
    fn put_down(
        &mut self,
        piece: &Piece,
        motion: Motion,
        rooms: &[Placed],
        corridors: &[Corridor],
        mut budget: i32,
    ) -> Option<()> {
        let (brief, width) = (self.brief, self.brief.width);
        for (&room, &old) in piece.rooms.iter().zip(rooms) {
            let placed = motion.room(old);
            self.plan.is_clear(placed.rect, [None; 2], width).then_some(())?;
            self.plan.rooms[room] = placed;
        }
        for (&link, old) in piece.inner.iter().zip(corridors) {
            let corridor = old.moved(width, |rect| motion.rect(rect));
            self.plan.has_way(corridor.points(), brief.graph.links[link], width).then_some(())?;
            self.plan.corridors[link] = corridor;
        }
        for link in piece.outer.iter().map(|end| end / 2) {
            let (corridor, cost) = route(brief, self.plan, link, budget)?;
            self.plan.corridors[link] = corridor;
            budget -= cost;
        }
        Some(())
    }
}
