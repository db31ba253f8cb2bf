use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use mazewright::{Grid, Point, RoomRole, Tile};

use super::furniture::Furniture;
use super::in_3d::FloorPlan;
use super::painting::Painting;
use crate::convert::point;
use crate::inspector::announce_change;

const NO_ROOT: &str = "needs a Node2D or a Node3D as its root";
const ROLES: [RoomRole; 3] = [RoomRole::Any, RoomRole::Start, RoomRole::Exit];

/// A hand-made room for `RoomDungeonGenerator` or `MissionDungeonGenerator`, and how often it is used.
///
/// Paint the room, with a wall all around it, on one or more `TileMapLayer` nodes. Put a
/// `RoomDoorSpot` on that wall wherever a corridor may enter. Whatever else is in the scene appears
/// in the level that `LevelBuilder2D` builds. For `LevelBuilder3D`, paint a `MazewrightRoomPlan` and
/// use `MazewrightDoorSpot3D`.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct RoomTemplate {
    /// The room. Its root must be a `Node2D` or a `Node3D`.
    #[export]
    pub scene: Option<Gd<PackedScene>>,
    /// Whether it may lie anywhere, or is used once as the room with the start or the exit.
    #[export(enum = (Any, Start, Exit))]
    role: i64,
    /// In a mission, it is used for the rooms that have one of these tags, or for any room if it
    /// has none. A `RoomDungeonGenerator` gives these tags to the rooms made from it.
    #[export]
    tags: PackedStringArray,
    /// How often it is chosen, against the other templates and the generator's `plain_room_weight`.
    #[export(range = (0.0, 10.0, 0.1, or_greater))]
    #[init(val = 1.0)]
    weight: f64,
    /// The fewest times that it appears in a level.
    #[export(range = (0.0, 20.0, 1.0, or_greater))]
    min_count: i64,
    /// The most times that it appears in a level.
    #[export(range = (0.0, 20.0, 1.0, or_greater))]
    #[init(val = 3)]
    max_count: i64,
    /// Lets it be turned by quarters, with its tiles and nodes. Text, a `CharacterBody2D` and any
    /// node in the group `mazewright_upright` move with it but stay upright.
    #[export]
    can_turn: bool,
    /// Lets its left and right be swapped, in the same way.
    #[export]
    can_mirror: bool,
    /// Takes each static body in the room to block the way, so that nothing is put behind it and
    /// no corridor comes in there. Turn it off if the player can break or open them.
    #[export]
    #[init(val = true)]
    solid_furniture: bool,
    /// The terrain whose tiles are walls. So is any tile with a collision polygon. In 3D, an item
    /// with this in its name is a wall.
    #[export]
    #[init(val = "wall".into())]
    pub wall_terrain: GString,
    base: Base<Resource>,
}

#[godot_api]
impl RoomTemplate {
    /// The room may lie anywhere, by its weight and counts.
    #[constant]
    const ROLE_ANY: i64 = 0;
    /// The room holds the start. Among several such rooms, one is chosen by weight.
    #[constant]
    const ROLE_START: i64 = 1;
    /// The room holds the exit. Among several such rooms, one is chosen by weight.
    #[constant]
    const ROLE_EXIT: i64 = 2;
}

#[godot_api]
impl IResource for RoomTemplate {
    fn on_set(&mut self, property: StringName, _value: Variant) -> bool {
        announce_change(self.to_gd().upcast(), property == "role");
        false
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if self.role != Self::ROLE_ANY && property.property_name.ends_with("_count") {
            property.usage = PropertyUsageFlags::NO_EDITOR;
        }
    }
}

impl RoomTemplate {
    /// The room as plain data. `index` is its place in the generator's list.
    pub fn read(this: &Gd<Self>, index: usize) -> Result<mazewright::RoomTemplate, String> {
        let scene = this.bind().scene.clone().ok_or(format!("entry {index} has no scene"))?;
        let file = scene.get_path().get_file();
        let name = if file.is_empty() { format!("entry {index}") } else { file.to_string() };
        let named = |reason| format!("{name:?} {reason}");
        let room = instantiate::<Node>(&scene).ok_or_else(|| named(NO_ROOT))?;
        let template = Contents::of(&room, &this.bind().wall_terrain)
            .and_then(|contents| this.bind().describe(contents, &name));
        room.free();
        template.map_err(named)
    }

