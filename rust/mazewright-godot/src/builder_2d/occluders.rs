//! Light occluders along the walls.
//!
//! One line follows the walls' faces and stops only the light that comes out of them, so shadows on
//! the floor begin where the wall does. Another, inside the walls, stops the light that went in.

use std::collections::HashMap;

use godot::classes::occluder_polygon_2d::CullMode;
use godot::classes::{LightOccluder2D, OccluderPolygon2D};
use godot::prelude::*;
use mazewright::Rect;
use mazewright::shapes::{Bevel, Line, Survey, outlines};

use super::LevelBuilder2D;
use crate::building::parts::{self, by_chunk, next_to, take_outdated};
use crate::building::{Site, Step};

/// Lines are cut where they leave a square of this many tiles each way.
const CHUNK_SIDE: i32 = 64;

/// From half a tile on, the lines from a thin wall's two faces would cross.
const DEEPEST: f32 = 0.45;

#[derive(PartialEq)]
struct Occluder {
    line: Line,
    is_inset: bool,
}

pub fn steps(builder: &LevelBuilder2D, site: &Site, tile_size: Vector2, bevel: Bevel) -> Vec<Step> {
    let depth = site.length("wall_light_depth", builder.wall_light_depth).min(DEEPEST);
    let light_mask = builder.occluder_light_mask as i32;
    let along = move |survey: &Survey, area: Rect| {
        let insets = [0.0].into_iter().chain((depth > 0.0).then_some(depth));
        let lines = |inset| {
            let lines = outlines(&survey.walls, area, tile_size.to_array(), bevel, inset);
            lines.into_iter().map(move |line| Occluder { line, is_inset: inset > 0.0 })
        };
        insets.flat_map(lines).collect::<Vec<_>>()
    };
    site.covers.offer(move |_, secret| {
        let cover = |occluder| {
            let mut node = new_node(&occluder, depth > 0.0, light_mask);
            node.set_position(secret.corner * tile_size);
            node.upcast()
        };
        along(&secret.survey, secret.door).into_iter().map(cover).collect()
    });
    let plan = by_chunk(CHUNK_SIDE, along, next_to);
    let mut chunks = HashMap::<usize, (usize, Vec<_>)>::new();
    parts::steps(site, plan, move |site, (chunk, mut wanted)| {
        let (count, shown) = chunks.entry(chunk).or_default();
        take_outdated(shown, &mut wanted).into_iter().for_each(parts::free);
        for occluder in wanted {
            let node = new_node(&occluder, depth > 0.0, light_mask);
            site.add("Occluders", &format!("Occluder{chunk}_{count}"), node.clone());
            shown.push((occluder, node));
            *count += 1;
        }
    })
}

fn new_node(occluder: &Occluder, lights_walls: bool, light_mask: i32) -> Gd<LightOccluder2D> {
    let points: Vec<_> = occluder.line.iter().copied().map(Vector2::from_array).collect();
    let mut polygon = OccluderPolygon2D::new_gd();
    // A closed one would be filled, and the outline of a room has the floor inside it.
    polygon.set_closed(false);
    if lights_walls && !occluder.is_inset {
        polygon.set_cull_mode(CullMode::COUNTER_CLOCKWISE);
    }
    polygon.set_polygon(&points.into());
    let mut node = LightOccluder2D::new_alloc();
    node.set_occluder_polygon(&polygon);
    node.set_occluder_light_mask(light_mask);
    node.set_as_sdf_collision(!occluder.is_inset);
    node
}
