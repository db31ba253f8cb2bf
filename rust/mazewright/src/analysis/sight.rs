//! What can be seen from where.
//!
//! One clear tile sees another if the line between their centres meets a clear tile, or its edge,
//! in each row that it crosses. That reads the same from both ends. A wall is seen together with
//! a clear tile on its near side, so a room shows all its walls and corners.

use std::collections::BTreeSet;

use crate::{Crossing, Level, Passage, Point, Rect, Tile, Way};

impl Level {
    /// The indices of the doors that this player can see through: those that need no opening.
    pub fn open_doors(&self, passage: &Passage) -> Vec<usize> {
        let mut passage = passage.clone();
        passage.finds_secrets = false;
        (0..self.doors.len())
            .filter(|&door| passage.crossing(door, Way::Forward) == Crossing::Free)
            .collect()
    }

    /// Whether each of two tiles can be seen from the other. Walls block the view, and so does
    /// every door that isn't in `open_doors`, a list of indices, unless it is a one-way gate.
    ///
    /// ```
    /// let level = mazewright::Level::from_text("#######\n#@aA.>#\n#######")?;
    /// assert!(!level.can_see(level.start, level.exit, &[]));
    /// assert!(level.can_see(level.start, level.exit, &[0]));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn can_see(&self, from: Point, to: Point, open_doors: &[usize]) -> bool {
        let map = self.tiles.bounds();
        if !map.contains(from) || !map.contains(to) {
            return false;
        }
        let view = View::new(self, Rect::around(from, from.steps_to(to)), open_doors);
        let sees_wall = |eye, wall| near_sides(wall, eye).any(|side| view.has_line(eye, side));
        match (view.is_clear(from), view.is_clear(to)) {
            (true, true) => view.has_line(from, to),
            (true, false) => sees_wall(from, to),
            (false, true) => sees_wall(to, from),
            (false, false) => from == to,
        }
    }

    /// Every tile within `radius` of `from` for which [`Level::can_see`] holds, in reading order.
    /// It costs what is seen, not the size of the map.
    ///
    /// ```
    /// use mazewright::{Level, Passage};
    ///
    /// let level = Level::from_text("#######\n#@aA.>#\n#######")?;
    /// let open = level.open_doors(&Passage::new(&level));
    /// let seen = level.visible_tiles(level.start, 10, &open);
    /// assert!(seen.contains(&level.keys[0].at) && !seen.contains(&level.exit));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn visible_tiles(&self, from: Point, radius: u32, open_doors: &[usize]) -> Vec<Point> {
        let map = self.tiles.bounds();
        if !map.contains(from) {
            return Vec::new();
        }
        let reach = radius.min((map.width + map.height) as u32) as i32;
        let view = View::new(self, Rect::around(from, reach + 2), open_doors);
        let mut tiles = vec![from];
        if view.is_clear(from) {
            view.clear_tiles(from, reach, |seen| {
                let is_wall_behind = |&wall: &Point| {
                    !view.is_clear(wall) && near_sides(wall, from).any(|side| side == seen)
                };
                tiles.extend(Rect::around(seen, 1).points().filter(is_wall_behind).chain([seen]));
            });
        } else {
            for side in Rect::around(from, 1).points().filter(|&side| view.is_clear(side)) {
                view.clear_tiles(side, reach, |seen| {
                    tiles.extend(near_sides(from, seen).any(|near| near == side).then_some(seen));
                });
            }
        }
        let squared = |length: i32| i64::from(length).pow(2);
        tiles.retain(|&at| {
            map.contains(at) && squared(at.x - from.x) + squared(at.y - from.y) <= squared(reach)
        });
        tiles.sort_unstable_by_key(|at| (at.y, at.x));
        tiles.dedup();
        tiles
    }
}

/// The neighbours of `wall` that lie toward `eye`.
fn near_sides(wall: Point, eye: Point) -> impl Iterator<Item = Point> {
    let (x, y) = ((eye.x - wall.x).signum(), (eye.y - wall.y).signum());
    [Point::new(x, 0), Point::new(0, y), Point::new(x, y)].into_iter().map(move |step| wall + step)
}

/// Columns for each row, as a fraction.
#[derive(Clone, Copy)]
struct Slope(i64, i64);

impl Slope {
    fn is_at_most(self, other: Self) -> bool {
        self.0 * other.1 <= other.0 * self.1
    }

    /// The first and last columns of `row` that a line with this slope touches.
    fn columns(self, row: i64) -> (i64, i64) {
        let (doubled, step) = (2 * self.0 * row, 2 * self.1);
        (-(self.1 - doubled).div_euclid(step), (doubled + self.1).div_euclid(step))
    }
}

struct View<'a> {
    level: &'a Level,
    shut: BTreeSet<Point>,
}

impl<'a> View<'a> {
    fn new(level: &'a Level, area: Rect, open_doors: &[usize]) -> Self {
        let doors = level.doors.iter().enumerate().filter(|(index, door)| {
            let is_open = || door.gate.rule().is_ledge() || open_doors.contains(index);
            door.tiles.iter().any(|&at| area.contains(at)) && !is_open()
        });
        Self { level, shut: doors.flat_map(|(_, door)| door.tiles.iter().copied()).collect() }
    }

    fn is_clear(&self, at: Point) -> bool {
        self.level.tiles.get(at).is_some_and(|tile| tile != Tile::Solid) && !self.shut.contains(&at)
    }

    fn has_line(&self, from: Point, to: Point) -> bool {
        let along = |step: Point| i64::from((to.x - from.x) * step.x + (to.y - from.y) * step.y);
        let ahead =
            Point::DIRECTIONS.into_iter().max_by_key(|&step| along(step)).unwrap_or(Point::UP);
        let slope = Slope(along(ahead.turned()), along(ahead));
        (1..=along(ahead)).all(|row| {
            let (first, last) = slope.columns(row);
            (first..=last).any(|column| self.is_clear(tile(from, ahead, row, column)))
        })
    }

    /// Calls `see` with each clear tile that has a line to `from`, up to `reach` + 1 rows away.
    /// Each quarter is swept row by row, and a wall splits the wedge that is still lit.
    fn clear_tiles(&self, from: Point, reach: i32, mut see: impl FnMut(Point)) {
        see(from);
        for ahead in Point::DIRECTIONS {
            let mut wedges = vec![(1, Slope(-1, 1), Slope(1, 1))];
            while let Some((row, low, high)) = wedges.pop() {
                let columns: Vec<i64> = (low.columns(row).0..=high.columns(row).1)
                    .filter(|&column| self.is_clear(tile(from, ahead, row, column)))
                    .collect();
                let is_lit = |column: i64| {
                    low.is_at_most(Slope(column, row)) && Slope(column, row).is_at_most(high)
                };
                columns
                    .iter()
                    .filter(|&&column| is_lit(column))
                    .for_each(|&column| see(tile(from, ahead, row, column)));
                for run in columns
                    .chunk_by(|one, next| one + 1 == *next)
                    .filter(|_| row <= i64::from(reach))
                {
                    let left = Slope(2 * run[0] - 1, 2 * row);
                    let right = Slope(2 * run[run.len() - 1] + 1, 2 * row);
                    let low = if left.is_at_most(low) { low } else { left };
                    wedges.push((row + 1, low, if high.is_at_most(right) { high } else { right }));
                }
            }
        }
    }
}

fn tile(from: Point, ahead: Point, row: i64, column: i64) -> Point {
    from + ahead * row as i32 + ahead.turned() * column as i32
}
