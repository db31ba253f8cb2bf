//! The 2D bodies of walls and obstacles.

use godot::classes::physics_server_2d::BodyState;
use godot::classes::{
    CollisionShape2D, ConvexPolygonShape2D, PhysicsMaterial, PhysicsServer2D, Shape2D, StaticBody2D,
};
use godot::prelude::*;
use mazewright::Point;
use mazewright::shapes::Polygon;

use super::LevelBuilder2D;
use crate::building::bodies::{self, Physics};
use crate::building::{BuildStep, Site};
use crate::convert::vector;
use crate::tile_grid::TileGrid;

/// The steps to take before the tiles' own, and those to take after them. A small level makes its
/// walls first, as they are planned sooner than its tiles.
pub fn steps(builder: &LevelBuilder2D, site: &Site, grid: TileGrid) -> [Vec<BuildStep>; 2] {
    let walls = WallPhysics {
        to_pixels: grid.to_pixels(),
        slant: grid.slant(),
        layer: builder.collision_layer as u32,
        mask: builder.collision_mask as u32,
        material: builder.physics_material.clone(),
    };
    let steps = bodies::steps(site, grid.upright_size().to_array(), builder.bevels(site), walls);
    if site.is_gradual() { [Vec::new(), steps] } else { [steps, vec![site.step(move_above_tiles)]] }
}

/// Otherwise the tiles would hide the shapes, in the editor and when collisions are visible.
fn move_above_tiles(site: &Site) {
    if let Some(walls) = site.root.get_node_or_null("Walls") {
        site.root.clone().move_child(&walls, -1);
    }
}

struct WallPhysics {
    to_pixels: Transform2D,
    slant: Transform2D,
    layer: u32,
    mask: u32,
    material: Option<Gd<PhysicsMaterial>>,
}

impl WallPhysics {
    fn corner_of(&self, tile: Point) -> Transform2D {
        Transform2D::IDENTITY.translated(self.to_pixels * vector(tile).to_vector2())
    }
}

impl Physics for WallPhysics {
    type Body = StaticBody2D;
    type Shape = Gd<Shape2D>;

    fn new_body(&self, _is_first: bool) -> Gd<StaticBody2D> {
        let mut body = StaticBody2D::new_alloc();
        body.set_collision_layer(self.layer);
        body.set_collision_mask(self.mask);
        body.set_physics_material_override(self.material.as_ref());
        body
    }

    fn new_shape(&self, corners: &Polygon) -> Self::Shape {
        let mut shape = ConvexPolygonShape2D::new_gd();
        let slanted = |&corner| self.slant.basis_xform(Vector2::from_array(corner));
        shape.set_points(&corners.iter().map(slanted).collect());
        shape.upcast()
    }

    fn new_node(&self, shape: &Self::Shape, tile: Point) -> Gd<Node> {
        let mut node = CollisionShape2D::new_alloc();
        node.set_shape(shape);
        node.set_transform(self.corner_of(tile));
        node.upcast()
    }

    fn attach(&self, body: &mut Gd<StaticBody2D>, shape: &Self::Shape, tile: Point) -> u32 {
        let owner = body.clone().upcast::<Object>();
        let id = body.create_shape_owner(&owner);
        body.shape_owner_set_transform(id, self.corner_of(tile));
        body.shape_owner_add_shape(id, shape);
        id
    }

    fn wake(body: &Gd<StaticBody2D>) {
        let place = body.get_global_transform().to_variant();
        PhysicsServer2D::singleton().body_set_state(body.get_rid(), BodyState::TRANSFORM, &place);
    }
}
