//! Which of a 3D room's tiles its other nodes stand on, by their outlines as seen from above.

use godot::classes::{ConvexPolygonShape2D, GeometryInstance3D, PhysicsBody3D, Shape2D};
use godot::prelude::*;

use super::FloorPlan;
use crate::rooms::find;
use crate::rooms::furniture::{Furniture, FurnitureFinder};

/// What lies wholly below or above these shares of the walls' height is a rug or a chandelier.
const IN_THE_WAY: [f32; 2] = [0.04, 0.55];

impl FloorPlan {
    pub fn furniture(&self) -> Furniture {
        let mut finder = FurnitureFinder::new(Transform2D::IDENTITY, self.bounds());
        for body in find::<PhysicsBody3D>(&self.room) {
            let is_solid = body.get_class() == "StaticBody3D" && body.get_collision_layer() != 0;
            for owner in body.get_shape_owners().as_slice().iter().map(|&owner| owner as u32) {
                let place =
                    self.place_of(body.clone().upcast()) * body.shape_owner_get_transform(owner);
                let count = body.shape_owner_get_shape_count(owner);
                let shapes = (0..count).filter(|_| !body.is_shape_owner_disabled(owner));
                let boxes = shapes
                    .filter_map(|index| body.shape_owner_get_shape(owner, index)?.get_debug_mesh());
                for outline in boxes.filter_map(|mesh| self.outline(mesh.get_aabb(), place)) {
                    finder.add_shape(&outline, Transform2D::IDENTITY, is_solid);
                }
            }
        }
        for shown in find::<GeometryInstance3D>(&self.room).into_iter().filter(|it| it.is_visible())
        {
            if let Some(outline) = self.outline(shown.get_aabb(), self.place_of(shown.upcast())) {
                finder.add_picture(&outline, Transform2D::IDENTITY);
            }
        }
        finder.found
    }

    /// A box on the grid, if it is in the way of somebody who walks.
    fn outline(&self, bounds: Aabb, place: Transform3D) -> Option<Gd<Shape2D>> {
        let (size, placed) = (self.map.get_cell_size(), place * bounds);
        let [low, high] = IN_THE_WAY.map(|share| share * size.y / size.x);
        (placed.end().y > low && placed.position.y < high && placed.size.x + placed.size.z > 0.001)
            .then(|| {
                // Widened, since a flat box has no outline.
                let corners = (0..8).map(|index| place * bounds.grow(0.001).get_corner(index));
                let mut outline = ConvexPolygonShape2D::new_gd();
                outline.set_point_cloud(
                    &corners.map(|corner| Vector2::new(corner.x, corner.z)).collect(),
                );
                outline.upcast()
            })
    }
}
