//! Tiled's JSON as Tiled's XML. The two mirror each other: a plain field is an attribute, and a
//! list is a run of elements.

use quick_xml::escape::escape;
use serde_json::Value;

/// Fields that XML keeps in an element of their own, or that don't bear on a level.
const NOT_ATTRIBUTES: [&str; 7] =
    ["data", "encoding", "compression", "image", "imagewidth", "imageheight", "ellipse"];

pub fn document(root: &str, json: &Value) -> String {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", element(root, json))
}

fn element(tag: &str, json: &Value) -> String {
    // On these, JSON's `type` says what the tag says, and is no class.
    let is_tag = |name: &str| name == "type" && !["object", "tile", "property"].contains(&tag);
    let fields = json.as_object().into_iter().flatten();
    let fields =
        fields.filter(|(name, _)| !NOT_ATTRIBUTES.contains(&name.as_str()) && !is_tag(name));
    let attributes: String = fields.map(|(name, value)| attribute(name, value, tag)).collect();
    match children(tag, json) {
        children if children.is_empty() => format!("<{tag}{attributes}/>\n"),
        children => format!("<{tag}{attributes}>\n{children}</{tag}>\n"),
    }
}

fn attribute(name: &str, value: &Value, tag: &str) -> String {
    let text = match value {
        Value::String(text) => escape(text).replace('\n', "&#10;"),
        Value::Bool(flag) if tag != "property" => u8::from(*flag).to_string(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => return String::new(),
    };
    format!(" {}=\"{text}\"", escape(name))
}

fn children(tag: &str, json: &Value) -> String {
    let list = |name: &str| json[name].as_array().into_iter().flatten();
    let each =
        |name: &str, tag: &str| list(name).map(|item| element(tag, item)).collect::<String>();
    let mut children = each("properties", "property");
    if !children.is_empty() {
        children = format!("<properties>\n{children}</properties>\n");
    }
    if json["image"].is_string() {
        let fields = [("source", "image"), ("width", "imagewidth"), ("height", "imageheight")];
        children += &format!(
            "<image{}/>\n",
            fields.map(|(name, from)| attribute(name, &json[from], tag)).concat()
        );
    }
    children +=
        &(each("tilesets", "tileset") + &each("tiles", "tile") + &each("objects", "object"));
    for layer in list("layers") {
        match layer["type"].as_str() {
            Some("tilelayer") => children += &element("layer", layer),
            Some(tag @ ("objectgroup" | "group")) => children += &element(tag, layer),
            _ => {}
        }
    }
    children + &data(json)
}

fn data(layer: &Value) -> String {
    match &layer["data"] {
        Value::Array(tiles) => {
            let rows = tiles.chunks(layer["width"].as_u64().unwrap_or(1).max(1) as usize);
            let row =
                |row: &[Value]| row.iter().map(Value::to_string).collect::<Vec<_>>().join(",");
            format!(
                "<data encoding=\"csv\">\n{}\n</data>\n",
                rows.map(row).collect::<Vec<_>>().join(",\n")
            )
        }
        Value::String(packed) => {
            let compression = Some(&layer["compression"]).filter(|name| *name != "");
            let compression = compression.map(|name| attribute("compression", name, "data"));
            format!(
                "<data encoding=\"base64\"{}>{}</data>\n",
                compression.unwrap_or_default(),
                escape(packed)
            )
        }
        _ => String::new(),
    }
}
