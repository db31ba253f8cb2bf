//! Tells the editor to look at a node again. Both calls wait, since `on_set` comes before the change.

use godot::classes::Engine;
use godot::prelude::*;

/// After a change that shows or hides other fields.
pub fn refresh_fields(node: Gd<Node>) {
    call_later(node, "notify_property_list_changed");
}

/// After a change that may make the set-up wrong or right.
pub fn refresh_warnings(node: Gd<Node>) {
    call_later(node, "update_configuration_warnings");
}

fn call_later(mut node: Gd<Node>, method: &str) {
    if Engine::singleton().is_editor_hint() && node.is_inside_tree() {
        node.call_deferred(method, &[]);
    }
}
