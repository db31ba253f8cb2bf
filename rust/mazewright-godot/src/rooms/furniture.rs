//! Which of a room's tiles the other nodes of its scene stand on.

use std::collections::BTreeSet;

use godot::classes::{
    AnimatableBody2D, AnimatedSprite2D, PhysicsBody2D, RectangleShape2D, Shape2D, Sprite2D,
    StaticBody2D, TileMapLayer, TileSetScenesCollectionSource,
};
use godot::prelude::*;
use mazewright::Point;

use super::painting::Painting;
use super::template::instantiate;
use crate::convert::{point, vector};

/// The share of a tile's side that is its middle. A thing that only grazes a tile leaves it free.
const MIDDLE: f32 = 0.6;

/// Tiles of a painting's grid.
#[derive(Default)]
pub struct Furniture {
    /// Under static bodies.
    pub solid: BTreeSet<Point>,
    /// Under sprites, and bodies that move.
    pub props: BTreeSet<Point>,
}

impl Furniture {
    pub fn of(room: &Gd<Node2D>, painting: &Painting) -> Self {
        let mut finder = FurnitureFinder::new(painting.to_grid, painting.bounds());
        finder.visit(room, Transform2D::IDENTITY, true);
        finder.found
    }
}

/// Collects furniture by testing shapes against the tiles near them.
pub(super) struct FurnitureFinder {
    pub found: Furniture,
    to_grid: Transform2D,
    inside: Rect2i,
    middle: Gd<Shape2D>,
    /// The lines from a tile's centre to those of the next tiles.
    steps: [(Point, Gd<Shape2D>); 2],
}

impl FurnitureFinder {
    /// `bounds` are the room's tiles, with its walls.
    pub fn new(to_grid: Transform2D, bounds: Rect2i) -> Self {
        Self {
            found: Furniture::default(),
            to_grid,
            inside: bounds.grow(-1),
            middle: rectangle(Vector2::splat(MIDDLE)),
            steps: [
                (Point::RIGHT, Vector2::new(1.0, 0.05)),
                (Point::DOWN, Vector2::new(0.05, 1.0)),
            ]
            .map(|(way, size)| (way, rectangle(size))),
        }
    }

    /// `place` is from the node's space to the room's.
    fn visit(&mut self, node: &Gd<Node2D>, place: Transform2D, is_shown: bool) {
        // What is drawn behind the rest, as a rug is, is a part of the floor.
        let is_shown = is_shown && node.is_visible() && node.get_z_index() >= 0;
        if let Ok(body) = node.clone().try_cast() {
            self.add_body(body, place);
        } else if let Ok(layer) = node.clone().try_cast() {
            self.add_scene_tiles(&layer, place, is_shown);
        } else if let Some(picture) = picture_of(node).filter(|_| is_shown) {
            self.add_picture(&rectangle(picture.size), place.translated_local(picture.center()));
        }
        for child in node.get_children().iter_shared().flat_map(Gd::try_cast::<Node2D>) {
            self.visit(&child, place * child.get_transform(), is_shown);
        }
    }

    fn add_body(&mut self, body: Gd<PhysicsBody2D>, place: Transform2D) {
        let stands_still = body.clone().try_cast::<StaticBody2D>().is_ok()
            && body.clone().try_cast::<AnimatableBody2D>().is_err();
        let is_solid = stands_still && body.get_collision_layer() != 0;
        for owner in body.get_shape_owners().as_slice().iter().map(|&owner| owner as u32) {
            if body.is_shape_owner_disabled(owner) {
                continue;
            }
            let place = place * body.shape_owner_get_transform(owner);
            for index in 0..body.shape_owner_get_shape_count(owner) {
                let Some(shape) = body.shape_owner_get_shape(owner, index) else { continue };
                self.add_shape(&shape, place, is_solid);
            }
        }
    }

    pub fn add_picture(&mut self, outline: &Gd<Shape2D>, place: Transform2D) {
        let tiles = self.tiles_under(outline, place);
        // A picture of most of the room is a part of the floor.
        if tiles.len() == 1 || 2 * tiles.len() < self.inside.area() as usize {
            self.found.props.extend(tiles);
        }
    }

