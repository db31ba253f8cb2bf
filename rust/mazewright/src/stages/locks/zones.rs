use crate::{Grid, Level, Point, Rect, Tile, cancel};

/// The parts into which doors divide a level, for a body as wide as a corridor. A key must not
/// lie in a crack that such a body gets into only once the door beside it is open.
///
/// A *place* is one of the body's top left tile. Zones are filled in their order.
pub(super) struct Zones {
    /// The places at which the body fits, and that no zone has yet.
    is_left: Grid<bool>,
    width: i32,
    /// The places on the start, then those on each door.
    entrances: Vec<Vec<Point>>,
    /// The tiles that have been listed, if a body has more than one.
    is_listed: Grid<bool>,
}

impl Zones {
    pub fn new<'a>(level: &Level, doors: impl Iterator<Item = &'a [Point]>, width: i32) -> Self {
        let mut is_left = level.tiles.map(|tile| tile == Tile::Floor).squares(width);
        let places_on = |tiles: &[Point]| -> Vec<Point> {
            let places = tiles.iter().flat_map(|&at| Rect::corners_over(at, width).points());
            places.filter(|&place| is_left.get(place) == Some(true)).collect()
        };
        let on_start = places_on(&[level.start]);
        let mut entrances: Vec<_> = [on_start].into_iter().chain(doors.map(places_on)).collect();
        // A place that is on two belongs to the later.
        for places in entrances.iter_mut().rev() {
            places.retain(|&place| is_left[place]);
            places.iter().for_each(|&place| is_left[place] = false);
        }
        let is_listed = if width > 1 { is_left.map(|_| false) } else { Grid::default() };
        Self { is_left, width, entrances, is_listed }
    }

    /// Tells `list` the tiles under the body's corners in `zone` that no earlier zone had.
    pub fn list_tiles(&mut self, zone: usize, mut list: impl FnMut(Point)) {
        let (entrance, far) = (std::mem::take(&mut self.entrances[zone]), self.width - 1);
        if far == 0 {
            return fill(&mut self.is_left, entrance, list);
        }
        fill(&mut self.is_left, entrance, |place| {
            let corners = [(0, 0), (far, 0), (0, far), (far, far)];
            let tiles = corners.map(|(x, y)| place + Point::new(x, y));
            let is_new = |&at: &Point| !std::mem::replace(&mut self.is_listed[at], true);
            tiles.into_iter().filter(is_new).for_each(&mut list);
        });
    }

    /// The zone of each place, or `u16::MAX`.
    pub fn numbers(mut self) -> Grid<u16> {
        let mut numbers = self.is_left.map(|_| u16::MAX);
        for (zone, entrance) in (0..).zip(self.entrances) {
            entrance.iter().for_each(|&place| numbers[place] = zone);
            fill(&mut self.is_left, entrance, |place| numbers[place] = zone);
        }
        numbers
    }
}

/// Takes the places that are left and can be reached from `stack`, and tells `visit` each.
fn fill(is_left: &mut Grid<bool>, mut stack: Vec<Point>, mut visit: impl FnMut(Point)) {
    while let Some(place) = stack.pop() {
        cancel::check();
        for next in place.neighbors() {
            if std::mem::take(&mut is_left[next]) {
                stack.push(next);
                visit(next);
            }
        }
    }
}
