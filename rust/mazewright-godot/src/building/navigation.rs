//! Navigation regions in either dimension.
//!
//! Godot marks its navigation classes as experimental, so they are called by name: a changed
//! signature in a later engine then cannot stop the library from loading.

use godot::classes::{ClassDb, Engine};
use godot::prelude::*;
use mazewright::shapes::{Agent, Mask, Navigation, Polygon, Vec2};
use mazewright::{Level, Tile};

use super::{Purpose, Site, Step};

/// In a gradual build, a region covers at most this many tiles each way.
const PATCH_SIDE: i32 = 48;

/// A new object of an engine class.
pub fn instantiate<T: Inherits<Object>>(class: &str) -> Gd<T> {
    ClassDb::singleton().instantiate(class).to()
}

/// A navigation resource of `class`. `vertices` holds the corners of `polygons`, in their order.
pub fn new_mesh(
    class: &str,
    vertices: Variant,
    polygons: &[Polygon],
    agent_radius: f32,
) -> Gd<Resource> {
    let mut numbers = 0..;
    let number = |polygon: &Polygon| numbers.by_ref().take(polygon.len()).collect();
    let indices: Array<PackedInt32Array> = polygons.iter().map(number).collect();
    let mut mesh = instantiate::<Resource>(class);
    mesh.set("agent_radius", &agent_radius.to_variant());
    mesh.set("vertices", &vertices);
    mesh.set("polygons", &indices.to_variant());
    mesh
}

/// Says so if the agent is wider than the generator's corridors.
pub fn width_warning(
    generator: Option<Gd<Node>>,
    tile_side: f64,
    agent_radius: f64,
) -> Option<String> {
    let tiles = generator?.get("corridor_width").try_to::<i64>().ok().filter(|&tiles| tiles > 0)?;
    let widest = tiles as f64 * tile_side / 2.0;
    (agent_radius > widest).then(|| {
        format!("Agents will not fit the corridors. Lower agent_radius to {widest}, or raise the generator's corridor_width.")
    })
}

/// Plans the polygons of `site`, and has `region` make a node of each patch.
///
/// They become `Navigation/Floor`, or `Floor0` and so on, and `Navigation/Door0` and so on.
pub fn steps(
    site: &Site,
    tile_size: Vec2,
    agent: Agent,
    region: impl Fn(&[Vec<Vec2>]) -> Gd<Node> + Clone + 'static,
) -> Vec<Step> {
    let patch_side = if site.is_gradual() { PATCH_SIDE } else { i32::MAX };
    site.plan(
        move |layout| cover(&layout.level, tile_size, agent, patch_side),
        move |site, Navigation { floor, doors }| {
            if floor.is_empty() {
                site.warn(format!(
                    "An agent_radius of {} fits nowhere in the level.",
                    agent.radius
                ));
            }
            let floor_name =
                |index| if site.is_gradual() { format!("Floor{index}") } else { "Floor".into() };
            let floor = floor
                .into_iter()
                .enumerate()
                .map(|(index, patch)| (floor_name(index), patch, true));
            let doors = doors
                .into_iter()
                .enumerate()
                .map(|(index, patch)| (format!("Door{index}"), patch, false));
            let add = |(name, patch, enabled): (String, Vec<_>, bool)| {
                let region = region.clone();
                site.step(move |site| {
                    let mut region = region(&patch);
                    // Patches share whole edges. Looking for near misses would take quadratic time.
                    region.set("use_edge_connections", &false.to_variant());
                    region.set("enabled", &enabled.to_variant());
                    site.add("Navigation", &name, region);
                })
            };
            floor.chain(doors).map(add).collect()
        },
    )
}

/// Waits until the server, which works on its own threads, answers queries about every region.
pub fn wait_for_server(site: &Site) -> Option<Step> {
    let (root, dimension) =
        (site.root.clone(), if site.root.is_class("Node3D") { "3D" } else { "2D" });
    let wait_for = move |region: Gd<Node>| {
        let is_ready = move || !region.is_instance_valid() || is_on_map(region.clone(), dimension);
        // The empty step ends the frame's work when its time is up.
        [Step::until(is_ready), Step::new(|| {})]
    };
    let wait_for_all = move || {
        let regions = root.get_node_or_null("Navigation").map(|group| group.get_children());
        regions.unwrap_or_default().iter_shared().flat_map(wait_for).collect()
    };
    (site.purpose == Purpose::Play).then(|| Step::later(wait_for_all))
}

fn cover(level: &Level, tile_size: Vec2, agent: Agent, patch_side: i32) -> Navigation {
    let doors: Vec<_> = level.doors.iter().map(super::prop::door_corners).collect();
    Navigation::new(&Mask::of(&level.tiles, Tile::Floor), &doors, tile_size, agent, patch_side)
}

fn is_on_map(mut region: Gd<Node>, dimension: &str) -> bool {
    let layers = region.get("navigation_layers");
    let server = Engine::singleton().get_singleton(&format!("NavigationServer{dimension}"));
    let Some(mut server) =
        server.filter(|_| region.get("enabled").booleanize() && layers.booleanize())
    else {
        return true;
    };
    if !region.is_inside_tree() {
        return false;
    }
    let map = [region.call("get_navigation_map", &[])];
    if !server.call("map_get_iteration_id", &map).booleanize() {
        return false;
    }
    let mut query = instantiate::<Object>(&format!("NavigationPathQueryParameters{dimension}"));
    let result = instantiate::<Object>(&format!("NavigationPathQueryResult{dimension}"));
    let regions: Array<Rid> = [region.call("get_rid", &[]).to::<Rid>()].into_iter().collect();
    query.set("map", &map[0]);
    query.set("navigation_layers", &layers);
    query.set("included_regions", &regions.to_variant());
    server.call("query_path", &[query.to_variant(), result.to_variant()]);
    result.get("path").booleanize()
}
