//! What a designer has painted in a room's scene.

use godot::classes::TileMapLayer;
use godot::prelude::*;

use super::RoomDoorSpot;
use crate::reading::painted_cells;
use crate::tile_grid::TileGrid;
use mazewright::Tile;

/// The tile layers of a room, seen through the grid of the first.
pub struct Painting {
    pub room: Gd<Node2D>,
    pub layers: Vec<Gd<TileMapLayer>>,
    /// From the room's pixels to the grid, in which a tile measures 1.
    pub to_grid: Transform2D,
}

impl Painting {
    /// The error completes a sentence that starts with the room's name.
    pub fn of(room: &Gd<Node2D>) -> Result<Self, &'static str> {
        let mut layers = find::<TileMapLayer>(room);
        layers.retain(|layer| layer.get_tile_set().is_some() && layer.get_used_rect().has_area());
        let first = layers.first().ok_or("has no TileMapLayer with tiles in it")?;
        let grid = TileGrid::of(first.get_tile_set().as_ref());
        let to_pixels = within(room, first.clone().upcast()) * grid.to_pixels();
        if !to_pixels.determinant().is_normal() {
            return Err("has a TileMapLayer whose scale is 0");
        }
        Ok(Self { room: room.clone(), layers, to_grid: to_pixels.affine_inverse() })
    }

    /// The smallest rectangle of the grid that holds every tile.
    pub fn bounds(&self) -> Rect2i {
        let corners = self.layers.iter().flat_map(|layer| {
            let used = layer.get_used_rect();
            let outermost = match TileGrid::of(layer.get_tile_set().as_ref()).is_isometric() {
                true => layer.get_used_cells().iter_shared().collect(),
                false => vec![used.position, used.end() - Vector2i::ONE],
            };
            outermost.into_iter().map(|cell| self.tile_of_cell(layer, cell))
        });
        corners
            .map(|tile| Rect2i::new(tile, Vector2i::ONE))
            .reduce(Rect2i::merge)
            .unwrap_or_default()
    }

    /// Every layer's cells as tiles of the grid. Where layers overlap, a tile comes more than once.
    pub fn tiles(&self, wall_terrain: &GString) -> Vec<(Vector2i, Tile)> {
        let of_layer = |layer: &Gd<TileMapLayer>| {
            let to_grid = self.to_grid * within(&self.room, layer.clone().upcast());
            let tile = |cell| (to_grid * layer.map_to_local(cell)).floor().to_vector2i();
            let cells = painted_cells(layer, wall_terrain).into_iter();
            cells.map(|(cell, kind)| (tile(cell), kind)).collect::<Vec<_>>()
        };
        self.layers.iter().flat_map(of_layer).collect()
    }

    /// The tile and the name of each door spot.
    pub fn spots(&self) -> Vec<(Vector2i, StringName)> {
        let spots = find::<RoomDoorSpot>(&self.room).into_iter();
        spots
            .map(|spot| (self.tile_at(spot.clone().upcast(), Vector2::ZERO), spot.get_name()))
            .collect()
    }

    pub fn tile_of_cell(&self, layer: &Gd<TileMapLayer>, cell: Vector2i) -> Vector2i {
        self.tile_at(layer.clone().upcast(), layer.map_to_local(cell))
    }

    /// A closed line round a tile of the grid, in the space of one of the room's nodes.
    pub fn outline_of_tile(&self, node: Gd<Node2D>, tile: Vector2i) -> [Vector2; 5] {
        let to_node = (self.to_grid * within(&self.room, node)).affine_inverse();
        [Vector2::ZERO, Vector2::RIGHT, Vector2::ONE, Vector2::DOWN, Vector2::ZERO]
            .map(|corner| to_node * (tile.to_vector2() + corner))
    }

    /// The tile under a point in the space of one of the room's nodes.
    pub fn tile_at(&self, node: Gd<Node2D>, point: Vector2) -> Vector2i {
        (self.to_grid * within(&self.room, node) * point).floor().to_vector2i()
    }
}

/// The nodes of a class in `room`, which may be one itself, in the order of the tree.
pub fn find<T: Inherits<Node>>(room: &Gd<impl Inherits<Node>>) -> Vec<Gd<T>> {
    let room = room.clone().upcast::<Node>();
    let class = GString::from(&T::class_id().to_string_name());
    let below = room.find_children_ex("*").type_(&class).owned(false).done();
    let nodes = [room].into_iter().chain(below.iter_shared());
    nodes.filter_map(|node| node.try_cast().ok()).collect()
}

/// From the space of `node` to that of `room`. Neither need be in the tree.
pub fn within(room: &Gd<Node2D>, node: Gd<Node2D>) -> Transform2D {
    let parent = |node: &Gd<Node2D>| node.get_parent()?.try_cast().ok();
    let chain = std::iter::successors(Some(node), parent).take_while(|node| node != room);
    chain.fold(Transform2D::IDENTITY, |inner, node| node.get_transform() * inner)
}
