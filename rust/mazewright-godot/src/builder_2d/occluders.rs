//! Light occluders along the walls.
//!
//! One line follows the walls' faces and stops only the light that comes out of them, so shadows on
//! the floor begin where the wall does. Another, inside the walls, stops the light that went in.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use godot::classes::occluder_polygon_2d::CullMode;
use godot::classes::{LightOccluder2D, OccluderPolygon2D};
use godot::prelude::*;
use mazewright::Rect;
use mazewright::shapes::{Bevel, Line, Survey, outlines};

use super::LevelBuilder2D;
use super::when_seen::WhenSeen;
use crate::building::parts::{self, by_chunk, next_to, take_outdated};
use crate::building::{BuildStep, Site};
use crate::tile_grid::TileGrid;

/// In a large level, lines are cut where they leave a square of this many tiles each way. Each cut
/// costs a node, so a small level has none.
const CHUNK_SIDE: i32 = 64;

/// From half a tile on, the lines from a thin wall's two faces would cross.
const DEEPEST: f32 = 0.45;

/// How one of the two kinds of line is made.
#[derive(Clone, Copy)]
struct Kind {
    name: &'static str,
    inset: f32,
    lets_light_in: bool,
    light_mask: i32,
}

pub fn steps(
    builder: &LevelBuilder2D,
    site: &Site,
    grid: TileGrid,
    bevel: Bevel,
) -> Vec<BuildStep> {
    let depth = site.length("wall_light_depth", builder.wall_light_depth).min(DEEPEST);
    let light_mask = builder.occluder_light_mask as i32;
    let face = Kind { name: "Face", inset: 0.0, lets_light_in: depth > 0.0, light_mask };
    let inner = Kind { name: "Inner", inset: depth, lets_light_in: false, light_mask };
    let kinds = [face].into_iter().chain((depth > 0.0).then_some(inner));
    let when_seen = WhenSeen::new(site, grid, builder.draw_when_seen);
    kinds.flat_map(|kind| steps_of_kind(site, grid, bevel, kind, when_seen)).collect()
}

fn steps_of_kind(
    site: &Site,
    grid: TileGrid,
    bevel: Bevel,
    kind: Kind,
    when_seen: WhenSeen,
) -> Vec<BuildStep> {
    let along = move |survey: &Survey, area: Rect| {
        outlines(&survey.walls, area, grid.upright_size().to_array(), bevel, kind.inset)
    };
    site.covers.offer(move |_, secret| {
        let cover = |line| {
            let mut node = new_node(line, kind, grid.slant());
            let to_pixels = grid.to_pixels();
            node.set_position(to_pixels.basis_xform(secret.corner) - to_pixels.origin);
            node.upcast()
        };
        along(&secret.survey, secret.door).iter().map(cover).collect()
    });
    let side = if site.is_large() { CHUNK_SIDE } else { i32::MAX };
    let plan = by_chunk(side, move |survey, area| (area, along(survey, area)), next_to);
    let mut chunks = HashMap::<usize, Rc<RefCell<Chunk>>>::new();
    parts::steps(site, plan, move |site, (index, (area, wanted))| {
        let is_new = !chunks.contains_key(&index);
        let chunk = chunks.entry(index).or_default();
        let name = format!("{}{index}", kind.name);
        let waits = if is_new { when_seen.waits(area) } else { chunk.borrow().waiting.is_some() };
        if !waits {
            return chunk.borrow_mut().show(site, &name, wanted, kind, grid);
        }
        chunk.borrow_mut().waiting = Some(wanted);
        if is_new {
            let (chunk, seen_site, seen_name) = (Rc::clone(chunk), site.clone(), name.clone());
            let draw = move || {
                let mut chunk = chunk.borrow_mut();
                if let Some(wanted) = chunk.waiting.take() {
                    chunk.show(&seen_site, &seen_name, wanted, kind, grid);
                }
            };
            site.add("Occluders", &name, when_seen.new_lookout(site, area, draw));
        }
    })
}

/// The lines of one kind in one area.
#[derive(Default)]
struct Chunk {
    /// Its lines, until it has been seen.
    waiting: Option<Vec<Line>>,
    /// By the hash of each line: freeing a large level's lines would stall a frame.
    shown: Vec<(u64, Gd<LightOccluder2D>)>,
    /// How many nodes it has made, which numbers the next.
    count: usize,
}

impl Chunk {
    fn show(&mut self, site: &Site, name: &str, lines: Vec<Line>, kind: Kind, grid: TileGrid) {
        let mut wanted = lines.into_iter().map(|line| (hash_of(&line), line)).collect();
        let outdated = take_outdated(&mut self.shown, &mut wanted, |(hash, _)| hash);
        outdated.into_iter().for_each(parts::free);
        for (hash, line) in wanted {
            let node = new_node(&line, kind, grid.slant());
            site.add("Occluders", &format!("{name}_{}", self.count), node.clone());
            self.shown.push((hash, node));
            self.count += 1;
        }
    }
}

fn hash_of(line: &Line) -> u64 {
    let mut hasher = DefaultHasher::new();
    line.as_flattened().iter().for_each(|number| hasher.write_u32(number.to_bits()));
    hasher.finish()
}

fn new_node(line: &Line, kind: Kind, slant: Transform2D) -> Gd<LightOccluder2D> {
    let points: Vec<_> = line.iter().map(|&at| slant * Vector2::from_array(at)).collect();
    let mut polygon = OccluderPolygon2D::new_gd();
    // A closed one would be filled, and the outline of a room has the floor inside it.
    polygon.set_closed(false);
    if kind.lets_light_in {
        polygon.set_cull_mode(CullMode::COUNTER_CLOCKWISE);
    }
    polygon.set_polygon(&points.into());
    let mut node = LightOccluder2D::new_alloc();
    node.set_occluder_polygon(&polygon);
    node.set_occluder_light_mask(kind.light_mask);
    node.set_as_sdf_collision(kind.inset == 0.0);
    node
}
