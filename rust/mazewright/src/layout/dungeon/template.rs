use super::Dungeon;
use crate::stages::regions::Regions;
use crate::{Error, Grid, Point, Rect, Tile};

/// Where a hand-made room may be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RoomRole {
    /// Anywhere, by its weight and counts.
    #[default]
    Any,
    /// Once, as the room with the start. Among several, one is chosen by weight.
    Start,
    /// Once, as the room with the exit. Among several, one is chosen by weight.
    Exit,
}

/// A hand-made room for [`Dungeon::templates`].
#[derive(Clone, Debug, PartialEq)]
pub struct RoomTemplate {
    /// What error messages call it.
    pub name: String,
    /// The room with its walls. The outermost ring, and all that is not floor, becomes wall.
    pub tiles: Grid<Tile>,
    /// The tiles of the outermost ring where a corridor may enter. Unused ones stay wall.
    pub door_spots: Vec<Point>,
    /// How often it is chosen, against other templates and [`Dungeon::plain_room_weight`].
    pub weight: f64,
    /// The fewest times it appears.
    pub min_count: i32,
    /// The most times it appears.
    pub max_count: i32,
    /// Where it may be used.
    pub role: RoomRole,
}

/// A way out of a hand-made room, for the top left tile of a corridor-wide brush.
#[derive(Clone, Copy)]
pub(super) struct Doorway {
    /// The last place at which the brush is wholly inside the room.
    pub inside: Point,
    pub outward: Point,
}

impl RoomTemplate {
    pub(super) fn is_floor(&self, at: Point) -> bool {
        self.tiles.bounds().grown(-1).contains(at) && self.tiles[at] == Tile::Floor
    }

    pub(super) fn fits(&self, corner: Point, width: i32) -> bool {
        Rect::square(corner, width).points().all(|at| self.is_floor(at))
    }

    /// The opening that holds `spot`, as well centred on it as the floor behind it allows.
    pub(super) fn doorway(&self, spot: Point, width: i32) -> Option<Doorway> {
        let bounds = self.tiles.bounds();
        if !bounds.contains(spot) {
            return None;
        }
        let outward = Point::DIRECTIONS.into_iter().find(|&way| !bounds.contains(spot + way))?;
        let behind = spot - outward;
        let corners = Rect::corners_over(behind, width).points();
        let off_center = |&corner: &Point| Rect::square(corner, width).center().steps_to(behind);
        let inside = corners.filter(|&corner| self.fits(corner, width)).min_by_key(off_center)?;
        Some(Doorway { inside, outward })
    }

    fn check(&self, dungeon: &Dungeon) -> Result<(), String> {
        let width = dungeon.common.corridor_width;
        let (map, size) = (dungeon.inside(), self.tiles.bounds());
        if size.width + 2 * width > map.width || size.height + 2 * width > map.height {
            return Err("is too large for the map, with a corridor around it".into());
        }
        let floor = Grid::from_fn(size.width, size.height, |at| self.is_floor(at));
        match Regions::of(&floor).sizes.len() {
            0 => return Err("has no floor inside its walls".into()),
            1 => {}
            parts => return Err(format!("has floor in {parts} separate parts")),
        }
        if self.door_spots.is_empty() {
            return Err("has no door spot".into());
        }
        let lanes = Regions::of(&Grid::from_fn(size.width, size.height, |at| self.fits(at, width)));
        let mut lane = None;
        for &spot in &self.door_spots {
            let doorway = self.doorway(spot, width).ok_or_else(|| {
                format!("needs its door spot {spot} in the outer wall, with {width}×{width} floor behind it")
            })?;
            if *lane.get_or_insert(lanes.labels[doorway.inside]) != lanes.labels[doorway.inside] {
                return Err(format!(
                    "is narrower than corridor_width on the way to door spot {spot}"
                ));
            }
        }
        if !(0..=self.max_count).contains(&self.min_count) {
            return Err(format!("needs a min_count from 0 to its max_count, {}", self.max_count));
        }
        check_weight(self.weight).map_err(|reason| format!("has a weight that {reason}"))
    }
}

fn check_weight(weight: f64) -> Result<(), String> {
    if !(0.0..=1e9).contains(&weight) {
        return Err(format!("must be from 0 to 1e9, not {weight}"));
    }
    Ok(())
}

pub(super) fn check_all(dungeon: &Dungeon) -> Result<(), Error> {
    let bad = |reason: String| Error::setting("templates", reason);
    check_weight(dungeon.plain_room_weight)
        .map_err(|reason| Error::setting("plain_room_weight", reason))?;
    for template in &dungeon.templates {
        template.check(dungeon).map_err(|reason| bad(format!("{:?} {reason}", template.name)))?;
    }
    let with_role = |role| dungeon.templates.iter().filter(move |template| template.role == role);
    let counted: i64 = with_role(RoomRole::Any).map(|template| i64::from(template.min_count)).sum();
    let pinned =
        [RoomRole::Start, RoomRole::Exit].map(|role| with_role(role).count().min(1) as i64);
    let (needed, most) = (counted + pinned[0] + pinned[1], dungeon.max_rooms);
    if needed > i64::from(most) {
        return Err(bad(format!("they need {needed} rooms, but max_rooms is {most}")));
    }
    let spaced = |width: i32, height: i32| {
        i64::from(width + dungeon.room_spacing) * i64::from(height + dungeon.room_spacing)
    };
    let counted_area = |(index, template): (usize, &RoomTemplate)| {
        let size = dungeon.footprint(index);
        let count = if template.role == RoomRole::Any { template.min_count } else { 0 };
        spaced(size.x, size.y) * i64::from(count)
    };
    let area: i64 = dungeon.templates.iter().enumerate().map(counted_area).sum();
    if area > spaced(dungeon.inside().width, dungeon.inside().height) {
        return Err(bad("the map is too small for their min_count".into()));
    }
    Ok(())
}
