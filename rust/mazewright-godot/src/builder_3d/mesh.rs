//! Shows a level as a mesh for each chunk, with a surface for each material in it.

use std::collections::{BTreeMap, HashMap};

use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::{ArrayMesh, Material, MeshInstance3D};
use godot::obj::IndexEnum;
use godot::prelude::*;

use super::faces::{Dimensions, Face, Surface, faces};
use super::{LevelBuilder3D, on_floor};
use crate::building::parts::{self, by_chunk, next_to};
use crate::building::{BuildStep, Site, load_default};
use crate::reading::is_same_name;

/// The grounds that have a material among the addon's defaults.
const BUILT_IN_GROUNDS: [&str; 3] = ["water", "lava", "ice"];

pub type Materials = BTreeMap<Surface, Gd<Material>>;

/// The builder's materials, with built-in ones where it has none. A ground that `has_piece` in a
/// kit gets none.
pub fn materials(
    builder: &LevelBuilder3D,
    site: &Site,
    has_piece: impl Fn(&str) -> bool,
) -> Materials {
    let built_in = |name: &str| {
        load_default(&format!("3d/{name}.tres")).map_err(|reason| site.warn(reason)).ok()
    };
    let top = builder.wall_top_material.clone().or(builder.wall_material.clone());
    let plain = [
        (Surface::Floor, builder.floor_material.clone(), "floor"),
        (Surface::Side, builder.wall_material.clone(), "wall"),
        (Surface::Top, top, "wall_top"),
    ];
    let plain =
        plain.map(|(surface, given, name)| Some((surface, given.or_else(|| built_in(name))?)));
    let of_ground = |(kind, name): (usize, String)| {
        let is_its = |other: &str| is_same_name(&other.into(), &GString::from(&name));
        let mut given = builder.ground_materials.entries().filter(|(key, _)| is_its(key));
        let material = (given.find_map(|(_, material)| material.try_to().ok()))
            .or_else(|| built_in(BUILT_IN_GROUNDS.into_iter().find(|known| is_its(known))?));
        if material.is_none() {
            site.warn(format!(
                "ground_materials has no material for \"{name}\", so that ground is drawn as floor. \
                 Add one, or turn off grounds_enabled."
            ));
        }
        Some((Surface::Ground(kind as u8), material?))
    };
    let grounds = site.ground_names(builder.grounds_enabled).into_iter().enumerate();
    let grounds = grounds.filter(|(_, name)| !has_piece(name));
    plain.into_iter().chain(grounds.map(of_ground)).flatten().collect()
}

/// Makes a mesh for each square of `chunk_side` tiles. The level is split because some renderers
/// light one mesh with no more than eight lamps.
pub fn steps(
    site: &Site,
    size: Dimensions,
    chunk_side: i32,
    materials: Materials,
) -> Vec<BuildStep> {
    let for_covers = materials.clone();
    site.covers.offer(move |_, secret| {
        let mut faces = faces(&secret.survey, secret.door, size);
        faces.retain(|face| face.surface != Surface::Floor);
        let mut instance = MeshInstance3D::new_alloc();
        set_faces(&mut instance, &faces, size, &for_covers);
        instance.set_position(on_floor(secret.corner * size.tile_size));
        vec![instance.upcast()]
    });
    let plan = by_chunk(chunk_side, move |survey, area| faces(survey, area, size), next_to);
    let mut instances = HashMap::<usize, Gd<MeshInstance3D>>::new();
    parts::steps(site, plan, move |site, (chunk, faces)| {
        match instances.get_mut(&chunk).filter(|instance| instance.is_instance_valid()) {
            Some(instance) => set_faces(instance, &faces, size, &materials),
            None if faces.is_empty() => {}
            None => {
                let mut instance = MeshInstance3D::new_alloc();
                set_faces(&mut instance, &faces, size, &materials);
                instances.insert(chunk, instance.clone());
                site.add("Tiles", &format!("Tiles{chunk}"), instance);
            }
        }
    })
}

fn set_faces(
    instance: &mut Gd<MeshInstance3D>,
    faces: &[Face],
    size: Dimensions,
    materials: &Materials,
) {
    let surfaces = || faces.chunk_by(|one, other| one.surface == other.surface);
    let mut mesh = ArrayMesh::new_gd();
    for faces in surfaces() {
        mesh.add_surface_from_arrays(PrimitiveType::TRIANGLES, &encode(faces, size.tile_size));
    }
    instance.set_mesh(&mesh);
    for (index, faces) in (0..).zip(surfaces()) {
        let material = materials.get(&faces[0].surface).or(materials.get(&Surface::Floor));
        instance.set_surface_override_material(index, material);
    }
}

/// A texture repeats once a tile, upright on the walls.
fn encode(faces: &[Face], tile_size: f32) -> VarArray {
    let (mut points, mut normals, mut tangents) = (Vec::new(), Vec::new(), Vec::new());
    let (mut uvs, mut indices) = (Vec::new(), Vec::new());
    for face in faces {
        let (right, down) = match face.surface {
            Surface::Side => (Vector3::UP.cross(face.normal), Vector3::DOWN),
            Surface::Floor | Surface::Top | Surface::Ground(_) => (Vector3::RIGHT, Vector3::BACK),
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
