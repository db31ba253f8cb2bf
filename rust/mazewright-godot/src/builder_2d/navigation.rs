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

/// Says so if the agent is wider than the child generator's corridors.
pub fn width_warning(builder: &LevelBuilder2D) -> Option<String> {
    let generator = builder.get_generator().filter(|_| builder.navigation_enabled)?;
    let tiles = generator.get("corridor_width").try_to::<i64>().ok().filter(|&tiles| tiles > 0)?;
    let size = builder.get_tile_size();
    let widest = tiles as f64 * f64::from(size.x.min(size.y)) / 2.0;
    (builder.agent_radius > widest).then(|| {
        format!("Agents will not fit the corridors. Lower agent_radius to {widest}, or raise the generator's corridor_width.")
    })
}

fn new_region(polygons: &[Polygon], agent_radius: f32, layers: i64) -> Gd<Node> {
    let vertices: Vec<_> = polygons.iter().flatten().map(|&[x, y]| Vector2::new(x, y)).collect();
    let numbers: Vec<i32> = (0..vertices.len() as i32).collect();
    let mut unused = numbers.as_slice();
    let indices: Array<PackedInt32Array> = polygons
        .iter()
        .filter_map(|polygon| unused.split_off(..polygon.len()))
        .map(PackedInt32Array::from)
        .collect();
    let mut mesh = instantiate::<Resource>("NavigationPolygon");
    mesh.set("agent_radius", &agent_radius.to_variant());
    mesh.set("vertices", &PackedVector2Array::from(vertices).to_variant());
    mesh.set("polygons", &indices.to_variant());
    let mut region = instantiate::<Node>("NavigationRegion2D");
    region.set("navigation_layers", &layers.to_variant());
    region.set("navigation_polygon", &mesh.to_variant());
    region
}
