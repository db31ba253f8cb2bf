//! Gives a rectangular room another shape after its corridors are dug, for any layout.
//!
//! A *place* is the top left tile of a square brush as wide as a corridor.

mod outlines;

use serde::Serialize;

use super::is_sliver;
use crate::random::Random;
use crate::stages::regions::{NONE, Regions};
use crate::{Error, Grid, Level, Point, Rect, Tile};

/// Outlines drawn of a shape. The one that suits the doorways best is used.
const VARIATIONS: usize = 4;

/// The shape of a room's floor. A room too small for any shape on offer stays a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum RoomShape {
    /// The whole of its block.
    Rectangle,
    /// Without one corner.
    L,
    /// Without its four corners.
    Cross,
    /// A circle or an oval.
    Round,
    /// A hall with rows of pillars.
    Pillared,
    /// With ragged walls of rock.
    Cave,
}

impl RoomShape {
    /// Every shape.
    pub const ALL: [Self; 6] =
        [Self::Rectangle, Self::L, Self::Cross, Self::Round, Self::Pillared, Self::Cave];
}

/// Refuses a bad `room_shapes` setting.
pub(crate) fn check(shapes: &[RoomShape]) -> Result<(), Error> {
    if shapes.is_empty() {
        return Err(Error::setting("room_shapes", "needs at least one shape"));
    }
    Ok(())
}

/// The shortest side of a room that can be more than a rectangle.
pub(crate) fn least_side(corridor_width: i32) -> i32 {
    corridor_width + 4
}

/// Gives `rect`, which is all floor, one of `shapes` by turning some of it to wall.
///
/// Its doorways are wherever floor touches it from outside. A body `width` tiles across still gets
/// from each of them to every other, and onto all the floor that is left.
pub(crate) fn carve(
    tiles: &mut Grid<Tile>,
    rect: Rect,
    shapes: &[RoomShape],
    width: i32,
    random: &mut Random,
) {
    if rect.width.min(rect.height) < least_side(width) {
        return;
    }
    let doorways = doorways(tiles, rect, width);
    // In a fixed order, so that the order in which a user lists them makes no difference.
    let mut untried: Vec<_> =
        RoomShape::ALL.into_iter().filter(|shape| shapes.contains(shape)).collect();
    while let Some(shape) = random.take(&mut untried).filter(|&shape| shape != RoomShape::Rectangle)
    {
        let variation = |_| {
            let outline = outlines::draw(shape, rect, width, random);
            let floor = join(&outline, shape, &doorways, width)?;
            let changed = outline.bounds().points().filter(|&at| floor[at] != outline[at]).count();
            // With half of its walls dug away, nobody would know the shape.
            let walls = outline.cells().iter().filter(|&&is_floor| !is_floor).count();
            (2 * changed < walls).then_some((changed, floor))
        };
        let best = (0..VARIATIONS).filter_map(variation).min_by_key(|&(changed, _)| changed);
        if let Some((_, floor)) = best {
            for at in floor.bounds().points().filter(|&at| !floor[at]) {
                tiles[rect.corner() + at] = Tile::Solid;
            }
            return;
        }
    }
}

/// The floor of `room`, best first for something that matters: in the open, then near the middle.
pub(crate) fn places(level: &Level, room: Rect) -> Vec<Point> {
    let mut floor: Vec<Point> = room.points().filter(|&at| level.is_walkable(at)).collect();
    let walls_by = |at| Rect::around(at, 1).points().filter(|&by| !level.is_walkable(by)).count();
    crate::cancel::sort_by_key(&mut floor, |&at| (walls_by(at), at.steps_to(room.center())));
    floor
}

/// Where a body comes into the room.
struct Doorway {
    /// Its first place that is wholly inside, from the room's corner.
    place: Point,
    inward: Point,
}

fn doorways(tiles: &Grid<Tile>, rect: Rect, width: i32) -> Vec<Doorway> {
    let inside = rect.corners_for(width);
    let fits =
        |place| Rect::square(place, width).points().all(|at| tiles.get(at) == Some(Tile::Floor));
    // A corridor may also graze the room, so every place that overlaps it counts.
    let around = inside.grown((width - 1).max(1)).points();
    let doorway = |outside: Point| {
        let x = outside.x.clamp(inside.x, inside.right() - 1);
        let place = Point::new(x, outside.y.clamp(inside.y, inside.bottom() - 1));
        let step = place - outside;
        let inward = Point::new(step.x.signum(), if step.x == 0 { step.y.signum() } else { 0 });
        Doorway { place: place - rect.corner(), inward }
    };
    around.filter(|&place| !inside.contains(place) && fits(place)).map(doorway).collect()
}

/// `outline` with a passage dug straight in from each doorway, and without what a body cannot
/// reach. `None` if that does not join the doorways.
fn join(
    outline: &Grid<bool>,
    shape: RoomShape,
    doorways: &[Doorway],
    width: i32,
) -> Option<Grid<bool>> {
    let fits = |floor: &Grid<bool>, place| {
        Rect::square(place, width).points().all(|at| floor.get(at) == Some(true))
    };
    let inside = outline.bounds().corners_for(width);
    let mut floor = outline.clone();
    for &Doorway { mut place, inward } in doorways {
        while !fits(outline, place) {
            floor.fill(Rect::square(place, width), true);
            place = Some(place + inward).filter(|&next| inside.contains(next))?;
        }
    }
    if shape != RoomShape::Pillared {
        let mut unchecked: Vec<Point> = floor.bounds().points().collect();
        while let Some(at) = unchecked.pop() {
            if floor.get(at) == Some(false) && is_sliver(at, |by| floor.get(by) == Some(true)) {
                floor[at] = true;
                unchecked.extend(Rect::around(at, 1).points());
            }
        }
    }
    let lanes = Regions::of(&Grid::from_fn(inside.width, inside.height, |at| fits(&floor, at)));
    let main = (0..lanes.sizes.len())
        .max_by_key(|&lane| lanes.sizes[lane])
        .map_or(NONE, |lane| lane as u32);
    if main == NONE || doorways.iter().any(|doorway| lanes.labels[doorway.place] != main) {
        return None;
    }
    let mut reached = floor.map(|_| false);
    for place in inside.points().filter(|&place| lanes.labels[place] == main) {
        reached.fill(Rect::square(place, width), true);
    }
    Some(reached)
}

#[cfg(test)]
mod tests;
