//! The static bodies of walls and obstacles, in either dimension.

use godot::classes::Engine;
use godot::prelude::*;
use mazewright::shapes::{Bevel, Polygon, Solid, Survey, Vec2, reach_of_solids, solids};
use mazewright::{Point, Rect};
use rustc_hash::FxHashMap;

use super::parts::{self, by_chunk, take_outdated};
use super::{BuildStep, Purpose, Site};

/// A body holds the solids that begin in a square of this many tiles each way. The engine takes
/// quadratic time to remove a body's shapes.
const CHUNK_SIDE: i32 = 16;
const BAKED_CHUNK_SIDE: i32 = 128;

/// The physics classes of one dimension.
pub trait Physics: 'static {
    type Body: Inherits<Node>;
    type Shape;

    /// The one that `is_first` stays for as long as the level does.
    fn new_body(&self, is_first: bool) -> Gd<Self::Body>;

    fn new_shape(&self, corners: &Polygon) -> Self::Shape;

    /// A collision shape node at the top-left corner of `tile`.
    fn new_node(&self, shape: &Self::Shape, tile: Point) -> Gd<Node>;

    /// Gives the body that shape without a node, and returns its owner's id.
    fn attach(&self, body: &mut Gd<Self::Body>, shape: &Self::Shape, tile: Point) -> u32;

    /// Wakes what leans on the body, and makes queries see its shapes before the next tick.
    fn wake(body: &Gd<Self::Body>);
}

enum Handle {
    Node(Gd<Node>),
    Owner(u32),
}

struct Bodies<P: Physics> {
    physics: P,
    /// Nodes take several times as long to make, and are needed only to save or see the shapes.
    has_nodes: bool,
    /// The index in `shapes` of each list of corners.
    numbers: FxHashMap<Vec<[u32; 2]>, usize>,
    shapes: Vec<P::Shape>,
    chunks: FxHashMap<usize, Chunk<P::Body>>,
}

struct Chunk<Body: GodotClass> {
    body: Gd<Body>,
    shown: Vec<(Placement, Handle)>,
}

/// A [`Solid`] without memory of its own, since freeing that for a large level would stall a frame.
#[derive(PartialEq)]
struct Placement {
    tile: Point,
    shape: usize,
}

/// Fills the tiles of walls and obstacles.
pub fn steps(site: &Site, tile_size: Vec2, bevel: Bevel, physics: impl Physics) -> Vec<BuildStep> {
    steps_for(
        site,
        move |survey, area| solids(&survey.solid, area, tile_size, bevel),
        move |survey, tile| reach_of_solids(&survey.solid, tile, tile_size, bevel),
        physics,
    )
}

/// `make` gives the solids that begin in an area, and `reach` the areas that a changed tile may
/// alter. The first chunk's body is `Walls`, and the others are its children.
pub fn steps_for(
    site: &Site,
    make: impl Fn(&Survey, Rect) -> Vec<Solid> + Send + 'static,
    reach: impl Fn(&Survey, Point) -> Vec<Rect> + Send + 'static,
    physics: impl Physics,
) -> Vec<BuildStep> {
    let side = match site.purpose {
        Purpose::Bake if site.is_large() => BAKED_CHUNK_SIDE,
        Purpose::Bake => i32::MAX,
        Purpose::Play | Purpose::Preview => CHUNK_SIDE,
    };
    let plan = by_chunk(side, make, reach);
    let tree = Engine::singleton().get_main_loop().and_then(|it| it.try_cast::<SceneTree>().ok());
    let has_nodes = site.purpose == Purpose::Bake
        || tree.is_some_and(|tree| tree.is_debugging_collisions_hint());
    let (numbers, shapes, chunks) = Default::default();
    let mut bodies = Bodies { physics, has_nodes, numbers, shapes, chunks };
    parts::steps(site, plan, move |site, (index, solids)| bodies.show(site, index, solids))
}

impl<P: Physics> Bodies<P> {
    fn show(&mut self, site: &Site, index: usize, solids: Vec<Solid>) {
        let mut wanted: Vec<_> = solids.iter().map(|solid| self.placement(solid)).collect();
        match self.chunks.remove(&index).filter(|chunk| chunk.body.is_instance_valid()) {
            Some(mut chunk) => {
                let outdated = take_outdated(&mut chunk.shown, &mut wanted, |it| it);
                if !outdated.is_empty() || !wanted.is_empty() {
                    P::wake(&chunk.body);
                    outdated.into_iter().for_each(|handle| detach(chunk.body.upcast_mut(), handle));
                    self.fill(&mut chunk, wanted);
                    P::wake(&chunk.body);
                }
                self.chunks.insert(index, chunk);
            }
            None if wanted.is_empty() && index > 0 => {}
            None => {
                let body = self.physics.new_body(index == 0);
                let mut chunk = Chunk { body: body.clone(), shown: Vec::new() };
                self.fill(&mut chunk, wanted);
                self.chunks.insert(index, chunk);
                match index {
                    0 => site.add_to_root("Walls", body),
                    _ => site.add("Walls", &format!("Walls{index}"), body),
                }
            }
        }
    }

    fn placement(&mut self, solid: &Solid) -> Placement {
        let key = solid.corners.iter().map(|corner| corner.map(f32::to_bits)).collect();
        let shape = *self.numbers.entry(key).or_insert_with(|| {
            self.shapes.push(self.physics.new_shape(&solid.corners));
            self.shapes.len() - 1
        });
        Placement { tile: solid.tile, shape }
    }

    fn fill(&self, chunk: &mut Chunk<P::Body>, solids: Vec<Placement>) {
        for solid in solids {
            let shape = &self.shapes[solid.shape];
            let handle = if self.has_nodes {
                let mut node = self.physics.new_node(shape, solid.tile);
                // Named by place, so that a baked level keeps most names when its tiles are edited.
                let same =
                    chunk.shown.iter().rev().take_while(|(other, _)| other.tile == solid.tile);
                node.set_name(&format!("Solid{}_{}_{}", solid.tile.x, solid.tile.y, same.count()));
                chunk.body.upcast_mut::<Node>().add_child(&node);
                Handle::Node(node)
            } else {
                Handle::Owner(self.physics.attach(&mut chunk.body, shape, solid.tile))
            };
            chunk.shown.push((solid, handle));
        }
    }
}

fn detach(body: &mut Node, handle: Handle) {
    match handle {
        Handle::Node(node) => parts::free(node),
        Handle::Owner(id) => drop(body.call("remove_shape_owner", vslice![id])),
    }
}
