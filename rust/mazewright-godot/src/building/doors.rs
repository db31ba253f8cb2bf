//! Opens and shuts the doors of a built level.

use godot::prelude::*;

use super::Site;

/// Switches the door's navigation region, and tells its scene if that has `set_open`.
pub fn set_open(site: Option<Site>, index: i64, open: bool) {
    let Some([region, door]) = parts(site.as_ref(), index) else { return };
    if let Some(mut region) = region {
        region.set("enabled", &open.to_variant());
    }
    if let Some(mut door) = door {
        door.set_meta("is_open", &open.to_variant());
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
    let count = site.map_or(0, |site| site.layout.level.doors.len());
    let Some(site) = site.filter(|_| (0..count as i64).contains(&index)) else {
        godot_error!("There is no door {index}: the level has {count}.");
        return None;
    };
    Some(
        ["Navigation", "Props"]
            .map(|group| site.root.get_node_or_null(&format!("{group}/Door{index}"))),
    )
}
