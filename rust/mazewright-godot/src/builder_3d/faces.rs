//! A chunk's surfaces as flat convex faces, merged so that a straight wall is one face.

use godot::prelude::*;
use mazewright::shapes::{Bevel, Look, Mask, Polygon, Survey, outlines};
use mazewright::{Point, Rect};

/// The lengths of a build, in metres.
#[derive(Clone, Copy)]
pub struct Dimensions {
    pub tile_size: f32,
    pub wall_height: f32,
    pub bevel: f32,
}

impl Dimensions {
    pub fn bevels(self) -> Bevel {
        Bevel { outer: self.bevel, inner: 0.0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Surface {
    Floor,
    Side,
    Top,
    /// The ground with this index among the level's kinds.
    Ground(u8),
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

/// All that is seen of `area`, in the order of [`Surface`].
pub fn faces(survey: &Survey, area: Rect, size: Dimensions) -> Vec<Face> {
    // The floor goes on under the walls, where bevels lay it bare. That also makes it fewer faces.
    let floor_at = |at| match survey.look(at) {
        Look::Void => None,
        Look::Wall | Look::Floor => Some(Surface::Floor),
        Look::Ground(kind) => Some(Surface::Ground(kind)),
    };
    let floor = rectangles(area, floor_at, size.tile_size).into_iter();
    let mut faces: Vec<_> = floor.map(|(surface, it)| Face::flat(surface, &it, 0.0)).collect();
    faces.extend(sides(&survey.walls, area, size));
    let tops = tops(&survey.walls, area, size).into_iter();
    faces.extend(tops.map(|top| Face::flat(Surface::Top, &top, size.wall_height)));
    faces.sort_by_key(|face| face.surface);
    faces
}

fn sides(walls: &Mask, area: Rect, size: Dimensions) -> Vec<Face> {
    let up = Vector3::UP * size.wall_height;
    let side = |ends: &[[f32; 2]]| {
        let [from, to] = [ends[0], ends[1]].map(|[x, z]| Vector3::new(x, 0.0, z));
        let normal = Vector3::UP.cross(to - from).normalized_or_zero();
        Face { surface: Surface::Side, normal, corners: vec![from, to, to + up, from + up] }
    };
    let lines = outlines(walls, area, [size.tile_size; 2], size.bevels(), 0.0);
    lines.iter().flat_map(|line| line.windows(2)).map(side).collect()
}

/// A tile with a bevelled corner is a polygon of its own, and the rest are merged.
fn tops(walls: &Mask, area: Rect, size: Dimensions) -> Vec<Polygon> {
    const CORNERS: [[i32; 2]; 4] = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
    let bevel = size.bevel.min(size.tile_size / 2.0);
    let is_cut = |at: Point, [dx, dy]: [i32; 2]| {
        [[dx, 0], [0, dy], [dx, dy]].into_iter().all(|step| !walls.has(at + step.into()))
    };
    let is_whole = |at| bevel == 0.0 || !CORNERS.iter().any(|&corner| is_cut(at, corner));
    let merged =
        rectangles(area, |at| (walls.has(at) && is_whole(at)).then_some(()), size.tile_size);
    let mut found: Vec<_> = merged.into_iter().map(|((), polygon)| polygon).collect();
    for at in area.points().filter(|&at| walls.has(at) && !is_whole(at)) {
        let mut polygon = Polygon::new();
        for [dx, dy] in CORNERS {
            let [x, y] =
                [at.x + dx.max(0), at.y + dy.max(0)].map(|edge| edge as f32 * size.tile_size);
            let depth = if is_cut(at, [dx, dy]) { bevel } else { 0.0 };
            let ends = [[x, y - dy as f32 * depth], [x - dx as f32 * depth, y]];
            polygon.extend(if dx == dy { ends } else { [ends[1], ends[0]] });
        }
        polygon.dedup();
        found.push(polygon);
    }
    found
}

/// Covers the tiles of `area` that have a kind: runs of one kind in a row, joined to equal runs below.
fn rectangles<Kind: Copy + PartialEq>(
    area: Rect,
    kind_at: impl Fn(Point) -> Option<Kind>,
    tile_size: f32,
) -> Vec<(Kind, Polygon)> {
    let mut blocks = Vec::<(Kind, Rect)>::new();
    for y in area.y..area.bottom() {
        let row: Vec<_> = (area.x..area.right()).map(|x| kind_at(Point::new(x, y))).collect();
        let mut x = area.x;
        for run in row.chunk_by(PartialEq::eq) {
            let width = run.len() as i32;
            if let Some(kind) = run[0] {
                let is_above = |(other, block): &&mut (Kind, Rect)| {
                    (block.x, block.width, block.bottom()) == (x, width, y) && *other == kind
                };
                match blocks.iter_mut().rev().find(is_above) {
                    Some((_, block)) => block.height += 1,
                    None => blocks.push((kind, Rect::new(x, y, width, 1))),
                }
            }
            x += width;
        }
    }
    let polygon = |block: Rect| {
        let (right, bottom) = (block.right(), block.bottom());
        let corners = [[block.x, block.y], [right, block.y], [right, bottom], [block.x, bottom]];
        corners.map(|corner| corner.map(|edge| edge as f32 * tile_size)).into()
    };
    blocks.into_iter().map(|(kind, block)| (kind, polygon(block))).collect()
}
