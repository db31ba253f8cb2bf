//! Reads what a designer has made of a map: its walls and floor, and the things that bear on play.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::panic;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use mazewright::limits::{MAX_DOOR_TILES, MAX_SIDE, MAX_TILES};
use mazewright::{Grid, Level, Point, Rect, Tile, plain_name};
use serde_json::{Map, Value, json};
use tiled::{
    Layer, LayerType, Loader, Object, ObjectShape, Orientation, Properties, PropertyValue,
    TileLayer,
};

use super::xml;

/// `text` is the map at `path`, as XML or as JSON. The tile sets that it names are read from there.
pub fn read(path: &Path, text: &str) -> Result<Level> {
    let open = |file: &Path| match file == path {
        true => as_xml("map", text),
        false => as_xml("tileset", &std::fs::read_to_string(file)?),
    };
    let map =
        Loader::with_reader(open).load_tmx_map(path).map_err(|error| anyhow::anyhow!("{error}"))?;
    ensure!(
        map.orientation == Orientation::Orthogonal,
        "the map is {}, not orthogonal",
        map.orientation
    );
    ensure!(!map.infinite(), "the map is infinite: untick that in Tiled's Map Properties");
    let (width, height) = (i64::from(map.width), i64::from(map.height));
    ensure!(
        width.max(height) <= MAX_SIDE.into() && width * height <= MAX_TILES,
        "{width}×{height} tiles is past the limit of {MAX_SIDE} on a side and {MAX_TILES} in all"
    );
    ensure!(map.tile_width > 0 && map.tile_height > 0, "the map's tiles have no size");
    let mut reader = Reader {
        tile_size: [map.tile_width as f32, map.tile_height as f32],
        tiles: Grid::new(width as i32, height as i32, Tile::Void),
        lists: BTreeMap::new(),
    };
    map.layers().try_for_each(|layer| reader.layer(layer, [0.0; 2]))?;
    reader.finish()
}

fn as_xml(root: &str, text: &str) -> io::Result<Cursor<String>> {
    let is_json = text.trim_start().starts_with('{');
    Ok(Cursor::new(if is_json {
        xml::document(root, &serde_json::from_str(text)?)
    } else {
        text.into()
    }))
}

/// Gathers the fields of a level file, whose reader then judges them.
struct Reader {
    tile_size: [f32; 2],
    tiles: Grid<Tile>,
    lists: BTreeMap<&'static str, Vec<Value>>,
}

impl Reader {
    fn layer(&mut self, layer: Layer, offset: [f32; 2]) -> Result<()> {
        let offset = [offset[0] + layer.offset_x, offset[1] + layer.offset_y];
        match layer.layer_type() {
            LayerType::Group(group) => {
                group.layers().try_for_each(|layer| self.layer(layer, offset))
            }
            LayerType::Tiles(tiles) => self.tile_layer(tiles, facts(&layer.properties), offset),
            LayerType::Objects(objects) => objects.objects().try_for_each(|object| {
                self.object(object, offset).with_context(|| format!("object {}", object.id()))
            }),
            LayerType::Image(_) => Ok(()),
        }
        .with_context(|| format!("layer {:?}", layer.name))
    }

    /// A tile that is neither wall nor floor is decoration, unless its layer is a ground.
    fn tile_layer(
        &mut self,
        layer: TileLayer,
        facts: Map<String, Value>,
        offset: [f32; 2],
    ) -> Result<()> {
        ensure!(is_whole(&layer), "it has fewer tiles than its size says");
        let shift = Point::from(
            [0, 1].map(|axis| (offset[axis] / self.tile_size[axis]).round() as i16 as i32),
        );
        let mut painted = Vec::new();
        for at in self.tiles.bounds().points() {
            let Some(tile) = layer.get_tile(at.x - shift.x, at.y - shift.y) else { continue };
            let class = tile.get_tile().map(|tile| tile.user_type.clone()).unwrap_or_default();
            match plain_name(&class).as_str() {
                _ if facts.contains_key("ground") => painted.push(at),
                "wall" => self.tiles[at] = Tile::Solid,
                "floor" => self.tiles[at] = Tile::Floor,
                _ => {}
            }
        }
        if let Some(name) = facts.get("ground") {
            let blocks = facts.get("blocks").unwrap_or(&Value::Bool(false));
            self.add("grounds", json!({"name": name, "blocks": blocks, "tiles": painted}));
        }
        Ok(())
    }

    fn object(&mut self, object: Object, offset: [f32; 2]) -> Result<()> {
        // An object takes what it doesn't say from its tile.
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let inherited = tile.as_ref().map(|tile| tile.user_type.clone()).unwrap_or_default();
        let class = if object.user_type.is_empty() { &inherited } else { &object.user_type };
        let mut thing = tile.as_ref().map(|tile| facts(&tile.properties)).unwrap_or_default();
        thing.extend(facts(&object.properties));
        let (area, at) = self.place(object, offset);
        thing.extend([("at".into(), json!(at)), ("name".into(), json!(object.name))]);
        let list = match plain_name(class).as_str() {
            "" => return Ok(()),
            "start" => "start",
            "exit" => "exit",
            "key" => "keys",
            "switch" => "switches",
            "door" => "doors",
            "room" => "rooms",
            "marker" => "markers",
            _ => {
                thing.insert("kind".into(), json!(class));
                "markers"
            }
        };
        let mut thing = with_level_types(thing)?;
        match list {
            "rooms" => thing = json!({"rect": area}),
            "doors" => {
                ensure!(
                    area.area() <= MAX_DOOR_TILES as i64,
                    "a door has at most {MAX_DOOR_TILES} tiles"
                );
                thing["tiles"] = json!(area.points().collect::<Vec<_>>());
            }
            "keys" | "switches" => ensure!(thing["id"].is_u64(), "it needs the int property `id`"),
            _ => {}
        }
        self.add(list, thing);
        Ok(())
    }