    fn describe(
        &self,
        Contents { bounds, tiles: painted, spots, furniture }: Contents,
        name: &str,
    ) -> Result<mazewright::RoomTemplate, &'static str> {
        if i64::from(bounds.size.x) * i64::from(bounds.size.y) > mazewright::limits::MAX_TILES {
            return Err("has tiles too far apart for any map");
        }
        let to_point = |tile: Vector2i| -> Point { point(tile) - point(bounds.position) };
        let mut tiles = Grid::new(bounds.size.x, bounds.size.y, Tile::Void);
        for (tile, kind) in painted {
            if tiles.get(to_point(tile)).is_some_and(|known| known != Tile::Solid) {
                tiles[to_point(tile)] = kind;
            }
        }
        let door_spots = spots.into_iter().map(|(tile, _)| to_point(tile)).collect();
        let Furniture { mut solid, mut props } = furniture();
        if !self.solid_furniture {
            props.append(&mut solid);
        }
        let [furniture, props] = [solid, props]
            .map(|tiles| tiles.into_iter().map(|at| at - point(bounds.position)).collect());
        let tags = self.tags.as_slice().iter().map(|tag| tag.to_string().trim().to_owned());
        let role = *ROLES.get(self.role as usize).ok_or("has an unknown role")?;
        let counts = if role == RoomRole::Any { [self.min_count, self.max_count] } else { [0, 1] };
        let [min_count, max_count] = counts.map(|count| count.clamp(-1, i32::MAX.into()) as i32);
        Ok(mazewright::RoomTemplate {
            name: name.into(),
            tiles,
            door_spots,
            furniture,
            props,
            tags: tags.filter(|tag| !tag.is_empty()).collect(),
            can_turn: self.can_turn,
            can_mirror: self.can_mirror,
            weight: self.weight,
            min_count,
            max_count,
            role,
        })
    }
}

/// What a room's scene has, in the tiles of its own grid.
struct Contents {
    bounds: Rect2i,
    tiles: Vec<(Vector2i, Tile)>,
    spots: Vec<(Vector2i, StringName)>,
    /// Worked out only after the bounds have been checked, since huge ones would take too long.
    furniture: Box<dyn FnOnce() -> Furniture>,
}

impl Contents {
    fn of(room: &Gd<Node>, wall_name: &GString) -> Result<Self, &'static str> {
        if let Ok(room) = room.clone().try_cast() {
            let plan = FloorPlan::of(&room)?;
            let (bounds, tiles, spots) = (plan.bounds(), plan.tiles(wall_name), plan.spots());
            return Ok(Self {
                bounds,
                tiles,
                spots,
                furniture: Box::new(move || plan.furniture()),
            });
        }
        let room = room.clone().try_cast().or(Err(NO_ROOT))?;
        let painting = Painting::of(&room)?;
        let (bounds, tiles, spots) =
            (painting.bounds(), painting.tiles(wall_name), painting.spots());
        Ok(Self {
            bounds,
            tiles,
            spots,
            furniture: Box::new(move || Furniture::of(&room, &painting)),
        })
    }
}

/// Whether its root is a `Node3D`, which may be that of a scene that it inherits.
pub fn is_3d(scene: &Gd<PackedScene>) -> bool {
    let states = std::iter::successors(scene.get_state(), |state| state.get_base_scene_state());
    let class =
        states.last().filter(|state| state.get_node_count() > 0).map(|it| it.get_node_type(0));
    class
        .is_some_and(|class| godot::classes::ClassDb::singleton().is_parent_class(&class, "Node3D"))
}

pub(super) fn instantiate<N: Inherits<Node>>(scene: &Gd<PackedScene>) -> Option<Gd<N>> {
    scene.can_instantiate().then(|| scene.instantiate())??.try_cast().map_err(Gd::free).ok()
}
