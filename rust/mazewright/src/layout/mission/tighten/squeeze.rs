//! Moves everything sideways at once, to the cheapest places at which nothing passes anything.
//!
//! The unknowns are the two sides of each room and each upright leg of a corridor. Level legs
//! stretch between them. All rules and costs are about the difference of two unknowns, so the best
//! places are the potentials of a cheapest flow.

use super::cost::{FAR_TOO_LONG, LONG, OFF_CENTER, RESIZED, TOO_LONG, TOO_SHORT};
use crate::layout::mission::flow::{Network, UNBOUNDED};
use crate::layout::mission::plan::{Brief, Corridor, Plan, heading};
use crate::layout::mission::wish::Wish;
use crate::{Point, Rect};

/// For each tile of a sidestep in a corridor. It costs more than other lengths, so that it goes.
const SIDESTEP: i32 = 2 * TOO_LONG;

/// A column: an unknown, plus a number of tiles.
#[derive(Clone, Copy)]
struct Column(usize, i32);

/// A room or an upright leg.
struct Block {
    rect: Rect,
    left: Column,
    right: Column,
    owner: Owner,
}

#[derive(Clone, Copy)]
enum Owner {
    Room,
    Link(usize),
}

struct Rules(Network);

/// Things that are further apart than `spacing` come no nearer than that.
pub(super) fn squeeze(brief: &Brief, plan: &mut Plan, spacing: i32) {
    let width = brief.width;
    let (mut unknowns, mut blocks) = (Vec::new(), Vec::new());
    for (room, rect) in plan.rooms.iter().map(|room| room.rect).enumerate() {
        unknowns.extend([rect.x, rect.right()]);
        blocks.push(Block { rect, left: left_of(room), right: right_of(room), owner: Owner::Room });
    }
    let columns: Vec<Vec<Column>> = (0..plan.corridors.len())
        .map(|link| add_corridor(brief, plan, link, &mut unknowns, &mut blocks))
        .collect();
    let mut rules = Rules(Network::new(unknowns));
    rules.size_rooms(brief, plan);
    rules.keep_apart(blocks, spacing, width);
    for (link, columns) in columns.iter().enumerate() {
        rules.shorten(brief, link, plan.corridors[link].points(), columns);
        rules.hold_doors(brief, plan, link, columns);
    }
    rules.0.solve();

    for (index, room) in plan.rooms.iter_mut().enumerate() {
        room.rect.x = rules.value(left_of(index));
        room.rect.width = rules.value(right_of(index)) - room.rect.x;
    }
    for (corridor, columns) in plan.corridors.iter_mut().zip(columns) {
        let points = corridor.points().iter().zip(columns);
        let moved = points.map(|(at, column)| Point::new(rules.value(column), at.y));
        *corridor = Corridor::new(moved.collect(), width);
    }
}

fn left_of(room: usize) -> Column {
    Column(2 * room, 0)
}

fn right_of(room: usize) -> Column {
    Column(2 * room + 1, 0)
}

/// Adds the upright legs of a corridor, and returns the column of each of its points.
fn add_corridor(
    brief: &Brief,
    plan: &Plan,
    link: usize,
    unknowns: &mut Vec<i32>,
    blocks: &mut Vec<Block>,
) -> Vec<Column> {
    let (corridor, width) = (&plan.corridors[link], brief.width);
    let (points, [from, to]) = (corridor.points(), brief.graph.links[link]);
    let on_wall = |room: usize, door: Point, next: Point| {
        if next.x > door.x { Column(right_of(room).0, -width) } else { left_of(room) }
    };
    let last = points.len() - 1;
    let mut columns = vec![on_wall(from, points[0], points[1]); points.len()];
    columns[last] = on_wall(to, points[last], points[last - 1]);
    for (leg, rect) in corridor.legs(width).enumerate() {
        if points[leg].x == points[leg + 1].x {
            let (left, right) = (Column(unknowns.len(), 0), Column(unknowns.len(), width));
            unknowns.push(rect.x);
            columns[leg..=leg + 1].fill(left);
            blocks.push(Block { rect, left, right, owner: Owner::Link(link) });
        }
    }
    columns
}

impl Rules {
    fn value(&self, column: Column) -> i32 {
        self.0.potentials[column.0] + column.1
    }

    /// Fines each tile by which `right` is more than `tiles` past `left`.
    fn at_most(&mut self, left: Column, right: Column, tiles: i32, fine: i32) {
        self.0.add_arc(left.0, right.0, fine, tiles + left.1 - right.1);
    }

    fn at_least(&mut self, left: Column, right: Column, tiles: i32, fine: i32) {
        self.at_most(right, left, -tiles, fine);
    }

