//! A level as a map of characters, followed by a note for each thing that the map cannot show.

mod note;
mod read;
mod write;

use crate::Point;

const START: char = '@';
const EXIT: char = '>';
/// These three only show where something is, and a note says what.
const GATE: char = '=';
const SWITCH: char = '/';
const GROUND: char = ':';
/// In the order of [`MarkerKind::BUILT_IN`](crate::MarkerKind::BUILT_IN).
const MARKERS: [char; 6] = ['$', '?', '!', '|', '~', '^'];
const FACINGS: [(&str, Point); 4] =
    [("up", Point::UP), ("right", Point::RIGHT), ("down", Point::DOWN), ("left", Point::LEFT)];
