//! One box under the whole level, and a prism for each solid of the walls and obstacles.

use godot::classes::physics_server_3d::BodyState;
use godot::classes::{
    BoxShape3D, CollisionShape3D, ConcavePolygonShape3D, ConvexPolygonShape3D, PhysicsMaterial,
    PhysicsServer3D, StaticBody3D,
};
use godot::prelude::*;
use mazewright::Point;
use mazewright::shapes::Polygon;

use super::faces::Dimensions;
use super::kit::Kit;
use super::{LevelBuilder3D, on_floor};
use crate::building::bodies::{self, Physics};
use crate::building::{BuildStep, Site};
use crate::convert::vector;

pub fn steps(
    builder: &LevelBuilder3D,
    site: &Site,
    size: Dimensions,
    kit: Option<&Kit>,
) -> Vec<BuildStep> {
    let walls = WallPhysics {
        size,
        tiles: site.data.size(),
        layer: builder.collision_layer as u32,
        mask: builder.collision_mask as u32,
        material: builder.physics_material.clone(),
        has_ceiling: kit.is_some_and(|kit| kit.has_ceiling),
        lintels: kit.map(|kit| kit.walls().lintels()).unwrap_or_default(),
    };
    let Some([making, reaching]) = kit.map(|kit| [kit.walls(), kit.walls()]) else {
        return bodies::steps(site, [size.tile_size; 2], size.bevels(), walls);
    };
    bodies::steps_for(
        site,
        move |survey, area| making.solids(survey, area),
        move |survey, tile| reaching.reach(survey, tile),
        walls,
    )
}

struct WallPhysics {
    size: Dimensions,
    tiles: Vector2i,
    layer: u32,
    mask: u32,
    material: Option<Gd<PhysicsMaterial>>,
    has_ceiling: bool,
    lintels: Vec<Aabb>,
}

impl WallPhysics {
    fn corner_of(&self, tile: Point) -> Transform3D {
        Transform3D::IDENTITY.translated(on_floor(vector(tile).to_vector2() * self.size.tile_size))
    }

    fn new_floor(&self) -> Gd<CollisionShape3D> {
        let size = (on_floor(self.tiles.to_vector2()) + Vector3::UP) * self.size.tile_size;
        let mut shape = BoxShape3D::new_gd();
        shape.set_size(size);
        let mut node = CollisionShape3D::new_alloc();
        node.set_name("Floor");
        node.set_shape(&shape);
        node.set_position(Vector3::new(size.x, -size.y, size.z) / 2.0);
        node
    }

    fn new_ceiling(&self) -> Gd<CollisionShape3D> {
        let mut node = self.new_floor();
        node.set_name("Ceiling");
        let place =
            node.get_position() + Vector3::UP * (self.size.tile_size + self.size.wall_height);
        node.set_position(place);
        node
    }

    /// What is above the openings of a kit's doorways, as one shape.
    fn new_lintels(&self) -> Gd<CollisionShape3D> {
        // Each side's corners, by the bits that choose their X, Y and Z.
        const SIDES: [[u8; 4]; 6] =
            [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
        let corners = self.lintels.iter().flat_map(|lintel| {
            let corner = |bits: u8| {
                let share = Vector3::from_array([4, 2, 1].map(|bit| f32::from(bits & bit != 0)));
                lintel.position + lintel.size * share
            };
            SIDES.into_iter().flat_map(move |[a, b, c, d]| [a, b, c, a, c, d].map(corner))
        });
        let mut shape = ConcavePolygonShape3D::new_gd();
        shape.set_faces(&corners.collect());
        let mut node = CollisionShape3D::new_alloc();
        node.set_name("Lintels");
        node.set_shape(&shape);
        node
    }
}

impl Physics for WallPhysics {
    type Body = StaticBody3D;
    type Shape = Gd<ConvexPolygonShape3D>;

    fn new_body(&self, is_first: bool) -> Gd<StaticBody3D> {
        let mut body = StaticBody3D::new_alloc();
        body.set_collision_layer(self.layer);
        body.set_collision_mask(self.mask);
        body.set_physics_material_override(self.material.as_ref());
        if is_first {
            let ceiling = self.has_ceiling.then(|| self.new_ceiling());
            let lintels = (!self.lintels.is_empty()).then(|| self.new_lintels());
            let shapes = [Some(self.new_floor()), ceiling, lintels];
            shapes.iter().flatten().for_each(|shape| body.add_child(shape));
        }
        body
    }

    fn new_shape(&self, corners: &Polygon) -> Self::Shape {
        let edge = |&[x, z]: &[f32; 2]| [0.0, self.size.wall_height].map(|y| Vector3::new(x, y, z));
        let mut shape = ConvexPolygonShape3D::new_gd();
        shape.set_points(&corners.iter().flat_map(edge).collect());
        shape
    }

    fn new_node(&self, shape: &Self::Shape, tile: Point) -> Gd<Node> {
        let mut node = CollisionShape3D::new_alloc();
        node.set_shape(shape);
        node.set_transform(self.corner_of(tile));
        node.upcast()
    }

    fn attach(&self, body: &mut Gd<StaticBody3D>, shape: &Self::Shape, tile: Point) -> u32 {
        let owner = body.clone();
        let id = body.create_shape_owner(&owner);
        body.shape_owner_set_transform(id, self.corner_of(tile));
        body.shape_owner_add_shape(id, shape);
        id
    }

    fn wake(body: &Gd<StaticBody3D>) {
        let place = body.get_global_transform().to_variant();
        PhysicsServer3D::singleton().body_set_state(body.get_rid(), BodyState::TRANSFORM, &place);
    }
}
