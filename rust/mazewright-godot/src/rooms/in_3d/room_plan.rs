use godot::classes::node::InternalMode;
use godot::classes::{ClassDb, Engine, GridMap, IGridMap, MeshLibrary};
use godot::prelude::*;
use mazewright::{Grid, Level, Point, Room, Tile};

use super::door_spot::tinted_cube;
use super::{FloorPlan, Poll};
use crate::convert::point;
use crate::rooms::placing::way_out;

/// The name of the library that a plan makes for itself.
const OWN_LIBRARY: &str = "Plan";
const ITEMS: [(&str, Color); 2] = [
    ("wall", Color::from_rgba(1.0, 0.79, 0.37, 0.45)),
    ("floor", Color::from_rgba(0.55, 0.65, 0.95, 0.08)),
];
/// Tiles around the room in its preview, which leave space for a stub of corridor at each door
/// spot.
const MARGIN: i32 = 2;
/// A larger plan gets no preview.
const MOST_SIDE: i32 = 128;

/// The floor plan of a hand-made 3D room: paint it with the items `wall` and `floor`.
///
/// Keep a wall all around, and put a `MazewrightDoorSpot3D` on that wherever a corridor may enter. The
/// editor shows the walls that a builder will put up. The plan itself never appears in a level.
#[derive(GodotClass)]
#[class(init, tool, base = GridMap)]
pub struct MazewrightRoomPlan {
    /// The kit to show the room with while you edit it. It also sets the size of the cells. A level is
    /// built with its builder's own kit.
    #[export]
    #[var(hint = RESOURCE_TYPE, hint_string = "MazewrightKit")]
    kit: Option<Gd<Resource>>,
    preview: Option<Gd<Node3D>>,
    /// What the preview was made from.
    shown: VarArray,
    poll: Poll,
    base: Base<GridMap>,
}

#[godot_api]
impl MazewrightRoomPlan {
    /// The item for a wall, in the library that a plan makes for itself.
    #[constant]
    const ITEM_WALL: i32 = 0;
    /// The item for floor.
    #[constant]
    const ITEM_FLOOR: i32 = 1;

    /// Sizes the cells by the `kit`, and makes the two items unless it has a library of yours. The
    /// editor does this by itself.
    #[func]
    fn prepare(&mut self) {
        let measured =
            self.kit.clone().and_then(|mut kit| kit.try_call("measure", &[]).ok()?.try_to().ok());
        let mut map = self.base_mut();
        let own = map.get_cell_size();
        let size = measured.map_or(own, |size: Vector3| Vector3::new(size.x, size.y, size.x));
        let library = map.get_mesh_library();
        let slab = Transform3D::new(
            Basis::from_scale(size * Vector3::new(0.96, 0.01, 0.96)),
            Vector3::UP * 0.01 * size.y,
        );
        let is_outdated = |it: &Gd<MeshLibrary>| {
            it.get_name() == OWN_LIBRARY
                && it.get_item_list().contains(0)
                && it.get_item_mesh_transform(0) != slab
        };
        if size != own {
            map.set_cell_size(size);
        }
        if library.as_ref().is_none_or(is_outdated) {
            let mut library = MeshLibrary::new_gd();
            library.set_name(OWN_LIBRARY);
            for (id, (name, color)) in (0..).zip(ITEMS) {
                library.create_item(id);
                library.set_item_name(id, name);
                library.set_item_mesh(id, &tinted_cube(color));
                library.set_item_mesh_transform(id, slab);
            }
            map.set_center_y(false);
            map.set_mesh_library(&library);
        }
    }
}

#[godot_api]
impl IGridMap for MazewrightRoomPlan {
    fn ready(&mut self) {
        self.base_mut().set_process(Engine::singleton().is_editor_hint());
    }

    fn process(&mut self, delta: f64) {
        if self.poll.is_due(delta) {
            self.refresh();
        }
    }
}

impl MazewrightRoomPlan {
    fn refresh(&mut self) {
        let room = self.base().get_owner().and_then(|room| room.try_cast().ok());
        let plan =
            room.and_then(|room| FloorPlan::of(&room).ok()).filter(|it| it.map == *self.base());
        let sketch = plan.as_ref().and_then(sketch);
        let json = sketch.as_ref().map(|(level, _)| level.to_json()).unwrap_or_default();
        let corner = sketch.map(|(_, corner)| corner).unwrap_or_default();
        let now =
            varray![json.as_str(), corner, &self.kit.to_variant(), self.base().get_cell_size()];
        if std::mem::replace(&mut self.shown, now) == self.shown {
            return;
        }
        self.prepare();
        self.preview.take().into_iter().for_each(|mut preview| preview.queue_free());
        let size = self.base().get_cell_size();
        if let Some(mut preview) = (!json.is_empty()).then(|| self.build(&json, size)).flatten() {
            preview.set_position(Vector3::new(corner.x as f32, 0.0, corner.y as f32) * size);
            self.base_mut().add_child_ex(&preview).internal(InternalMode::BACK).done();
            self.preview = Some(preview);
        }
    }

    /// The builder is made and called by name, because importing it here would make `rooms` and
    /// `builder_3d` depend on each other.
    fn build(&self, json: &str, size: Vector3) -> Option<Gd<Node3D>> {
        let mut builder: Gd<Node> = ClassDb::singleton().instantiate("LevelBuilder3D").to();
        for part in ["collision_enabled", "navigation_enabled", "use_default_scenes"] {
            builder.set(part, &false.to_variant());
        }
        builder.set("tile_size", &size.x.to_variant());
        builder.set("wall_height", &size.y.to_variant());
        if let Some(mut kit) = self.kit.as_ref().map(Gd::duplicate_resource) {
            // Shows it as a level will: with hand-made rooms, the placement Auto becomes Lining
            // (2), and those rooms get no decorations.
            if !kit.get("wall_placement").booleanize() {
                kit.set("wall_placement", &2.to_variant());
            }
            kit.set("decoration_chance", &0.0.to_variant());
            kit.set("ceiling_enabled", &false.to_variant());
            builder.set("kit", &kit.to_variant());
        }
        let level =
            ClassDb::singleton().class_call_static("GeneratedLevel", "from_json", vslice![json]);
        let nodes = level.booleanize().then(|| builder.call("create_nodes", &[level]));
        builder.free();
        nodes?.try_to().ok()
    }
}

/// The room as a level with every working spot open, and the cell of that level's first tile.
fn sketch(plan: &FloorPlan) -> Option<(Level, Vector2i)> {
    let (bounds, cells) = (plan.bounds(), plan.tiles(&"wall".into()));
    let area =
        Some(bounds.grow(MARGIN)).filter(|area| area.size.x.max(area.size.y) <= MOST_SIDE)?;
    let mut level =
        Level { tiles: Grid::new(area.size.x, area.size.y, Tile::Void), ..Level::default() };
    cells.iter().for_each(|&(cell, kind)| level.tiles[point(cell - area.position)] = kind);
    for (spot, _) in plan.spots() {
        for cell in way_out(bounds, &cells, spot).into_iter().flat_map(|out| [spot, spot + out]) {
            level.set_tile(point(cell - area.position), Tile::Floor);
        }
    }
    let inside = level.tiles.bounds().grown(-MARGIN - 1);
    level.rooms.extend((inside.area() > 0).then(|| Room { rect: inside, ..Room::default() }));
    level.start =
        inside.points().find(|&at| level.is_walkable(at)).unwrap_or(Point::new(MARGIN, MARGIN));
    level.exit = level.start;
    Some((level, area.position))
}
