//! Rooms that a designer made, for any layout that has rooms.

mod figure;
mod pose;

pub(crate) use figure::{Figure, Figures};
pub(crate) use pose::Pose;

use crate::random::Random;
use crate::{Error, Grid, Point, Tile};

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

/// A hand-made room, for a generator's `templates`.
///
/// ```
/// use mazewright::{Dungeon, Generator, Grid, Point, RoomRole, RoomTemplate, Tile};
///
/// let hall = RoomTemplate {
///     name: "hall".into(),
///     tiles: Grid::new(7, 7, Tile::Floor),
///     door_spots: vec![Point::new(3, 0), Point::new(3, 6)],
///     role: RoomRole::Start,
///     ..RoomTemplate::default()
/// };
/// let level = Dungeon { templates: vec![hall], ..Dungeon::default() }.generate()?;
/// assert_eq!(level.rooms[level.room_at(level.start).unwrap()].template, Some(0));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct RoomTemplate {
    /// What error messages call it.
    pub name: String,
    /// The room with its walls. The outermost ring, and all that is not floor, becomes wall.
    pub tiles: Grid<Tile>,
    /// The tiles of the outermost ring where a corridor may enter. Unused ones stay wall.
    pub door_spots: Vec<Point>,
    /// Floor that something stands on which cannot be walked through. Nothing is put on it or
    /// behind it, and a door spot that it cuts off is not used.
    pub furniture: Vec<Point>,
    /// Floor that shows something which can be walked past. No key or door is put on it.
    pub props: Vec<Point>,
    /// In a mission, it is used only for rooms with one of these tags. Elsewhere its rooms get them.
    pub tags: Vec<String>,
    /// Whether it may be turned by quarters.
    pub can_turn: bool,
    /// Whether its left and right may be swapped.
    pub can_mirror: bool,
    /// How often it is chosen, against other templates and the generator's `plain_room_weight`.
    pub weight: f64,
    /// The fewest times it appears.
    pub min_count: i32,
    /// The most times it appears.
    pub max_count: i32,
    /// Where it may be used.
    pub role: RoomRole,
}

impl Default for RoomTemplate {
    fn default() -> Self {
        Self {
            name: String::new(),
            tiles: Grid::default(),
            door_spots: Vec::new(),
            furniture: Vec::new(),
            props: Vec::new(),
            tags: Vec::new(),
            can_turn: false,
            can_mirror: false,
            weight: 1.0,
            min_count: 0,
            max_count: 3,
            role: RoomRole::Any,
        }
    }
}

impl RoomTemplate {
    /// `reason` completes a sentence that starts with the room's name.
    pub(crate) fn error(&self, reason: &str) -> Error {
        Error::setting("templates", format!("{:?} {reason}", self.name))
    }

    fn check(&self, corridor_width: i32) -> Result<(), String> {
        Figure::of(self, Pose::default(), corridor_width)?;
        if !(0..=self.max_count).contains(&self.min_count) {
            return Err(format!("needs a min_count from 0 to its max_count, {}", self.max_count));
        }
        check_weight(self.weight).map_err(|reason| format!("has a weight that {reason}"))
    }
}

/// Refuses the settings `templates` and `plain_room_weight` if no layout could use them.
pub(crate) fn check(
    templates: &[RoomTemplate],
    plain_room_weight: f64,
    corridor_width: i32,
) -> Result<(), Error> {
    check_weight(plain_room_weight)
        .map_err(|reason| Error::setting("plain_room_weight", reason))?;
    templates.iter().try_for_each(|template| {
        template.check(corridor_width).map_err(|reason| template.error(&reason))
    })
}

/// The rooms that roles and `min_count` ask for.
pub(crate) fn rooms_needed(templates: &[RoomTemplate]) -> i64 {
    let with_role = |role| templates.iter().filter(move |template| template.role == role);
    let counted: i64 = with_role(RoomRole::Any).map(|template| i64::from(template.min_count)).sum();
    let pinned =
        [RoomRole::Start, RoomRole::Exit].map(|role| with_role(role).count().min(1) as i64);
    counted + pinned[0] + pinned[1]
}

/// One of the templates `among`, by weight, or the first if all their weights are 0.
pub(crate) fn pick(
    templates: &[RoomTemplate],
    among: &[usize],
    random: &mut Random,
) -> Option<usize> {
    let weights: Vec<f64> = among.iter().map(|&index| templates[index].weight).collect();
    (!among.is_empty()).then(|| among[random.weighted(&weights).unwrap_or(0)])
}

fn check_weight(weight: f64) -> Result<(), String> {
    if !(0.0..=1e9).contains(&weight) {
        return Err(format!("must be from 0 to 1e9, not {weight}"));
    }
    Ok(())
}
