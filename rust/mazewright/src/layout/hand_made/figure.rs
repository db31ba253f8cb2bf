//! What a layout needs to know of a hand-made room. A *place* is the top left tile of a square
//! brush as wide as a corridor.

use std::collections::{BTreeMap, BTreeSet};

use super::{Pose, RoomTemplate};
use crate::stages::furniture::{Cover, Furniture};
use crate::stages::regions::{NONE, Regions};
use crate::{Error, Grid, Level, Point, Rect, Room, Tile};

/// A template in one pose, for one width of corridor. Its tiles count from its wall's corner.
pub(crate) struct Figure {
    pub floor: Grid<bool>,
    /// Those that lead to the room's open floor, in the order of the door spots.
    pub doorways: Vec<Doorway>,
    pub cover: Grid<Cover>,
}

/// A way out of a hand-made room.
#[derive(Clone, Copy)]
pub(crate) struct Doorway {
    /// The last place at which the brush is wholly inside the room.
    pub inside: Point,
    pub outward: Point,
}

impl Figure {
    /// The error completes a sentence that starts with the room's name.
    pub fn of(template: &RoomTemplate, pose: Pose, width: i32) -> Result<Self, String> {
        let painted = template.tiles.bounds();
        let size = Point::new(painted.width, painted.height);
        let mut floor = Grid::new(pose.size(size).x, pose.size(size).y, false);
        for at in painted.grown(-1).points().filter(|&at| template.tiles[at] == Tile::Floor) {
            floor[pose.tile(at, size)] = true;
        }
        match Regions::of(&floor).sizes.len() {
            0 => return Err("has no floor inside its walls".into()),
            1 => {}
            parts => return Err(format!("has floor in {parts} separate parts")),
        }
        let posed = |tiles: &[Point]| -> Vec<Point> {
            let within = tiles.iter().filter(|&&at| painted.contains(at));
            within.map(|&at| pose.tile(at, size)).filter(|&at| floor[at]).collect()
        };
        let (furniture, props) = (posed(&template.furniture), posed(&template.props));
        let mut clear = floor.clone();
        furniture.iter().for_each(|&at| clear[at] = false);
        let (bare, furnished) = (lanes(&floor, width), lanes(&clear, width));

        // An even opening has no middle tile, and must lean the way that it does as painted.
        let lean = pose.tile(Point::new(0, 0), size) - pose.tile(Point::new(1, 1), size);
        let middle =
            Point::new((width - i32::from(lean.x < 0)) / 2, (width - i32::from(lean.y < 0)) / 2);
        let mut doorways: Vec<Doorway> = Vec::new();
        for &spot in &template.door_spots {
            let posed = painted.contains(spot).then(|| pose.tile(spot, size));
            let doorway = posed.and_then(|spot| doorway(spot, &bare, &furnished, width, middle)).ok_or_else(|| {
                format!("needs its door spot {spot} in the outer wall, with {width}×{width} floor behind it")
            })?;
            if bare.labels[doorways.first().unwrap_or(&doorway).inside]
                != bare.labels[doorway.inside]
            {
                return Err(format!(
                    "is narrower than corridor_width on the way to door spot {spot}"
                ));
            }
            doorways.push(doorway);
        }
        if doorways.is_empty() {
            return Err("has no door spot".into());
        }
        let entered = doorways.iter().map(|doorway| furnished.labels[doorway.inside]);
        let open =
            entered.filter(|&lane| lane != NONE).max_by_key(|&lane| furnished.sizes[lane as usize]);
        let open = open.ok_or(
            "has furniture in front of every door spot; move it, or turn off solid_furniture if the player can clear it",
        )?;
        doorways.retain(|doorway| furnished.labels[doorway.inside] == open);

        let mut cover =
            floor.map(|_| if furniture.is_empty() { Cover::Clear } else { Cover::Solid });
        if !furniture.is_empty() {
            let parts = Regions::of(&clear).labels;
            for at in floor.bounds().points().filter(|&at| parts[at] == parts[doorways[0].inside]) {
                cover[at] = Cover::Cramped;
            }
            for place in floor.bounds().points().filter(|&place| furnished.labels[place] == open) {
                cover.fill(Rect::square(place, width), Cover::Aisle);
            }
        }
        let mut with_props = cover.clone();
        props.iter().for_each(|&at| with_props[at] = cover[at].max(Cover::Prop));
        // Props all over the floor are a part of it.
        let has_space = floor.bounds().points().any(|at| floor[at] && with_props[at] < Cover::Prop);
        Ok(Self { floor, doorways, cover: if has_space { with_props } else { cover } })
    }

    /// Draws the inside of `room`.
    pub fn dig(&self, room: &Room, tiles: &mut Grid<Tile>) {
        let origin = room.rect.grown(1).corner();
        for at in room.rect.points() {
            tiles[at] = if self.floor[at - origin] { Tile::Floor } else { Tile::Solid };
        }
    }
}

/// The places at which the brush is wholly on `floor`, in the groups that it can move within.
fn lanes(floor: &Grid<bool>, width: i32) -> Regions {
    Regions::of(&floor.squares(width))
}

/// The opening that holds `spot`, as well centred on it as the floor and furniture behind allow.
/// `middle` is from a place to the tile that counts as the middle of its brush.
fn doorway(
    spot: Point,
    bare: &Regions,
    furnished: &Regions,
    width: i32,
    middle: Point,
) -> Option<Doorway> {
    let bounds = bare.labels.bounds();
    let outward = Point::DIRECTIONS.into_iter().find(|&way| !bounds.contains(spot + way))?;
    let behind = spot - outward;
    let places = Rect::corners_over(behind, width).overlap(bounds).points();
    let flaws =
        |&place: &Point| (furnished.labels[place] == NONE, (place + middle).steps_to(behind));
    let inside = places.filter(|&place| bare.labels[place] != NONE).min_by_key(flaws)?;
    Some(Doorway { inside, outward })
}

/// Figures by their template's index and their pose.
pub(crate) struct Figures(BTreeMap<(usize, Pose), Figure>);

impl Figures {
    /// Those that `rooms` use, each worked out once.
    pub fn of_rooms(templates: &[RoomTemplate], rooms: &[Room], width: i32) -> Result<Self, Error> {
        let used: BTreeSet<_> =
            rooms.iter().filter_map(|room| Some((room.template?, Pose::of(room)))).collect();
        let figure = |(index, pose): (usize, Pose)| {
            let figure = Figure::of(&templates[index], pose, width);
            Ok(((index, pose), figure.map_err(|reason| templates[index].error(&reason))?))
        };
        used.into_iter().map(figure).collect::<Result<_, _>>().map(Self)
    }

    /// `None` for a plain room.
    pub fn of(&self, room: &Room) -> Option<&Figure> {
        self.0.get(&(room.template?, Pose::of(room)))
    }

    pub fn furniture_of(
        templates: &[RoomTemplate],
        level: &Level,
        width: i32,
    ) -> Result<Furniture, Error> {
        Ok(Self::of_rooms(templates, &level.rooms, width)?.furniture(level))
    }

    /// What stands in the hand-made rooms of `level`.
    pub fn furniture(&self, level: &Level) -> Furniture {
        if self.0.is_empty() {
            return Furniture::default();
        }
        let mut cover = level.tiles.map(|_| Cover::Clear);
        for (room, figure) in level.rooms.iter().filter_map(|room| Some((room, self.of(room)?))) {
            let origin = room.rect.grown(1).corner();
            room.rect.points().for_each(|at| cover[at] = figure.cover[at - origin]);
        }
        Furniture(cover)
    }
}
