//! Tells the editor that a node or a resource has changed. The calls are deferred, since the engine
//! calls `on_set` before it stores the new value.

use godot::classes::Engine;
use godot::obj::WithBaseField;
use godot::prelude::*;

/// After a change that shows or hides other fields.
pub fn refresh_fields(node: Gd<Node>) {
    call_later(node, "notify_property_list_changed");
}

/// Refreshes the fields only if `hidden` then gives another answer: a refresh ends the drag of a
/// slider.
pub fn refresh_fields_if_changed<T: WithBaseField + Inherits<Node>, H: PartialEq + 'static>(
    this: &T,
    hidden: impl Fn(&T) -> H + 'static,
) {
    let node = this.to_gd();
    if !Engine::singleton().is_editor_hint() || !node.upcast_ref::<Node>().is_inside_tree() {
        return;
    }
    let before = hidden(this);
    let look_again = Callable::from_linked_fn("refresh_fields", &node.clone(), move |_| {
        if hidden(&node.bind()) != before {
            refresh_fields(node.clone().upcast());
        }
    });
    look_again.call_deferred(&[]);
}

/// After a change that may make the set-up wrong or right.
pub fn refresh_warnings(node: Gd<Node>) {
    call_later(node, "update_configuration_warnings");
}

/// After a change of a resource: emits `changed` for the editor's preview, and refreshes the
/// Inspector if the resource now `has_other_fields`.
pub fn announce_change(mut resource: Gd<Resource>, has_other_fields: bool) {
    if Engine::singleton().is_editor_hint() {
        resource.call_deferred("emit_changed", &[]);
        if has_other_fields {
            resource.call_deferred("notify_property_list_changed", &[]);
        }
    }
}

fn call_later(mut node: Gd<Node>, method: &str) {
    if Engine::singleton().is_editor_hint() && node.is_inside_tree() {
        node.call_deferred(method, &[]);
    }
}
