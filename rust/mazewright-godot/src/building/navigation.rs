//! Navigation regions and links, in either dimension.

use std::collections::{BTreeSet, HashMap};

use godot::classes::ClassDb;
use godot::prelude::*;
use mazewright::shapes::{
    Agent, Block, Chunks, Doorway, Footing, Navigation, Patches, Polygon, Survey, Vec2,
};
use mazewright::{Door, Gate, Point, Rect};

use super::navigation_server::Space;
use super::parts::{self, Plan};
use super::{BuildStep, Purpose, Site};

/// A region of the floor covers at most this many tiles each way, unless it is baked.
const CHUNK_SIDE: i32 = 24;

/// What a builder was told about navigation.
#[derive(Clone, Copy)]
pub struct Settings {
    pub space: Space,
    pub tile_size: Vec2,
    /// What is done to the finished shapes, as for isometric tiles.
    pub slant: Transform2D,
    pub agent_radius: f32,
    pub layers: i64,
}

/// Walls that are thinner than a tile. See [`Navigation::among_blocks`].
pub struct ThinWalls {
    pub faces: Vec<f32>,
    /// One for each door.
    pub gates: Vec<Block>,
    pub blocks: Box<Blocks>,
}

type Blocks = dyn Fn(&Survey, Rect) -> Vec<Block> + Send;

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

/// Makes `Navigation/Floor`, or `Floor0` and so on, and for each door `Navigation/Door0` and so on,
/// which is enabled while the door is open. A one-way door also has `Link0`, which
/// leads over its region to `Landing0`.
pub fn steps(site: &Site, settings: Settings) -> Vec<BuildStep> {
    steps_among(site, settings, None)
}

/// Like [`steps`], but around `thin` walls if there are any, in place of the tiles of wall.
pub fn steps_among(site: &Site, settings: Settings, thin: Option<ThinWalls>) -> Vec<BuildStep> {
    let side = if site.purpose == Purpose::Bake { i32::MAX } else { CHUNK_SIDE };
    let chunks = Chunks::new(site.data.level.tiles.bounds(), side);
    let doorways: Vec<_> = site.data.level.doors.iter().map(doorway).collect();
    let agent = Agent { radius: settings.agent_radius, resolution: settings.space.map_cell() };
    let plan = move |_: &Survey| {
        let Some(ThinWalls { faces, gates, blocks }) = thin else {
            let navigation = Navigation::new(chunks, doorways, settings.tile_size, agent);
            return NavigationPlan { chunks, navigation, blocks: None };
        };
        let (doors, side) = (doorways.into_iter().zip(gates).collect(), settings.tile_size[0]);
        let navigation = Navigation::among_blocks(chunks, doors, side, &faces, agent);
        NavigationPlan { chunks, navigation, blocks: Some(blocks) }
    };
    let mut regions = Regions { settings, is_whole: chunks.count() == 1, floor: HashMap::new() };
    parts::steps(site, plan, move |site, piece| regions.show(site, piece))
}

/// Waits until the server, which works on its own threads, answers queries about every region.
pub fn wait_for_server(site: &Site) -> Option<BuildStep> {
    let (root, is_gradual) = (site.root.clone(), site.is_gradual());
    let space = Space::of(&root);
    let wait = move || {
        let parts: Vec<_> = parts_of(&root).iter_shared().collect();
        if !is_gradual {
            return wait_unthreaded(space, parts);
        }
        // The budget is checked only between steps that do work, so an empty one follows each wait.
        let wait_for = |part| [BuildStep::until(space.watch(vec![part])), BuildStep::new(|| {})];
        parts.into_iter().flat_map(wait_for).collect()
    };
    (site.purpose == Purpose::Play).then(|| BuildStep::later(wait))
}