    /// The tiles that an object mostly covers, and the one under its middle.
    fn place(&self, object: Object, offset: [f32; 2]) -> (Rect, Point) {
        let (width, height) = match object.shape {
            ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => {
                (width, height)
            }
            _ => (0.0, 0.0),
        };
        let height = if object.get_tile().is_some() { -height } else { height };
        let (sin, cos) = object.rotation.to_radians().sin_cos();
        let across = [width * cos - height * sin, width * sin + height * cos];
        let [(x, width, middle_x), (y, height, middle_y)] = [0, 1].map(|axis| {
            let corner = [object.x, object.y][axis] + offset[axis];
            let ends = [corner, corner + across[axis]]
                .map(|end| (end / self.tile_size[axis]).clamp(-1e6, 1e6));
            let (low, high) =
                (ends[0].min(ends[1]).round() as i32, ends[0].max(ends[1]).round() as i32);
            let middle = ((ends[0] + ends[1]) / 2.0).floor() as i32;
            if high > low { (low, high - low, middle) } else { (middle, 1, middle) }
        });
        (Rect::new(x, y, width, height), Point::new(middle_x, middle_y))
    }

    fn add(&mut self, list: &'static str, item: Value) {
        self.lists.entry(list).or_default().push(item);
    }

    fn finish(mut self) -> Result<Level> {
        ensure!(
            self.tiles.cells().contains(&Tile::Floor),
            "no tile on the map has the class \"floor\""
        );
        let [start, exit] =
            ["start", "exit"].map(
                |class| match &self.lists.remove(class).unwrap_or_default()[..] {
                    [one] => Ok(one.clone()),
                    all => bail!(
                        "the map needs one object of the class {class:?}, and has {}",
                        all.len()
                    ),
                },
            );
        let (start, exit) = (start?, exit?);
        let keys = self.lists.get("keys").into_iter().flatten();
        let used_up: Vec<&Value> =
            keys.filter(|key| key["used_up"] == true).map(|key| &key["id"]).collect();
        let rows = self.tiles.rows().map(|row| row.iter().map(|tile| tile.symbol()).collect());
        let mut file = json!({
            "format": 2, "width": self.tiles.width(), "height": self.tiles.height(),
            "tiles": rows.collect::<Vec<String>>(),
            "start": start["at"], "exit": exit["at"], "exit_key": exit["key"], "used_up": used_up,
        });
        self.lists.iter().for_each(|(list, items)| file[*list] = json!(items));
        // The error names a line of this generated JSON, which the user never saw, so that part is
        // cut off.
        Level::from_json(&file.to_string()).map_err(|error| {
            let reason = error.to_string().replace("not a level's JSON", "an object's property");
            anyhow::anyhow!("{}", reason.split(" at line ").next().unwrap_or_default())
        })
    }
}

/// The crate cannot be asked how many tiles it read, and panics on one that isn't there.
fn is_whole(layer: &TileLayer) -> bool {
    let [x, y] =
        [layer.width(), layer.height()].map(|side| side.unwrap_or(0).wrapping_sub(1) as i32);
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let last = panic::catch_unwind(panic::AssertUnwindSafe(|| layer.get_tile(x, y).is_some()));
    panic::set_hook(hook);
    last.is_ok()
}

fn facts(properties: &Properties) -> Map<String, Value> {
    let fact = |(name, value): (&String, &PropertyValue)| {
        let value = match value {
            PropertyValue::BoolValue(flag) => json!(flag),
            PropertyValue::IntValue(number) => json!(number),
            PropertyValue::FloatValue(number) => json!(number),
            // A new property in Tiled is text unless the designer says otherwise.
            PropertyValue::StringValue(text) => match serde_json::from_str(&plain_name(text)) {
                Ok(value @ (Value::Bool(_) | Value::Number(_)))
                    if !["kind", "ground"].contains(&name.as_str()) =>
                {
                    value
                }
                _ => json!(text),
            },
            _ => return None,
        };
        Some((plain_name(name), value))
    };
    properties.iter().filter_map(fact).collect()
}

/// Puts `facing` as a level file has it, and drops what no verdict depends on.
fn with_level_types(mut thing: Map<String, Value>) -> Result<Value> {
    if let Some(facing) = thing.get_mut("facing") {
        let way = facing.as_str().and_then(Point::from_direction_name);
        *facing =
            json!(way.with_context(|| format!("facing is {facing}, not up, right, down or left"))?);
    }
    thing.retain(|name, _| name != "tags" && name != "data");
    Ok(thing.into())
}
