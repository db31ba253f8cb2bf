use super::cuts::Cut;
use crate::stages::regions::NONE;
use crate::{Grid, Level, Point, Rect, cancel};

/// The parts into which doors divide a level, for a body as wide as a corridor. A key must not
/// lie in a crack that such a body gets into only once the door beside it is open.
pub(super) struct Zones<'a> {
    /// For each place of the body's top left tile, the doors between it and the start.
    pub numbers: Grid<u32>,
    level: &'a Level,
    width: i32,
    /// The places on the start, then those on each door.
    entrances: Vec<Vec<Point>>,
    is_listed: Grid<bool>,
}

impl<'a> Zones<'a> {
    pub fn new(level: &'a Level, cuts: &[&Cut], width: i32) -> Self {
        let places_on = |tiles: &[Point]| -> Vec<Point> {
            let places = tiles.iter().flat_map(|&at| Rect::corners_over(at, width).points());
            places.filter(|&place| level.fits(place, width)).collect()
        };
        let doors = cuts.iter().map(|cut| places_on(&cut.tiles));
        let entrances: Vec<_> = [places_on(&[level.start])].into_iter().chain(doors).collect();
        let mut numbers = level.tiles.map(|_| NONE);
        for (zone, places) in (0..).zip(&entrances) {
            places.iter().for_each(|&place| numbers[place] = zone);
        }
        Self { numbers, level, width, entrances, is_listed: level.tiles.map(|_| false) }
    }

    /// Numbers the places of `zone`, after those of the zones before it. Returns the tiles
    /// under the body's corners that no earlier zone had.
    pub fn fill(&mut self, zone: u32) -> Vec<Point> {
        let mut stack = std::mem::take(&mut self.entrances[zone as usize]);
        stack.retain(|&place| self.numbers[place] == zone);
        let far = self.width - 1;
        let mut tiles = Vec::new();
        while let Some(place) = stack.pop() {
            cancel::check();
            for next in place.neighbors() {
                if self.numbers[next] != NONE || !self.level.fits(next, self.width) {
                    continue;
                }
                self.numbers[next] = zone;
                stack.push(next);
                if far == 0 {
                    tiles.push(next);
                    continue;
                }
                let corners =
                    [(0, 0), (far, 0), (0, far), (far, far)].map(|(x, y)| next + Point::new(x, y));
                let is_new = |&at: &Point| !std::mem::replace(&mut self.is_listed[at], true);
                tiles.extend(corners.into_iter().filter(is_new));
            }
        }
        tiles
    }
}
