//! One box under the whole level, and the walls' merged faces: nothing has a seam to bump on.

use godot::classes::{BoxShape3D, CollisionShape3D, ConcavePolygonShape3D, Shape3D, StaticBody3D};
use godot::prelude::*;

use super::faces::{self, Dimensions, Face};
use super::{LevelBuilder3D, piece_size};
use crate::building::{Site, Step};

pub fn steps(builder: &LevelBuilder3D, site: &Site, size: Dimensions) -> Vec<Step> {
    if !builder.collision_enabled {
        return Vec::new();
    }
    let (layer, mask) = (builder.collision_layer as u32, builder.collision_mask as u32);
    let (material, most) = (builder.physics_material.clone(), piece_size(site));
    site.plan(
        move |layout| {
            faces::walls(&layout.level, size).chunks(most).map(triangles).collect::<Vec<_>>()
        },
        move |site, pieces| {
            let add = |(index, triangles): (usize, Vec<Vector3>)| {
                let material = material.clone();
                site.step(move |site| {
                    let mut body = StaticBody3D::new_alloc();
                    body.set_collision_layer(layer);
                    body.set_collision_mask(mask);
                    body.set_physics_material_override(material.as_ref());
                    body.add_child(&new_outline(triangles));
                    if index == 0 {
                        body.add_child(&new_floor(site.layout.size(), size.tile_size));
                    }
                    site.add_piece("Walls", index, body);
                })
            };
            pieces.into_iter().enumerate().map(add).collect()
        },
    )
}

fn triangles(faces: &[Face]) -> Vec<Vector3> {
    faces.iter().flat_map(|face| face.triangles().map(|corner| face.corners[corner])).collect()
}

fn new_outline(triangles: Vec<Vector3>) -> Gd<CollisionShape3D> {
    let mut shape = ConcavePolygonShape3D::new_gd();
    shape.set_faces(&triangles.into());
    new_shape_node("Outline", shape.upcast())
}

fn new_floor(tiles: Vector2i, tile_size: f32) -> Gd<CollisionShape3D> {
    let size = Vector3::new(tiles.x as f32, 1.0, tiles.y as f32) * tile_size;
    let mut shape = BoxShape3D::new_gd();
    shape.set_size(size);
    let mut node = new_shape_node("Floor", shape.upcast());
    node.set_position(Vector3::new(size.x, -size.y, size.z) / 2.0);
    node
}

fn new_shape_node(name: &str, shape: Gd<Shape3D>) -> Gd<CollisionShape3D> {
    let mut node = CollisionShape3D::new_alloc();
    node.set_name(name);
    node.set_shape(&shape);
    node
}
