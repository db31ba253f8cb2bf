//! A level's surfaces as flat convex faces, merged so that a straight wall is one face.

use godot::prelude::*;
use mazewright::shapes::{Bevel, Mask, Polygon, outlines};
use mazewright::{Level, Tile};

/// The lengths of a build, in metres.
#[derive(Clone, Copy)]
pub struct Dimensions {
    pub tile_size: f32,
    pub wall_height: f32,
    pub bevel: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Floor,
    Side,
    Top,
}

#[derive(Clone)]
pub struct Face {
    pub surface: Surface,
    pub normal: Vector3,
    /// Clockwise as seen from the front, as the engine wants them.
    pub corners: Vec<Vector3>,
}

impl Face {
    /// Indices into `corners`, three to a triangle.
    pub fn triangles(&self) -> impl Iterator<Item = usize> + use<> {
        (2..self.corners.len()).flat_map(|index| [0, index - 1, index])
    }

    fn flat(surface: Surface, polygon: &Polygon, height: f32) -> Self {
        let corners = polygon.iter().map(|&[x, z]| Vector3::new(x, height, z)).collect();
        Self { surface, normal: Vector3::UP, corners }
    }
}

/// The floor goes on under the walls, where bevels lay it bare. That also makes it fewer faces.
pub fn floor(level: &Level, size: Dimensions) -> Vec<Face> {
    let void = Mask::of(&level.tiles, Tile::Void);
    let found = rectangles(&void, |x, y| !void.has(x, y), size.tile_size);
    found.iter().map(|polygon| Face::flat(Surface::Floor, polygon, 0.0)).collect()
}

/// The sides and tops of the walls.
pub fn walls(level: &Level, size: Dimensions) -> Vec<Face> {
    let solid = Mask::of(&level.tiles, Tile::Solid);
    let mut faces = sides(&solid, size);
    faces.extend(
        tops(&solid, size).iter().map(|top| Face::flat(Surface::Top, top, size.wall_height)),
    );
    faces
}

fn sides(solid: &Mask, size: Dimensions) -> Vec<Face> {
    let up = Vector3::UP * size.wall_height;
    let side = |(from, to): (&[f32; 2], &[f32; 2])| {
        let [from, to] = [from, to].map(|&[x, z]| Vector3::new(x, 0.0, z));
        let normal = Vector3::UP.cross(to - from).normalized_or_zero();
        Face { surface: Surface::Side, normal, corners: vec![from, to, to + up, from + up] }
    };
    let loops = outlines(solid, [size.tile_size; 2], Bevel { outer: size.bevel, inner: 0.0 });
    loops
        .iter()
        .flat_map(|points| points.iter().zip(points.iter().cycle().skip(1)))
        .map(side)
        .collect()
}

/// A tile with a bevelled corner is a polygon of its own, and the rest are merged.
fn tops(solid: &Mask, size: Dimensions) -> Vec<Polygon> {
    const CORNERS: [[i32; 2]; 4] = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
    let bevel = size.bevel.min(size.tile_size / 2.0);
    let is_cut = |x, y, [dx, dy]: [i32; 2]| {
        bevel > 0.0 && !solid.has(x + dx, y) && !solid.has(x, y + dy) && !solid.has(x + dx, y + dy)
    };
    let is_whole = |x, y| !CORNERS.iter().any(|&corner| is_cut(x, y, corner));
    let mut found = rectangles(solid, |x, y| solid.has(x, y) && is_whole(x, y), size.tile_size);
    let tiles = (0..solid.height()).flat_map(|y| (0..solid.width()).map(move |x| (x, y)));
    for (x, y) in tiles.filter(|&(x, y)| solid.has(x, y) && !is_whole(x, y)) {
        let mut polygon = Polygon::new();
        for [dx, dy] in CORNERS {
            let [cx, cy] = [x + dx.max(0), y + dy.max(0)].map(|edge| edge as f32 * size.tile_size);
            let depth = if is_cut(x, y, [dx, dy]) { bevel } else { 0.0 };
            let ends = [[cx, cy - dy as f32 * depth], [cx - dx as f32 * depth, cy]];
            polygon.extend(if dx == dy { ends } else { [ends[1], ends[0]] });
        }
        polygon.dedup();
        found.push(polygon);
    }
    found
}

/// Covers the tiles of `map` that `includes` picks: runs in a row, joined to equal runs below.
fn rectangles(map: &Mask, includes: impl Fn(i32, i32) -> bool, tile_size: f32) -> Vec<Polygon> {
    let is_run = |left, right, y| {
        (0..map.height()).contains(&y)
            && (left == 0 || !includes(left - 1, y))
            && (left..right).all(|x| includes(x, y))
            && (right == map.width() || !includes(right, y))
    };
    let mut found = Vec::new();
    for top in 0..map.height() {
        let mut left = 0;
        while left < map.width() {
            let right = (left..map.width()).find(|&x| !includes(x, top)).unwrap_or(map.width());
            if right > left && !is_run(left, right, top - 1) {
                let bottom =
                    (top..map.height()).find(|&y| !is_run(left, right, y)).unwrap_or(map.height());
                let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
                found.push(corners.map(|corner| corner.map(|edge| edge as f32 * tile_size)).into());
            }
            left = right + 1;
        }
    }
    found
}
