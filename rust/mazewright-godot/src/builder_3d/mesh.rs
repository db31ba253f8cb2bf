//! Shows a level as a merged mesh, with a surface each for floor, wall sides and wall tops.

use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::{ArrayMesh, Material, MeshInstance3D};
use godot::obj::IndexEnum;
use godot::prelude::*;

use super::faces::{self, Dimensions, Face, Surface};
use super::{LevelBuilder3D, piece_size};
use crate::building::load_default;
use crate::building::{Site, Step};

pub type Materials = [(Surface, Option<Gd<Material>>); 3];

/// The builder's materials, with built-in ones where it has none.
pub fn materials(builder: &LevelBuilder3D, site: &Site) -> Materials {
    let top = builder.wall_top_material.clone().or(builder.wall_material.clone());
    [
        (Surface::Floor, builder.floor_material.clone(), "3d/floor.tres"),
        (Surface::Side, builder.wall_material.clone(), "3d/wall.tres"),
        (Surface::Top, top, "3d/wall_top.tres"),
    ]
    .map(|(surface, given, file)| {
        (surface, given.or_else(|| load_default(file).map_err(|reason| site.warn(reason)).ok()))
    })
}

pub fn steps(site: &Site, size: Dimensions, materials: Materials) -> Vec<Step> {
    let most = piece_size(site);
    site.plan(
        move |layout| {
            let mut faces = faces::floor(&layout.level, size);
            faces.extend(faces::walls(&layout.level, size));
            faces.chunks(most).map(Vec::from).collect::<Vec<_>>()
        },
        move |site, pieces| {
            let add = |(index, faces): (usize, Vec<Face>)| {
                let materials = materials.clone();
                site.step(move |site| {
                    site.add_piece("Tiles", index, new_instance(&faces, size, &materials))
                })
            };
            pieces.into_iter().enumerate().map(add).collect()
        },
    )
}

fn new_instance(faces: &[Face], size: Dimensions, materials: &Materials) -> Gd<MeshInstance3D> {
    let used =
        materials.iter().filter(|(surface, _)| faces.iter().any(|face| face.surface == *surface));
    let mut mesh = ArrayMesh::new_gd();
    for (surface, _) in used.clone() {
        let arrays = encode(faces.iter().filter(|face| face.surface == *surface), size.tile_size);
        mesh.add_surface_from_arrays(PrimitiveType::TRIANGLES, &arrays);
    }
    let mut instance = MeshInstance3D::new_alloc();
    instance.set_mesh(&mesh);
    for (index, (_, material)) in used.enumerate() {
        instance.set_surface_override_material(index as i32, material.as_ref());
    }
    instance
}

/// A texture repeats once a tile, upright on the walls.
fn encode<'a>(faces: impl Iterator<Item = &'a Face>, tile_size: f32) -> VarArray {
    let (mut points, mut normals, mut tangents) = (Vec::new(), Vec::new(), Vec::new());
    let (mut uvs, mut indices) = (Vec::new(), Vec::new());
    for face in faces {
        let (right, down) = match face.surface {
            Surface::Side => (Vector3::UP.cross(face.normal), Vector3::DOWN),
            Surface::Floor | Surface::Top => (Vector3::RIGHT, Vector3::BACK),
        };
        indices.extend(face.triangles().map(|corner| (points.len() + corner) as i32));
        for &corner in &face.corners {
            points.push(corner);
            normals.push(face.normal);
            tangents.extend([right.x, right.y, right.z, 1.0]);
            uvs.push(Vector2::new(corner.dot(right), corner.dot(down)) / tile_size);
        }
    }
    let mut arrays = VarArray::new();
    arrays.resize(ArrayType::ENUMERATOR_COUNT, &Variant::nil());
    for (slot, values) in [
        (ArrayType::VERTEX, PackedVector3Array::from(points).to_variant()),
        (ArrayType::NORMAL, PackedVector3Array::from(normals).to_variant()),
        (ArrayType::TANGENT, PackedFloat32Array::from(tangents).to_variant()),
        (ArrayType::TEX_UV, PackedVector2Array::from(uvs).to_variant()),
        (ArrayType::INDEX, PackedInt32Array::from(indices).to_variant()),
    ] {
        arrays.set(slot.to_index(), &values);
    }
    arrays
}
