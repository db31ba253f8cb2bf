//! Light occluders along the walls.
//!
//! One line follows the walls' faces and stops only the light that comes out of them, so shadows on
//! the floor begin where the wall does. Another, inside the walls, stops the light that went in.

use std::collections::HashMap;

use godot::classes::node::ProcessMode;
use godot::classes::occluder_polygon_2d::CullMode;
use godot::classes::{LightOccluder2D, OccluderPolygon2D};
use godot::prelude::*;
use mazewright::Rect;
use mazewright::shapes::{Bevel, Line, Survey, outlines};

use super::LevelBuilder2D;
use crate::building::parts::{self, by_chunk, next_to, take_outdated};
use crate::building::{Site, Step};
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

pub fn steps(builder: &LevelBuilder2D, site: &Site, grid: TileGrid, bevel: Bevel) -> Vec<Step> {
    let depth = site.length("wall_light_depth", builder.wall_light_depth).min(DEEPEST);
    let light_mask = builder.occluder_light_mask as i32;
    let face = Kind { name: "Face", inset: 0.0, lets_light_in: depth > 0.0, light_mask };
    let inner = Kind { name: "Inner", inset: depth, lets_light_in: false, light_mask };
    let kinds = [face].into_iter().chain((depth > 0.0).then_some(inner));
    kinds.flat_map(|kind| steps_of_kind(site, grid, bevel, kind)).collect()
}

fn steps_of_kind(site: &Site, grid: TileGrid, bevel: Bevel, kind: Kind) -> Vec<Step> {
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
    let plan = by_chunk(if site.is_large() { CHUNK_SIDE } else { i32::MAX }, along, next_to);
    let mut chunks = HashMap::<usize, (usize, Vec<_>)>::new();
    parts::steps(site, plan, move |site, (chunk, mut wanted)| {
        let (count, shown) = chunks.entry(chunk).or_default();
        take_outdated(shown, &mut wanted).into_iter().for_each(parts::free);
        for line in wanted {
            let node = new_node(&line, kind, grid.slant());
            site.add("Occluders", &format!("{}{chunk}_{count}", kind.name), node.clone());
            if site.is_gradual() {
                stop_processing(&node);
            }
            shown.push((line, node));
            *count += 1;
        }
    })
}

/// A group with a mode of its own is passed over when a replaced level is switched off, which would
/// otherwise visit thousands of occluders in one frame. They do nothing in a frame anyway.
fn stop_processing(occluder: &Gd<LightOccluder2D>) {
    if let Some(mut group) = occluder.get_parent() {
        group.set_process_mode(ProcessMode::DISABLED);
    }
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
