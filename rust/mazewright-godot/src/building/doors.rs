//! Opens and shuts the doors of a built level.

use godot::prelude::*;
use mazewright::{Crossing, Gate, Passage, Way};

use super::Site;
use super::helpers::helper_of;

/// The core's rule for `gate`, written out for every case, so that a baked door can follow it with
/// no library at hand. `defaults/door.gd` names the bits of an index, and the entries.
pub(super) fn rule_table(gate: Gate, is_used_up: bool) -> PackedByteArray {
    let used_up = gate.key().filter(|_| is_used_up);
    let entry = |case: u8| {
        let [is_backward, has_key, is_on, was_opened] = [1, 2, 4, 8].map(|bit| case & bit != 0);
        let mut passage = Passage::at_gate(gate, used_up.as_slice());
        gate.key().filter(|_| has_key).into_iter().for_each(|key| passage.take_key(key));
        gate.switch().filter(|_| is_on).into_iter().for_each(|switch| passage.flip(switch));
        passage.set_opened(0, was_opened);
        match passage.crossing(0, if is_backward { Way::Backward } else { Way::Forward }) {
            Crossing::Barred => 0,
            Crossing::Free => 1,
            Crossing::Opens => 2,
            Crossing::Spends(_) => 3,
        }
    };
    (0..16).map(entry).collect()
}

/// Switches the door's navigation region, and tells its scene if that has `set_open`.
pub fn set_open(site: Option<Site>, index: i64, open: bool) {
    let Some([region, door]) = parts(site.as_ref(), index) else { return };
    if let Some(mut region) = region {
        region.set("enabled", &open.to_variant());
    }
    if let Some(mut door) = door {
        door.set_meta("is_open", &open.to_variant());
        let mut door = helper_of(&door).unwrap_or(door);
        if door.has_method("set_open") && door.try_call("set_open", vslice![open]).is_err() {
            godot_error!("The door scene's set_open() must take one argument, a bool.");
        }
    }
}

/// A door's scene may open itself, so this asks the nodes and keeps no state of its own.
pub fn is_open(site: Option<Site>, index: i64) -> bool {
    match parts(site.as_ref(), index) {
        Some([Some(region), _]) => region.get("enabled").booleanize(),
        Some([None, Some(door)]) => match door.get("is_open").try_to() {
            Ok(is_open) => is_open,
            Err(_) => door.get("metadata/is_open").booleanize(),
        },
        Some([None, None]) | None => false,
    }
}

/// The door's region and its scene, either of which may be missing.
fn parts(site: Option<&Site>, index: i64) -> Option<[Option<Gd<Node>>; 2]> {
    let count = site.map_or(0, |site| site.data.level.doors.len());
    let Some(site) = site.filter(|_| (0..count as i64).contains(&index)) else {
        godot_error!("There is no door {index}: the level has {count}.");
        return None;
    };
    Some(
        ["Navigation", "Props"]
            .map(|group| site.root.get_node_or_null(&format!("{group}/Door{index}"))),
    )
}
