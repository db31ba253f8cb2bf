use godot::classes::GridMap;
use godot::prelude::*;
use mazewright::Tile;

use super::MazewrightDoorSpot3D;
use crate::rooms::find;

/// The lowest layer, y = 0, of a 3D room's `GridMap`.
pub struct FloorPlan {
    pub room: Gd<Node3D>,
    pub map: Gd<GridMap>,
    /// From the room to the grid, in which a cell measures 1 and the floor is at height 0.
    pub to_grid: Transform3D,
    cells: Vec<Vector3i>,
}

impl FloorPlan {
    /// The error completes a sentence that starts with the room's name.
    pub fn of(room: &Gd<Node3D>) -> Result<Self, &'static str> {
        let mut maps = find::<GridMap>(room);
        maps.sort_by_key(|map| !map.is_class("MazewrightRoomPlan"));
        let with_cells = |map: Gd<GridMap>| {
            let cells: Vec<_> =
                map.get_used_cells().iter_shared().filter(|cell| cell.y == 0).collect();
            (!cells.is_empty()).then_some((map, cells))
        };
        let (map, cells) = (maps.into_iter().find_map(with_cells))
            .ok_or("has no MazewrightRoomPlan or other GridMap with cells on its floor 0")?;
        let size = map.get_cell_size();
        let shift = [map.get_center_x(), true, map.get_center_z()]
            .map(|is_centred| if is_centred { 0.0 } else { -0.5 });
        let to_room =
            within(room, map.clone().upcast()).scaled_local(Vector3::new(size.x, size.x, size.z));
        if !to_room.basis.determinant().is_normal() {
            return Err("has a GridMap whose scale is 0");
        }
        let to_grid = to_room.translated_local(Vector3::from_array(shift)).affine_inverse();
        Ok(Self { room: room.clone(), map, to_grid, cells })
    }

    /// The smallest rectangle that holds every cell.
    pub fn bounds(&self) -> Rect2i {
        let cells = self.cells.iter().map(|cell| Rect2i::from_components(cell.x, cell.z, 1, 1));
        cells.reduce(Rect2i::merge).unwrap_or_default()
    }

    /// An item whose name has `wall_name` in it is a wall, and any other is floor.
    pub fn tiles(&self, wall_name: &GString) -> Vec<(Vector2i, Tile)> {
        let (library, wall_name) = (self.map.get_mesh_library(), wall_name.strip_edges());
        let is_wall = |&item: &i32| {
            library.as_ref().is_some_and(|it| it.get_item_name(item).containsn(&wall_name))
        };
        let items = library.as_ref().map(|library| library.get_item_list().to_vec());
        let walls: Vec<_> = items.into_iter().flatten().filter(is_wall).collect();
        let kind = |cell| {
            if walls.contains(&self.map.get_cell_item(cell)) { Tile::Solid } else { Tile::Floor }
        };
        self.cells.iter().map(|&cell| (Vector2i::new(cell.x, cell.z), kind(cell))).collect()
    }

    /// From the space of one of the room's nodes to the grid.
    pub fn place_of(&self, node: Gd<Node3D>) -> Transform3D {
        self.to_grid * within(&self.room, node)
    }

    pub fn tile_of(&self, node: Gd<Node3D>) -> Vector2i {
        let place = self.place_of(node).origin;
        Vector2::new(place.x, place.z).floor().to_vector2i()
    }

    /// The tile and the name of each door spot.
    pub fn spots(&self) -> Vec<(Vector2i, StringName)> {
        let spots = find::<MazewrightDoorSpot3D>(&self.room).into_iter();
        spots.map(|spot| (self.tile_of(spot.clone().upcast()), spot.get_name())).collect()
    }
}

/// From the space of `node` to that of `room`. Neither need be in the tree.
fn within(room: &Gd<Node3D>, node: Gd<Node3D>) -> Transform3D {
    let parent = |node: &Gd<Node3D>| node.get_parent()?.try_cast().ok();
    let chain = std::iter::successors(Some(node), parent).take_while(|node| node != room);
    chain.fold(Transform3D::IDENTITY, |inner, node| node.get_transform() * inner)
}