/// A small level's regions take less time to read than a tick spent waiting for threads. They then
/// reach the map together.
fn wait_unthreaded(space: Space, parts: Vec<Gd<Node>>) -> Vec<BuildStep> {
    let threaded: Vec<_> = parts.iter().filter(|part| space.is_threaded(part)).cloned().collect();
    threaded.iter().for_each(|region| space.set_threaded(region, false));
    let restore = move || {
        let left = threaded.into_iter().filter(Gd::is_instance_valid);
        left.for_each(|region| space.set_threaded(&region, true));
    };
    vec![BuildStep::until(space.watch(parts)), BuildStep::new(restore)]
}

/// Takes a level's regions off their map. Merely disabled, their edges would still take the place of
/// the next level's.
pub(super) fn leave_map(root: &Gd<Node>) {
    parts_of(root).iter_shared().for_each(|node| Space::of(root).leave_map(node));
}

fn parts_of(root: &Gd<Node>) -> Array<Gd<Node>> {
    root.get_node_or_null("Navigation").map(|group| group.get_children()).unwrap_or_default()
}

fn doorway(door: &Door) -> Doorway {
    let [[left, top], [right, bottom]] = super::prop::door_corners(door);
    let tiles = Rect::new(left, top, right - left + 1, bottom - top + 1);
    Doorway { tiles, one_way: door.facing.filter(|_| door.gate == Gate::OneWay) }
}

struct NavigationPlan {
    chunks: Chunks,
    navigation: Navigation,
    blocks: Option<Box<Blocks>>,
}

impl NavigationPlan {
    fn patches(&mut self, survey: &Survey, chunks: &BTreeSet<usize>) -> Patches {
        match &self.blocks {
            Some(blocks) => {
                self.navigation.cover(Footing::Blocks(&|area| blocks(survey, area)), chunks)
            }
            None => self.navigation.cover(&survey.open, chunks),
        }
    }
}

enum Piece {
    Link(usize, [Vec2; 2]),
    Floor(usize, Vec<Polygon>),
    Door(usize, Vec<Polygon>),
    Landing(usize, Vec<Polygon>),
    NoFloor,
    /// The patches that must change together, or paths would break at their edges meanwhile.
    Change(Patches),
}

impl Plan for NavigationPlan {
    type Piece = Piece;

    fn all(&mut self, survey: &Survey) -> Vec<Piece> {
        let every_chunk = (0..self.chunks.count()).collect();
        let Patches { floor, doors, landings } = self.patches(survey, &every_chunk);
        // Links come first, so that the server has them by the time it has the regions.
        let link = |&door: &usize| Some(Piece::Link(door, self.navigation.link(door)?));
        let mut pieces: Vec<_> = doors.keys().filter_map(link).collect();
        pieces.extend(floor.values().all(Vec::is_empty).then_some(Piece::NoFloor));
        pieces.extend(floor.into_iter().map(|(chunk, patch)| Piece::Floor(chunk, patch)));
        pieces.extend(doors.into_iter().map(|(door, patch)| Piece::Door(door, patch)));
        pieces.extend(landings.into_iter().map(|(door, patch)| Piece::Landing(door, patch)));
        pieces
    }

    fn around(&mut self, survey: &Survey, tiles: &[Point]) -> Vec<Piece> {
        let areas = tiles.iter().map(|&tile| self.navigation.reach(Rect::square(tile, 1)));
        let reached: BTreeSet<_> = areas.flat_map(|area| self.chunks.over(area)).collect();
        vec![Piece::Change(self.patches(survey, &reached))]
    }
}

struct Regions {
    settings: Settings,
    is_whole: bool,
    floor: HashMap<usize, Gd<Node>>,
}

