//! One line of the notes under a map.

use serde_json::{Map, Value};

use crate::format::read_gate;
use crate::{Door, Ground, MarkerKind, Point};

/// Each note's first word, and how the note is written.
const FORMS: [(&str, &str); 11] = [
    ("format", "\"format N\""),
    ("end", "\"end\""),
    ("size", "\"size WIDTH,HEIGHT from row Y\""),
    ("start", "\"start at X,Y\""),
    ("exit", "\"exit at X,Y\" or \"exit needs N\""),
    ("key", "\"key N at X,Y\", \"key N named NAME\" or \"key N used up\""),
    ("door", "\"door N at X,Y\""),
    ("switch", "\"switch N at X,Y\" or \"switch N named NAME\""),
    ("gate", "\"gate KIND [N] [on|off] at X,Y [X,Y ...] [facing WAY] [optional]\""),
    ("marker", "\"marker KIND at X,Y [solid] [with {JSON}]\""),
    ("ground", "\"ground NAME at X,Y [to X,Y] [blocks]\""),
];

pub(super) enum Note {
    Format(u64),
    End,
    /// The map's size, and the row of its first line that isn't empty.
    Size(Point, i32),
    Start(Point),
    Exit(Point),
    ExitNeeds(u32),
    Key(u32, Point),
    KeyName(u32, String),
    UsedUp(u32),
    DoorTile(u32, Point),
    Switch(u32, Point),
    SwitchName(u32, String),
    Gate(Door),
    Marker {
        kind: MarkerKind,
        at: Point,
        solid: bool,
        data: Map<String, Value>,
    },
    /// From one corner to the other.
    Ground(Ground, Point, Point),
}

/// No sign on a map is a digit, and a word of keys and doors would stand in the void.
pub(super) fn is_note(line: &str) -> bool {
    let is_word =
        |word: &str| word.len() > 1 && word.chars().all(|sign| sign.is_ascii_alphabetic());
    line.contains(|sign: char| sign.is_ascii_digit()) || line.split_whitespace().any(is_word)
}

impl Note {
    pub fn parse(line: &str) -> Result<Self, String> {
        let (line, data) = split_data(line)?;
        let is_gap = |sign: char| sign.is_whitespace() || sign == ',';
        let typed: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
        let lower: Vec<String> = typed.iter().map(|word| word.to_lowercase()).collect();
        let words: Vec<&str> = lower.iter().map(String::as_str).collect();
        let Some((_, form)) = FORMS.iter().find(|(first, _)| words.first() == Some(first)) else {
            let firsts = FORMS.map(|(first, _)| first).join(", ");
            return Err(format!(
                "a line with a digit or a word is a note, and begins with one of: {firsts}"
            ));
        };
        let note = match words[..] {
            ["format", number] => number.parse().ok().map(Self::Format),
            ["end"] => Some(Self::End),
            ["size", x, y, "from", "row", row] => {
                point(x, y).zip(row.parse().ok()).map(|(size, row)| Self::Size(size, row))
            }
            ["start", "at", x, y] => point(x, y).map(Self::Start),
            ["exit", "at", x, y] => point(x, y).map(Self::Exit),
            ["exit", "needs", key] => Some(Self::ExitNeeds(id(key)?)),
            ["key", key, "at", x, y] => {
                point(x, y).zip(Some(id(key)?)).map(|(at, id)| Self::Key(id, at))
            }
            ["key", key, "named", _, ..] => Some(Self::KeyName(id(key)?, name_in(line, typed[3]))),
            ["key", key, "used", "up"] => Some(Self::UsedUp(id(key)?)),
            ["door", key, "at", x, y] => {
                point(x, y).zip(Some(id(key)?)).map(|(at, id)| Self::DoorTile(id, at))
            }
            ["switch", number, "at", x, y] => {
                point(x, y).zip(Some(id(number)?)).map(|(at, id)| Self::Switch(id, at))
            }
            ["switch", number, "named", _, ..] => {
                Some(Self::SwitchName(id(number)?, name_in(line, typed[3])))
            }
            [first, ..] => match words.iter().rposition(|&word| word == "at") {
                Some(at) if first == "gate" => gate(&words[1..at], &words[at + 1..])?,
                Some(at) if first == "marker" => {
                    marker(typed[1..at].join(" "), &words[at + 1..], data)
                }
                Some(at) if first == "ground" => ground(typed[1..at].join(" "), &words[at + 1..]),
                _ => None,
            },
            [] => None,
        };
        note.ok_or_else(|| format!("this note is written as {form}"))
    }
}

