use serde::Serialize;

use crate::{Level, Point};

/// Numbers by which to compare levels. Lengths are steps from tile to tile.
///
/// ```
/// use mazewright::Level;
///
/// let level = Level::from_text("########\n#a.@A.>#\n########")?;
/// let metrics = level.metrics().unwrap();
/// assert_eq!((metrics.solution_length, metrics.backtracking), (7, 4));
/// assert_eq!(level.metrics_and_solution(), level.metrics().zip(level.solution()));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Metrics {
    /// The length of [`Level::solution`].
    pub solution_length: u64,
    /// Blind alleys: pockets walled on three sides and at least as deep as they are wide.
    pub dead_ends: u64,
    /// How much longer the gates make the solution than it would be with every door open.
    pub backtracking: u64,
    /// See [`Level::explorer_effort`]. This is what a range of difficulty bounds.
    pub explorer_effort: u64,
}

impl Level {
    /// Measures the level. `None` if it cannot be won, or has a trap that an explorer walks into.
    pub fn metrics(&self) -> Option<Metrics> {
        self.metrics_and_solution().map(|(metrics, _)| metrics)
    }

    /// [`Level::metrics`], with the [`Level::solution`] that it had to work out.
    pub fn metrics_and_solution(&self) -> Option<(Metrics, Vec<Point>)> {
        let solution = self.solution()?;
        let solution_length = solution.len() as u64 - 1;
        let direct = self.direct_distance()? as u64;
        let floor = self.tiles.bounds().points().filter(|&at| self.is_walkable(at));
        let corners = floor.flat_map(|at| Point::DIRECTIONS.map(|outward| (at, outward)));
        let metrics = Metrics {
            solution_length,
            dead_ends: corners.filter(|&(at, outward)| self.is_dead_end(at, outward)).count()
                as u64,
            backtracking: solution_length - direct,
            explorer_effort: self.explorer_effort()?,
        };
        Some((metrics, solution))
    }

    /// Whether `corner` is the first tile along the back wall of a pocket that opens `outward`.
    fn is_dead_end(&self, corner: Point, outward: Point) -> bool {
        let across = outward.turned();
        let is_floor =
            |along: i32, out: i32| self.is_walkable(corner + across * along + outward * out);
        if is_floor(-1, 0) {
            return false;
        }
        let width =
            (0..).take_while(|&along| is_floor(along, 0) && !is_floor(along, -1)).count() as i32;
        let has_sides = (0..width).all(|out| !is_floor(-1, out) && !is_floor(width, out));
        let is_open_row = |out: i32| (0..width).all(|along| is_floor(along, out));
        width > 0 && has_sides && (0..=width).all(is_open_row)
    }
}