    fn exactly(&mut self, left: Column, right: Column, tiles: i32, fine: i32) {
        self.at_most(left, right, tiles, fine);
        self.at_least(left, right, tiles, fine);
    }

    fn size_rooms(&mut self, brief: &Brief, plan: &Plan) {
        for (index, (room, wish)) in plan.rooms.iter().zip(&brief.wishes).enumerate() {
            let (left, right) = (left_of(index), right_of(index));
            if let Wish::Free { least, most, .. } = *wish {
                self.at_least(left, right, least, UNBOUNDED);
                self.at_most(left, right, most, UNBOUNDED);
                self.exactly(left, right, room.wanted.x, RESIZED);
            } else {
                self.exactly(left, right, room.rect.width, UNBOUNDED);
            }
        }
    }

    /// Blocks in the same or neighbouring rows keep their order, with a wall between them.
    fn keep_apart(&mut self, mut blocks: Vec<Block>, spacing: i32, width: i32) {
        blocks.sort_by_key(|block| block.rect.x);
        let are_level = |one: Rect, other: Rect| one.y <= other.bottom() && other.y <= one.bottom();
        let is_own = |one: &Block, other: &Block| matches!((one.owner, other.owner), (Owner::Link(one), Owner::Link(other)) if one == other);
        let is_before = |one: &Block, other: &Block| {
            one.rect.right() < other.rect.x
                && are_level(one.rect, other.rect)
                && !is_own(one, other)
        };
        let mut between: Vec<&Block> = Vec::new();
        for (index, block) in blocks.iter().enumerate() {
            crate::cancel::check();
            between.clear();
            for next in blocks[index + 1..].iter().filter(|next| are_level(block.rect, next.rect)) {
                if is_own(block, next) && block.left.0.abs_diff(next.left.0) > 1 {
                    let apart = (next.rect.x - block.rect.x).min(width + 1);
                    self.at_least(block.left, next.left, apart, UNBOUNDED);
                } else if is_before(block, next) && !between.iter().any(|by| is_before(by, next)) {
                    let apart = (next.rect.x - block.rect.right()).min(spacing);
                    self.at_least(block.right, next.left, apart, UNBOUNDED);
                    between.push(next);
                }
            }
        }
    }

    fn shorten(&mut self, brief: &Brief, link: usize, points: &[Point], columns: &[Column]) {
        let (width, last) = (brief.width, points.len() - 2);
        let way = |leg: usize| heading(points[leg], points[leg + 1]);
        for leg in (0..=last).filter(|&leg| way(leg).y == 0) {
            let (one, other) = (columns[leg], columns[leg + 1]);
            let (left, right) = if way(leg).x > 0 { (one, other) } else { (other, one) };
            for tiles in LONG {
                self.at_most(left, right, tiles + width, FAR_TOO_LONG);
            }
            if last == 0 {
                self.at_most(left, right, brief.lengths[link] + width, TOO_LONG);
                self.at_least(left, right, brief.lengths[link] + width, TOO_SHORT);
                continue;
            }
            let is_sidestep = leg > 0 && leg < last && way(leg - 1) == way(leg + 1);
            let (least, fine) = if is_sidestep { (0, SIDESTEP) } else { (width + 1, TOO_LONG) };
            let least = least.min(self.value(right) - self.value(left));
            self.at_least(left, right, least, UNBOUNDED);
            self.at_most(left, right, least, fine);
        }
    }

    /// A door in a top or bottom wall stays in that wall: off its corners, or at its door spot.
    fn hold_doors(&mut self, brief: &Brief, plan: &Plan, link: usize, columns: &[Column]) {
        let (points, width) = (plan.corridors[link].points(), brief.width);
        let (last, [from, to]) = (points.len() - 1, brief.graph.links[link]);
        for (room, door, next) in [(from, 0, 1), (to, last, last - 1)] {
            if points[door].x != points[next].x {
                continue;
            }
            let (placed, column) = (plan.rooms[room], columns[door]);
            if let Wish::Fixed(_) = brief.wishes[room] {
                self.exactly(left_of(room), column, points[door].x - placed.rect.x, UNBOUNDED);
                continue;
            }
            let middle = (placed.wanted.x - width) / 2;
            self.at_least(left_of(room), column, 1, UNBOUNDED);
            self.at_least(column, right_of(room), width + 1, UNBOUNDED);
            self.at_least(left_of(room), column, middle, OFF_CENTER);
            self.at_least(column, right_of(room), placed.wanted.x - middle, OFF_CENTER);
        }
    }
}