impl Regions {
    fn show(&mut self, site: &Site, piece: Piece) {
        let Settings { space, agent_radius, .. } = self.settings;
        match piece {
            Piece::Link(door, [start, end]) => {
                let mut link = self.new_node("NavigationLink");
                link.set("bidirectional", &false.to_variant());
                link.set("start_position", &space.position(self.slanted(start)));
                link.set("end_position", &space.position(self.slanted(end)));
                site.add("Navigation", &format!("Link{door}"), link);
            }
            Piece::Floor(chunk, patch) => drop(self.add_floor(site, chunk, &patch)),
            Piece::Door(door, patch) => {
                let mut region = self.new_region(&patch);
                // Switches start off.
                let is_open = site.data.level.doors[door].gate.open_when() == Some(false);
                region.set("enabled", &is_open.to_variant());
                site.add("Navigation", &format!("Door{door}"), region);
            }
            Piece::Landing(door, patch) => {
                site.add("Navigation", &format!("Landing{door}"), self.new_region(&patch))
            }
            Piece::NoFloor => {
                site.warn(format!("An agent_radius of {agent_radius} fits nowhere in the level."))
            }
            Piece::Change(patches) => self.change(site, patches),
        }
    }

    /// The floor gets new regions, since only then can the server be asked whether it has the change.
    /// None is read on a thread, so that they all reach the map together.
    fn change(&mut self, site: &Site, Patches { floor, doors, landings }: Patches) {
        let space = self.settings.space;
        for (chunk, patch) in floor {
            let old = self.floor.remove(&chunk).filter(Gd::is_instance_valid);
            let question = old.as_ref().and_then(|old| space.question(old));
            old.into_iter().for_each(parts::free);
            if let Some(region) = self.add_floor(site, chunk, &patch) {
                space.set_threaded(&region, false);
                site.changes.wait_until(space.watch(vec![region]));
            } else if let Some(question) = question {
                site.changes.wait_until(move || !space.is_on_map(&question));
            }
        }
        for (name, patches) in [("Door", doors), ("Landing", landings)] {
            for (door, patch) in patches {
                let path = format!("Navigation/{name}{door}");
                if let Some(mut region) = site.root.get_node_or_null(&path) {
                    space.set_threaded(&region, false);
                    self.set_patch(&mut region, &patch);
                }
            }
        }
    }

    fn add_floor(&mut self, site: &Site, chunk: usize, patch: &[Polygon]) -> Option<Gd<Node>> {
        let region = (!patch.is_empty()).then(|| self.new_region(patch))?;
        let name = if self.is_whole { "Floor".into() } else { format!("Floor{chunk}") };
        site.add("Navigation", &name, region.clone());
        self.floor.insert(chunk, region.clone());
        Some(region)
    }

    fn slanted(&self, point: Vec2) -> Vec2 {
        (self.settings.slant * Vector2::from_array(point)).to_array()
    }

    fn new_node(&self, class: &str) -> Gd<Node> {
        let mut node = self.settings.space.instantiate::<Node>(class);
        node.set("navigation_layers", &self.settings.layers.to_variant());
        node
    }

    fn new_region(&self, patch: &[Polygon]) -> Gd<Node> {
        let mut region = self.new_node("NavigationRegion");
        // Patches share whole edges. Looking for near misses would take quadratic time.
        region.set("use_edge_connections", &false.to_variant());
        self.set_patch(&mut region, patch);
        region
    }

    fn set_patch(&self, region: &mut Gd<Node>, patch: &[Polygon]) {
        let space = self.settings.space;
        let (class, property) = space.mesh_names();
        let mut numbers = 0..;
        // Collected one by one, a packed array would call the engine for each number.
        let number =
            |polygon: &Polygon| Vec::from_iter(numbers.by_ref().take(polygon.len())).into();
        let indices: Array<PackedInt32Array> = patch.iter().map(number).collect();
        let mut mesh: Gd<Resource> = ClassDb::singleton().instantiate(class).to();
        mesh.set("agent_radius", &self.settings.agent_radius.to_variant());
        mesh.set("vertices", &space.positions(patch.iter().flatten().map(|&at| self.slanted(at))));
        mesh.set("polygons", &indices.to_variant());
        region.set(property, &mesh.to_variant());
    }
}
