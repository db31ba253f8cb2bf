//! Between the core crate's types and Godot's.

use godot::prelude::*;
use mazewright::{Point, Rect};
use serde_json::{Map, Value};

pub fn vector(point: Point) -> Vector2i {
    Vector2i::new(point.x, point.y)
}

pub fn vectors(points: &[Point]) -> Array<Vector2i> {
    points.iter().copied().map(vector).collect()
}

pub fn point(tile: Vector2i) -> Point {
    Point::new(tile.x, tile.y)
}

pub fn rect2i(area: Rect) -> Rect2i {
    Rect2i::from_components(area.x, area.y, area.width, area.height)
}

pub fn area(rect: Rect2i) -> Rect {
    Rect::new(rect.position.x, rect.position.y, rect.size.x, rect.size.y)
}

pub fn color(mazewright::Color([red, green, blue]): mazewright::Color) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

/// An index for GDScript, where -1 is none.
pub fn index(index: Option<usize>) -> i64 {
    index.map_or(-1, |index| index as i64)
}

/// The id of a key or a switch for GDScript, where -1 is none.
pub fn id(id: Option<u32>) -> i64 {
    id.map_or(-1, i64::from)
}

pub fn strings(texts: &[String]) -> PackedStringArray {
    texts.iter().map(GString::from).collect()
}

pub fn texts(strings: &PackedStringArray) -> Vec<String> {
    strings.as_slice().iter().map(GString::to_string).collect()
}

/// A marker's data. Unlike with Godot's JSON class, a whole number stays an `int`.
pub fn dictionary(fields: &Map<String, Value>) -> VarDictionary {
    fields.iter().map(|(name, value)| (name.to_variant(), variant(value))).collect()
}

fn variant(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(variant).collect::<VarArray>().to_variant(),
        Value::Object(fields) => dictionary(fields).to_variant(),
    }
}
