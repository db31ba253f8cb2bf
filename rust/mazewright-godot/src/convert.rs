//! Between the core crate's types and Godot's.

use godot::prelude::*;
use mazewright::Point;

pub fn vector(point: Point) -> Vector2i {
    Vector2i::new(point.x, point.y)
}

pub fn vectors(points: &[Point]) -> Array<Vector2i> {
    points.iter().copied().map(vector).collect()
}

pub fn point(tile: Vector2i) -> Point {
    Point::new(tile.x, tile.y)
}

pub fn color(mazewright::Color([red, green, blue]): mazewright::Color) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

/// An index for GDScript, where -1 is none.
pub fn index(index: Option<usize>) -> i64 {
    index.map_or(-1, |index| index as i64)
}