fn split_data(line: &str) -> Result<(&str, Map<String, Value>), String> {
    let with_data =
        line.match_indices('{').map(|(at, _)| line.split_at(at)).find_map(|(before, data)| {
            let (before, word) = before.trim_end().rsplit_once(char::is_whitespace)?;
            word.eq_ignore_ascii_case("with").then_some((before, data))
        });
    let is_marker = line.trim_start().to_lowercase().starts_with("marker");
    let Some((before, data)) = with_data.filter(|_| is_marker) else {
        return Ok((line, Map::new()));
    };
    let data = serde_json::from_str(data).map_err(|error| format!("a marker's data: {error}"))?;
    Ok((before, data))
}

/// The rest of `line` as it was typed, from its slice `first` on.
fn name_in(line: &str, first: &str) -> String {
    line[first.as_ptr().addr() - line.as_ptr().addr()..].trim_end().into()
}

fn point(x: &str, y: &str) -> Option<Point> {
    Some(Point::new(x.parse().ok()?, y.parse().ok()?))
}

fn id(word: &str) -> Result<u32, String> {
    word.parse().map_err(|_| match word.as_bytes() {
        [letter @ b'a'..=b'z'] => {
            format!("a note counts in numbers: write {} for {word:?}", letter - b'a')
        }
        _ => format!("{word:?} is not the number of a key or a switch"),
    })
}

fn gate(what: &[&str], mut rest: &[&str]) -> Result<Option<Note>, String> {
    let gate = match *what {
        ["lock", key] => read_gate(None, Some(id(key)?), None, None)?,
        ["switch", switch, state @ ("on" | "off")] => {
            read_gate(Some("switch"), None, Some(id(switch)?), Some(state == "on"))?
        }
        ["lock" | "switch", ..] => None,
        _ => read_gate(Some(&what.join(" ")), None, None, None)?,
    };
    let Some(mut door) = gate.map(|gate| Door::new(gate, Vec::new())) else { return Ok(None) };
    loop {
        let way = rest.get(1).and_then(|way| Point::from_direction_name(way));
        rest = match (rest, way) {
            ([], _) => return Ok(Some(Note::Gate(door))),
            (["optional", rest @ ..], _) => {
                door.optional = true;
                rest
            }
            (["facing", _, rest @ ..], Some(step)) => {
                door.facing = Some(step);
                rest
            }
            ([x, y, rest @ ..], _) if point(x, y).is_some() => {
                door.tiles.extend(point(x, y));
                rest
            }
            _ => return Ok(None),
        };
    }
}

fn marker(kind: String, rest: &[&str], data: Map<String, Value>) -> Option<Note> {
    let ([x, y] | [x, y, "solid"]) = *rest else { return None };
    Some(Note::Marker { kind: kind.into(), at: point(x, y)?, solid: rest.len() == 3, data })
}

fn ground(name: String, rest: &[&str]) -> Option<Note> {
    let places = rest.strip_suffix(&["blocks"]).unwrap_or(rest);
    let ground = Ground { name, blocks: places.len() < rest.len() };
    match *places {
        [x, y] => Some(Note::Ground(ground, point(x, y)?, point(x, y)?)),
        [x, y, "to", far_x, far_y] => {
            Some(Note::Ground(ground, point(x, y)?, point(far_x, far_y)?))
        }
        _ => None,
    }
}