    pub fn add_shape(&mut self, shape: &Gd<Shape2D>, place: Transform2D, is_solid: bool) {
        let tiles = self.tiles_under(shape, place);
        if is_solid {
            self.found.solid.extend(&tiles);
            self.add_fences(shape, place, &tiles);
        } else {
            self.found.props.extend(tiles);
        }
    }

    /// A thin shape may stand between two tiles and on neither. It then takes both.
    fn add_fences(&mut self, shape: &Gd<Shape2D>, place: Transform2D, under: &BTreeSet<Point>) {
        for at in self.tiles_near(shape, place).filter(|at| !under.contains(at)) {
            for (way, step) in &self.steps {
                let between = vector(at).to_vector2() + vector(*way).to_vector2() / 2.0;
                let is_inside = self.inside.contains_point(vector(at + *way));
                if is_inside
                    && !under.contains(&(at + *way))
                    && self.touches(shape, place, step, between)
                {
                    self.found.solid.extend([at, at + *way]);
                }
            }
        }
    }

    /// A layer makes its scene tiles only once it is in the tree.
    fn add_scene_tiles(&mut self, layer: &Gd<TileMapLayer>, place: Transform2D, is_shown: bool) {
        let Some(tile_set) = layer.get_tile_set() else { return };
        for id in (0..tile_set.get_source_count()).map(|index| tile_set.get_source_id(index)) {
            let source = tile_set.get_source(id).map(Gd::try_cast::<TileSetScenesCollectionSource>);
            let Some(Ok(source)) = source else { continue };
            for cell in layer.get_used_cells_by_id_ex().source_id(id).done().iter_shared() {
                let tile = Some(layer.get_cell_alternative_tile(cell));
                let scene = tile
                    .filter(|&tile| source.clone().has_scene_tile_id(tile))
                    .and_then(|tile| source.get_scene_tile_scene(tile));
                let Some(node) = scene.as_ref().and_then(instantiate::<Node2D>) else { continue };
                let place = place.translated_local(layer.map_to_local(cell)) * node.get_transform();
                self.visit(&node, place, is_shown);
                node.free();
            }
        }
    }

    fn tiles_under(&self, shape: &Gd<Shape2D>, place: Transform2D) -> BTreeSet<Point> {
        let is_under =
            |&at: &Point| self.touches(shape, place, &self.middle, vector(at).to_vector2());
        self.tiles_near(shape, place).filter(is_under).collect()
    }

    fn tiles_near(
        &self,
        shape: &Gd<Shape2D>,
        place: Transform2D,
    ) -> impl Iterator<Item = Point> + use<> {
        let bounds = self.to_grid * place * shape.get_rect();
        let first =
            (bounds.position.floor() - Vector2::ONE).to_vector2i().coord_max(self.inside.position);
        let end = bounds.end().ceil().to_vector2i().coord_min(self.inside.end());
        let (first, end) = (point(first), point(end));
        (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| Point::new(x, y)))
    }

    /// Whether `shape` touches `probe`, which is measured in tiles and centred on `tile`.
    fn touches(
        &self,
        shape: &Gd<Shape2D>,
        place: Transform2D,
        probe: &Gd<Shape2D>,
        tile: Vector2,
    ) -> bool {
        let probe_place =
            self.to_grid.affine_inverse().translated_local(tile + Vector2::splat(0.5));
        place.determinant().is_normal() && shape.clone().collide(place, probe, probe_place)
    }
}

fn rectangle(size: Vector2) -> Gd<Shape2D> {
    let mut shape = RectangleShape2D::new_gd();
    shape.set_size(size.abs());
    shape.upcast()
}

/// What a sprite covers, in its own space.
fn picture_of(node: &Gd<Node2D>) -> Option<Rect2> {
    if let Ok(sprite) = node.clone().try_cast::<Sprite2D>() {
        return sprite.get_texture().map(|_| sprite.get_rect());
    }
    let sprite = node.clone().try_cast::<AnimatedSprite2D>().ok()?;
    let (frames, animation) = (sprite.get_sprite_frames()?, sprite.get_animation());
    let has_frames = frames.has_animation(&animation) && frames.get_frame_count(&animation) > 0;
    let size = has_frames.then(|| frames.get_frame_texture(&animation, 0))??.get_size();
    let corner = if sprite.is_centered() { -size / 2.0 } else { Vector2::ZERO };
    Some(Rect2::new(corner + sprite.get_offset(), size))
}
