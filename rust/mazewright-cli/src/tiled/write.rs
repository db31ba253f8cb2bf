//! A level as Tiled's JSON.

use mazewright::shapes::Pattern;
use mazewright::{Door, Level, Marker, Point, Rect, Room, Tile};
use serde_json::{Value, json};

use super::sheet::{self, TILE};

pub fn map(level: &Level) -> Value {
    let pieces = sheet::pieces();
    let mut layers = vec![tile_layer(level, "Tiles", json!({}), |at| terrain(level, &pieces, at))];
    for (ground, _) in level.grounds.by_kind() {
        let facts = json!({"ground": ground.name, "blocks": ground.blocks});
        let picture = sheet::ground(&ground.name);
        let tile = |at| (level.ground_at(at) == Some(ground)).then_some(picture);
        layers.push(tile_layer(level, &ground.name, facts, tile));
    }
    let objects = numbered(objects(level));
    let next_object = objects.len() + 1;
    layers.push(json!({
        "type": "objectgroup", "name": "Objects", "draworder": "index", "objects": objects,
        "x": 0, "y": 0, "opacity": 1, "visible": true,
    }));
    json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "width": level.tiles.width(), "height": level.tiles.height(), "infinite": false,
        "tilewidth": TILE, "tileheight": TILE,
        "nextlayerid": layers.len() + 1, "nextobjectid": next_object,
        "properties": properties(json!({"seed": level.seed.to_string()})),
        "tilesets": [sheet::tile_set()],
        "layers": numbered(layers),
    })
}

/// Tiled's list of typed properties. A null is left out, and what Tiled has no type for is text.
pub fn properties(facts: Value) -> Vec<Value> {
    let Value::Object(facts) = facts else { return Vec::new() };
    let property = |(name, value): (String, Value)| {
        let (kind, value) = match value {
            Value::Null => return None,
            Value::Bool(_) => ("bool", value),
            Value::String(_) => ("string", value),
            _ if value.as_i64().is_some_and(|whole| i32::try_from(whole).is_ok()) => ("int", value),
            _ if value.is_f64() => ("float", value),
            _ => ("string", value.to_string().into()),
        };
        Some(json!({"name": name, "type": kind, "value": value}))
    };
    facts.into_iter().filter_map(property).collect()
}

fn numbered(mut items: Vec<Value>) -> Vec<Value> {
    items.iter_mut().zip(1..).for_each(|(item, id)| item["id"] = json!(id));
    items
}

fn terrain(level: &Level, pieces: &[Pattern], at: Point) -> Option<u32> {
    let first = match level.tile(at) {
        Tile::Void => return None,
        Tile::Solid => sheet::WALLS,
        Tile::Floor => sheet::FLOORS,
    };
    let joins = |bit: usize| level.tile(at + Pattern::NEIGHBORS[bit].0.into()) == level.tile(at);
    Some(first + pieces.binary_search(&Pattern::of(joins).without_bare_corners()).ok()? as u32)
}

fn tile_layer(
    level: &Level,
    name: &str,
    facts: Value,
    tile: impl Fn(Point) -> Option<u32>,
) -> Value {
    let area = level.tiles.bounds();
    let data: Vec<u32> = area.points().map(|at| tile(at).map_or(0, |tile| tile + 1)).collect();
    json!({
        "type": "tilelayer", "name": name, "width": area.width, "height": area.height, "data": data,
        "x": 0, "y": 0, "opacity": 1, "visible": true, "properties": properties(facts),
    })
}

/// In the order in which they are drawn.
fn objects(level: &Level) -> Vec<Value> {
    let on = |at| Rect::square(at, 1);
    let keys = level.keys.iter().map(|key| {
        let facts = json!({"id": key.id, "used_up": level.used_up.contains(&key.id)});
        object("key", &key.name, on(key.at), Some(sheet::key(key.id)), facts)
    });
    let switches = level.switches.iter().map(|switch| {
        let picture = Some(sheet::switch(switch.id));
        object("switch", &switch.name, on(switch.at), picture, json!({"id": switch.id}))
    });
    let ends = [
        object("exit", "", on(level.exit), Some(sheet::EXIT), json!({"key": level.exit_key})),
        object("start", "", on(level.start), Some(sheet::START), json!({})),
    ];
    (level.rooms.iter().map(room))
        .chain(level.markers.iter().map(marker))
        .chain(level.doors.iter().map(door))
        .chain(keys.chain(switches).chain(ends))
        .collect()
}

fn room(room: &Room) -> Value {
    let intensity = Some(room.intensity).filter(|&intensity| intensity > 0.0);
    let facts = json!({"parent": room.parent, "tags": tags(&room.tags), "intensity": intensity});
    object("room", &room.name, room.rect, None, facts)
}

fn marker(marker: &Marker) -> Value {
    let mut facts = json!({
        "kind": marker.kind.name(), "facing": marker.facing.direction_name(), "solid": marker.solid,
    });
    for (name, value) in &marker.data {
        let is_taken = facts.get(name).is_some();
        facts[if is_taken { format!("data.{name}") } else { name.clone() }] = value.clone();
    }
    object("marker", "", Rect::square(marker.at, 1), Some(sheet::marker(&marker.kind)), facts)
}

/// A generated door is a straight run, so a rectangle holds just its tiles.
fn door(door: &Door) -> Value {
    let first = door.tiles.iter().min().copied().unwrap_or_default();
    let size = door.tiles.iter().max().copied().unwrap_or_default() - first + Point::new(1, 1);
    let facts = json!({
        "kind": door.gate.kind(), "key": door.key(),
        "switch": door.gate.switch(), "open_when": door.gate.open_when(),
        "facing": door.facing.and_then(Point::direction_name), "optional": door.optional, "tags": tags(&door.tags),
    });
    object("door", "", Rect::new(first.x, first.y, size.x, size.y), Some(sheet::door(door)), facts)
}

fn object(class: &str, name: &str, tiles: Rect, picture: Option<u32>, facts: Value) -> Value {
    // An object with a picture stands on its bottom left corner.
    let y = if picture.is_some() { tiles.bottom() } else { tiles.y };
    let mut object = json!({
        "type": class, "name": name, "x": tiles.x * TILE, "y": y * TILE,
        "width": tiles.width * TILE, "height": tiles.height * TILE,
        "rotation": 0, "visible": true, "properties": properties(facts),
    });
    if let Some(picture) = picture {
        object["gid"] = json!(picture + 1);
    }
    object
}

fn tags(tags: &[String]) -> Option<String> {
    (!tags.is_empty()).then(|| tags.join(", "))
}
