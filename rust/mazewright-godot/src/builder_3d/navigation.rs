//! `NavigationRegion3D` nodes for the floor and the doors.

use godot::prelude::*;
use mazewright::shapes::{Agent, Polygon};

use super::LevelBuilder3D;
use crate::building::navigation::{self, instantiate};
use crate::building::{Site, Step};

/// The side of a navigation map's cells, in metres, unless the project changes it.
const MAP_CELL: f32 = 0.25;

pub fn steps(builder: &LevelBuilder3D, site: &Site, tile_size: f32) -> Vec<Step> {
    if !builder.navigation_enabled {
        return Vec::new();
    }
    let agent =
        Agent { radius: site.length("agent_radius", builder.agent_radius), resolution: MAP_CELL };
    let layers = builder.navigation_layers;
    navigation::steps(site, [tile_size; 2], agent, move |polygons| {
        new_region(polygons, agent.radius, layers)
    })
}

fn new_region(polygons: &[Polygon], agent_radius: f32, layers: i64) -> Gd<Node> {
    let vertices: PackedVector3Array =
        polygons.iter().flatten().map(|&[x, z]| Vector3::new(x, 0.0, z)).collect();
    let mesh =
        navigation::new_mesh("NavigationMesh", vertices.to_variant(), polygons, agent_radius);
    let mut region = instantiate::<Node>("NavigationRegion3D");
    region.set("navigation_layers", &layers.to_variant());
    region.set("navigation_mesh", &mesh.to_variant());
    region
}
