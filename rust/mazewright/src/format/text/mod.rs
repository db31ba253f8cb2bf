//! A level as a map of characters, followed by a note for each thing that the map cannot show.

mod note;
mod read;
mod write;

const START: char = '@';
const EXIT: char = '>';
/// On the map, these three signs only mark a tile. A note under the map says which gate, switch or
/// ground it is.
const GATE: char = '=';
const SWITCH: char = '/';
const GROUND: char = ':';
/// In the order of [`MarkerKind::BUILT_IN`](crate::MarkerKind::BUILT_IN).
const MARKERS: [char; 6] = ['$', '?', '!', '|', '~', '^'];
