//! `NavigationRegion2D` nodes for the floor and the doors.

use godot::prelude::*;
use mazewright::shapes::{Agent, Polygon};

use super::LevelBuilder2D;
use crate::building::navigation::{self, instantiate};
use crate::building::{Site, Step};

/// The side of a navigation map's cells, in pixels, unless the project changes it.
const MAP_CELL: f32 = 1.0;

pub fn steps(builder: &LevelBuilder2D, site: &Site, tile_size: Vector2) -> Vec<Step> {
    if !builder.navigation_enabled {
        return Vec::new();
    }
    let agent =
        Agent { radius: site.length("agent_radius", builder.agent_radius), resolution: MAP_CELL };
    let layers = builder.navigation_layers;
    navigation::steps(site, tile_size.to_array(), agent, move |polygons| {
        new_region(polygons, agent.radius, layers)
    })
}

fn new_region(polygons: &[Polygon], agent_radius: f32, layers: i64) -> Gd<Node> {
    let vertices: PackedVector2Array =
        polygons.iter().flatten().map(|&[x, y]| Vector2::new(x, y)).collect();
    let mesh =
        navigation::new_mesh("NavigationPolygon", vertices.to_variant(), polygons, agent_radius);
    let mut region = instantiate::<Node>("NavigationRegion2D");
    region.set("navigation_layers", &layers.to_variant());
    region.set("navigation_polygon", &mesh.to_variant());
    region
}
