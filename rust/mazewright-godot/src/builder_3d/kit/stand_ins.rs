//! What takes the place of pieces that a kit lacks, and the warnings that name them.

use std::rc::Rc;

use godot::classes::{BoxMesh, Material, Mesh, PlaneMesh};
use godot::prelude::*;

use super::catalog::Catalog;
use super::measure::{Form, Sides};
use super::model::{MeshPart, Model};
use super::piece::Entry;
use super::role::Role;
use super::walls::{Placement, Walls};
use crate::builder_3d::faces::Surface;
use crate::builder_3d::{LevelBuilder3D, mesh};
use crate::building::{Purpose, Site};
use crate::reading::is_same_name;

const ADVICE: &str = "Add such a model to its pieces, or give one of them that role.";

/// Adds plain shapes in the builder's materials for a floor, blocks and grounds that have no piece.
pub fn add(catalog: &mut Catalog, builder: &LevelBuilder3D, site: &Site, placement: Placement) {
    let (tile, height) = (catalog.tile, catalog.height);
    let has_piece =
        |name: &str| catalog.entries.iter().any(|it| is_same_name(&it.ground, &name.into()));
    let materials = mesh::materials(builder, site, has_piece);
    let mut plane = PlaneMesh::new_gd();
    plane.set_size(Vector2::splat(tile));
    let floor = |surface| {
        let material = materials.get(&surface).cloned();
        entry(Role::Floor, plane.clone().upcast(), material, Vector3::new(tile, 0.0, tile))
    };
    let mut added = Vec::new();
    for (kind, name) in site.ground_names(builder.grounds_enabled).iter().enumerate() {
        if materials.contains_key(&Surface::Ground(kind as u8)) {
            added.push(Entry { ground: name.into(), ..floor(Surface::Ground(kind as u8)) });
        }
    }
    if catalog.main(Role::Floor).is_none() {
        site.warn(format!("The kit has no floor, so a plain one stands in. {ADVICE}"));
        added.push(floor(Surface::Floor));
    }
    if placement == Placement::Blocks && catalog.main(Role::Block).is_none() {
        let lacking = if catalog.main(Role::Wall).is_some() { "block" } else { "wall" };
        site.warn(format!("The kit has no {lacking}, so plain blocks stand in. {ADVICE}"));
        let (mut block, size) = (BoxMesh::new_gd(), Vector3::new(tile, height, tile));
        block.set_size(size);
        added.push(entry(
            Role::Block,
            block.upcast(),
            materials.get(&Surface::Side).cloned(),
            size,
        ));
    }
    catalog.entries.extend(added);
}

fn entry(role: Role, mesh: Gd<Mesh>, material: Option<Gd<Material>>, size: Vector3) -> Entry {
    let pose = Transform3D::IDENTITY.translated(Vector3::UP * size.y / 2.0);
    Entry {
        source: None,
        model: Rc::new(Model::of_part(MeshPart::new(mesh, Transform3D::IDENTITY, material))),
        form: Form { role, pose, size, sides: Sides::Both, opening: None, leaf: (Vec::new(), 0.0) },
        name: format!("plain_{}", role.name()),
        is_chosen: true,
        weight: 1.0,
        ground: GString::new(),
        can_turn: false,
    }
}

/// Names the pieces for which straight walls stand in. Such a level is sound and may well look
/// right, so only the editor says it.
pub fn name_gaps(walls: &Walls, catalog: &Catalog, site: &Site) {
    let is_centred = walls.placement == Placement::Centred;
    if site.purpose != Purpose::Preview {
        return;
    }
    let are_joints_bare = walls.placement != Placement::Blocks && walls.pillar.is_none();
    let wanted = [
        (Role::Corner, are_joints_bare),
        (Role::Junction, is_centred && (are_joints_bare || walls.has_joints())),
        (Role::Crossing, is_centred && (are_joints_bare || walls.has_joints())),
        (Role::End, is_centred && are_joints_bare),
    ];
    let lacking =
        wanted.iter().filter(|&&(role, is_wanted)| is_wanted && catalog.main(role).is_none());
    let lacking: Vec<_> = lacking.map(|(role, _)| role.name()).collect();
    if !lacking.is_empty() {
        site.warn(format!(
            "The kit has no {}, so straight walls stand in. {ADVICE}",
            lacking.join(", no ")
        ));
    }
    if walls.frame.is_none() && walls.portals.values().any(|portal| !portal.is_secret) {
        site.warn(format!("The kit has no doorway, so gates fill the whole way. {ADVICE}"));
    }
}
