//! What the editor's preview compares to notice that a generator's steps have been edited.

use godot::classes::{Engine, FileAccess};
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;

/// Values that differ once anything under `generator` is changed, or a script is saved.
pub fn watched_values(generator: &Gd<Node>) -> VarArray {
    let mut values = VarArray::new();
    let within = generator.find_children_ex("*").owned(false).done();
    for node in within.iter_shared() {
        values.push(&node.get_name().to_variant());
        for name in stored_properties(&node) {
            values.push(&node.get(&name));
        }
    }
    let scripts = within.iter_shared().chain([generator.clone()]).filter_map(|it| it.get_script());
    for script in scripts.filter(|_| Engine::singleton().is_editor_hint()) {
        // The time of saving counts too: the source changes as it is typed, but is compiled only
        // when it is saved.
        let file = script.get_path().to_string();
        let file = file.split("::").next().unwrap_or_default();
        let saved = if file.is_empty() { 0 } else { FileAccess::get_modified_time(file) };
        values.push(&(saved as i64).to_variant());
        values.push(&script.get_source_code().to_variant());
    }
    values.duplicate_deep()
}

/// The names of the properties that a scene file saves.
pub(super) fn stored_properties(node: &Gd<Node>) -> Vec<StringName> {
    let is_stored = |property: &VarDictionary| {
        let usage = property.get_or_nil("usage").try_to::<PropertyUsageFlags>();
        usage.is_ok_and(|usage| usage.is_set(PropertyUsageFlags::STORAGE))
    };
    let properties = node.get_property_list();
    let stored = properties.iter_shared().filter(is_stored);
    stored.map(|property| StringName::from(&property.get_or_nil("name").stringify())).collect()
}
