//! JSON as the level file and the mission file both read and write it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::bad;
use crate::Error;

pub(crate) fn one_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("no file has map keys that JSON could refuse")
}

pub(crate) fn line_each(items: &[impl Serialize]) -> String {
    if items.is_empty() {
        return "[]".into();
    }
    let lines: Vec<String> = items.iter().map(one_line).collect();
    format!("[\n    {}\n  ]", lines.join(",\n    "))
}

/// A whole file, from names and values that are already JSON.
pub(crate) fn object(fields: &[(&str, String)]) -> String {
    let lines: Vec<String> =
        fields.iter().map(|(name, value)| format!("  \"{name}\": {value}")).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// Godot's own JSON class writes 7 back as 7.0, so such a file gets a second try.
pub(crate) fn parse<T: DeserializeOwned>(text: &str, subject: &str) -> Result<T, Error> {
    let with_integers = |error: serde_json::Error| {
        let mut value = serde_json::from_str(text)?;
        if make_integers(&mut value) == 0 {
            return Err(error);
        }
        // Only the first try knows the line of a fault.
        serde_json::from_value(value).map_err(|again| {
            if error.to_string().starts_with(&again.to_string()) { error } else { again }
        })
    };
    serde_json::from_str(text).or_else(with_integers).map_err(|error| match error.is_eof() {
        true => bad(format!("the JSON is cut short: {error}")),
        false if text.lines().nth(error.line().max(1) - 1).is_some_and(is_comment) => {
            bad(format!("line {}: JSON can have no comments", error.line()))
        }
        false => bad(format!("not {subject}'s JSON: {error}")),
    })
}

fn is_comment(line: &str) -> bool {
    ["//", "/*", "#"].iter().any(|opening| line.trim_start().starts_with(opening))
}

/// Returns how many numbers it changed. One past 2^53 may have been rounded, and is left.
fn make_integers(value: &mut Value) -> usize {
    let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < (1_u64 << 53) as f64;
    if let Some(number) = value.as_f64().filter(|number| value.is_f64() && is_whole(number)) {
        *value = (number as i64).into();
        return 1;
    }
    match value {
        Value::Array(items) => items.iter_mut().map(make_integers).sum(),
        Value::Object(fields) => fields.values_mut().map(make_integers).sum(),
        _ => 0,
    }
}
