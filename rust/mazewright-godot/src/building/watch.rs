//! Notices changed settings by comparing them. That merges all the changes of a dragged slider,
//! and sees those that no setter would, such as an edit inside an array.

use std::cell::Cell;
use std::rc::Rc;

use godot::classes::{ClassDb, Engine};
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;

use super::generator::generator_of;
use crate::missions::MazewrightMission;
use crate::rooms::RoomTemplate;
use crate::signal::Subscription;

#[derive(Default)]
pub(super) struct Watch {
    /// The nodes watched, each with the names of its settings.
    watched: Vec<(InstanceId, Vec<StringName>)>,
    values: VarArray,
    resources: Vec<Subscription>,
    is_stale: Rc<Cell<bool>>,
}

impl Watch {
    pub fn mark_stale(&self) {
        self.is_stale.set(true);
    }

    /// Whether anything has changed since this was last asked.
    pub fn take_staleness(&self) -> bool {
        self.is_stale.take()
    }

    /// Reads the settings of `builder`, but for `ignored`, and of its generator and the nodes in
    /// that. It may run a script's getters.
    pub fn look_at(&mut self, builder: &Gd<Node>, ignored: &[&str]) {
        let mut nodes = vec![builder.clone()];
        if let Some(generator) = generator_of(builder) {
            let within = generator.find_children_ex("*").owned(false).done();
            nodes.extend([generator].into_iter().chain(within.iter_shared()));
        }
        if !self.watched.iter().map(|(id, _)| *id).eq(nodes.iter().map(Gd::instance_id)) {
            let names = |node: &Gd<Node>| {
                let mut names = class_settings(node.upcast_ref());
                names.extend((node == builder).then(|| "y_sort_enabled".into()));
                match node == builder {
                    true => names.retain(|name| ignored.iter().all(|ignored| name != ignored)),
                    false => names.extend(script_settings(node)),
                }
                (node.instance_id(), names)
            };
            self.watched = nodes.iter().map(names).collect();
            self.mark_stale();
        }
        let settings = nodes.iter().zip(&self.watched);
        let values =
            settings.flat_map(|(node, (_, names))| names.iter().map(|name| node.get(name)));
        let more = generator_of(builder).filter(|node| node.has_method("get_watched_values"));
        let more = more.and_then(|mut node| node.try_call("get_watched_values", &[]).ok());
        let mut values: VarArray = values.chain(more).collect();
        if !Engine::singleton().is_editor_hint() {
            let contents: VarArray = values.iter_shared().flat_map(|it| contents(&it)).collect();
            values.push(&contents.to_variant());
        }
        if values != self.values {
            self.resources.clear();
            values.iter_shared().for_each(|value| self.listen_to_resources(&value));
            self.values = values.duplicate_deep();
            self.mark_stale();
        }
    }

    fn listen_to_resources(&mut self, value: &Variant) {
        if let Ok(resource) = value.try_to::<Gd<Resource>>() {
            let is_stale = Rc::clone(&self.is_stale);
            self.resources
                .push(Subscription::new(&resource, "changed", move |_| is_stale.set(true)));
        } else if let Ok(array) = value.try_to::<AnyArray>() {
            array.iter_shared().for_each(|value| self.listen_to_resources(&value));
        }
    }
}

/// What is inside missions, kits and room templates, which emit `changed` only in the editor.
fn contents(value: &Variant) -> Vec<Variant> {
    if let Ok(mission) = value.try_to::<Gd<MazewrightMission>>() {
        vec![mission.bind().read().map_or_else(|reason| reason, |it| it.to_json()).to_variant()]
    } else if let Ok(template) = value.try_to::<Gd<RoomTemplate>>() {
        class_settings(template.upcast_ref()).iter().map(|name| template.get(name)).collect()
    } else if let Ok(kit) = value.try_to::<Gd<Resource>>()
        && kit.get_class().begins_with("MazewrightKit")
    {
        let settings = class_settings(kit.upcast_ref()).into_iter().map(|name| kit.get(&name));
        settings.flat_map(|setting| contents(&setting).into_iter().chain([setting])).collect()
    } else if let Ok(array) = value.try_to::<AnyArray>() {
        array.iter_shared().flat_map(|value| contents(&value)).collect()
    } else {
        Vec::new()
    }
}

/// The saved properties of an object's own class, without inherited ones such as `position`.
fn class_settings(object: &Object) -> Vec<StringName> {
    let class = StringName::from(&object.get_class());
    saved(&ClassDb::singleton().class_get_property_list_ex(&class).no_inheritance(true).done())
}

fn script_settings(node: &Gd<Node>) -> Vec<StringName> {
    node.get_script().map(|script| saved(&script.get_script_property_list())).unwrap_or_default()
}

fn saved(properties: &Array<VarDictionary>) -> Vec<StringName> {
    let is_saved = |property: &VarDictionary| {
        let usage = property.get_or_nil("usage").try_to::<PropertyUsageFlags>();
        usage.is_ok_and(|usage| usage.is_set(PropertyUsageFlags::STORAGE))
    };
    let saved = properties.iter_shared().filter(is_saved);
    saved.map(|property| StringName::from(&property.get_or_nil("name").stringify())).collect()
}
