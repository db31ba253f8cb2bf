//! Collision and light occluders, both from the walls' merged outlines.

use godot::classes::{
    CollisionShape2D, ConcavePolygonShape2D, LightOccluder2D, OccluderPolygon2D, StaticBody2D,
};
use godot::prelude::*;
use mazewright::Tile;
use mazewright::shapes::{Bevel, Mask, outlines};

use super::LevelBuilder2D;
use crate::building::{Site, Step};
use crate::level::Layout;

/// The most segments in an occluder, and in one body of a gradual build. No segment is ever split.
const MOST_SEGMENTS: usize = 1024;

/// Lines of points, each of which ends where it began.
type Loops = Vec<Vec<Vector2>>;

pub fn steps(builder: &LevelBuilder2D, site: &Site, tile_size: Vector2) -> Vec<Step> {
    let (collides, occludes) = (builder.collision_enabled, builder.occluders_enabled);
    if !collides && !occludes {
        return Vec::new();
    }
    let bevel = Bevel {
        outer: site.length("bevel", builder.bevel),
        inner: site.length("inner_bevel", builder.inner_bevel),
    };
    let (layer, mask) = (builder.collision_layer as u32, builder.collision_mask as u32);
    let material = builder.physics_material.clone();
    let light_mask = builder.occluder_light_mask as i32;
    let per_body = if site.is_gradual() { MOST_SEGMENTS } else { usize::MAX };
    site.plan(
        move |layout| {
            let loops = trace(layout, tile_size, bevel);
            let bodies = if collides { split_segments(&loops, per_body) } else { Vec::new() };
            (bodies, if occludes { split_lines(&loops) } else { Vec::new() })
        },
        move |site, (bodies, lines)| {
            let add_body = |(index, segments): (usize, Vec<Vector2>)| {
                let material = material.clone();
                site.step(move |site| {
                    let mut body = new_body(&segments);
                    body.set_collision_layer(layer);
                    body.set_collision_mask(mask);
                    body.set_physics_material_override(material.as_ref());
                    site.add_piece("Walls", index, body);
                })
            };
            let add_occluder = |(index, line): (usize, Vec<Vector2>)| {
                site.step(move |site| {
                    site.add(
                        "Occluders",
                        &format!("Occluder{index}"),
                        new_occluder(&line, light_mask),
                    )
                })
            };
            let bodies = bodies.into_iter().enumerate().map(add_body);
            bodies.chain(lines.into_iter().enumerate().map(add_occluder)).collect()
        },
    )
}

fn trace(layout: &Layout, tile_size: Vector2, bevel: Bevel) -> Loops {
    let (tiles, overlap) = layout.tiles_with_overlap();
    let top = overlap as f32 * tile_size.y;
    let polygons = outlines(&Mask::of(tiles, Tile::Solid), tile_size.to_array(), bevel);
    let close = |points: &Vec<[f32; 2]>| {
        points.iter().chain(points.first()).map(|&[x, y]| Vector2::new(x, y - top)).collect()
    };
    polygons.iter().map(close).collect()
}

/// The two ends of every segment, in lists of at most `most` segments.
fn split_segments(loops: &Loops, most: usize) -> Vec<Vec<Vector2>> {
    let ends: Vec<_> =
        loops.iter().flat_map(|points| points.windows(2)).flatten().copied().collect();
    ends.chunks(most.saturating_mul(2)).map(Vec::from).collect()
}

fn split_lines(loops: &Loops) -> Vec<Vec<Vector2>> {
    let mut lines = Vec::new();
    for points in loops {
        for first in (0..points.len() - 1).step_by(MOST_SEGMENTS) {
            lines.push(points[first..points.len().min(first + MOST_SEGMENTS + 1)].to_vec());
        }
    }
    lines
}

fn new_body(segments: &[Vector2]) -> Gd<StaticBody2D> {
    let mut shape = ConcavePolygonShape2D::new_gd();
    shape.set_segments(&segments.into());
    let mut outline = CollisionShape2D::new_alloc();
    outline.set_name("Outline");
    outline.set_shape(&shape);
    let mut body = StaticBody2D::new_alloc();
    body.add_child(&outline);
    body
}

fn new_occluder(line: &[Vector2], light_mask: i32) -> Gd<LightOccluder2D> {
    let mut polygon = OccluderPolygon2D::new_gd();
    // A closed one would be filled, and the outline of a room has the floor inside it.
    polygon.set_closed(false);
    polygon.set_polygon(&line.into());
    let mut occluder = LightOccluder2D::new_alloc();
    occluder.set_occluder_polygon(&polygon);
    occluder.set_occluder_light_mask(light_mask);
    occluder
}
