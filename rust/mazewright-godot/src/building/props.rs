//! Places a level's props as instances of the builder's scenes.

use std::rc::Rc;

use godot::classes::Engine;
use godot::classes::packed_scene::GenEditState;
use godot::prelude::*;

use super::helpers::{self, helper_of};
use super::prop::{IdTable, Prop, Thing};
use super::scenes::{Choice, is_made_from_default};
use super::{BuildStep, Builder, Purpose, Scenes, Site, generator_of, rebuild, secrets};
use crate::level::LevelData;
use crate::signal;

/// Moves a node to its place, and adds the facts that depend on the dimension.
type Position<N> = dyn Fn(&mut Gd<N>, Prop) -> Prop;

/// How a builder of one dimension places props, whose scenes must have an `N` as their root.
pub struct Placing<N: GodotClass> {
    pub scenes: Scenes,
    /// Stands in for a start, exit, key, switch or door that has no scene, so that it can be found.
    pub placeholder: fn() -> Gd<N>,
    pub position: Box<Position<N>>,
}

/// Places every prop under `Props`, and tells `builder`'s signals `placed` and `exit_reached`.
pub fn steps<B: Builder, N: Inherits<Node>>(
    builder: Gd<B>,
    site: &Site,
    placing: Placing<N>,
) -> Vec<BuildStep> {
    let placing = Rc::new(placing);
    let list = |data: &LevelData| (Thing::all_in(data), IdTable::of(&data.level));
    site.plan(list, move |site, (things, ids)| {
        let ids = Rc::new(ids);
        let step = |thing: Thing| {
            let (builder, placing, ids) = (builder.clone(), placing.clone(), ids.clone());
            site.step(move |site| {
                place(builder, site, &placing, thing.prop(&site.data.level, &ids))
            })
        };
        things.into_iter().map(step).collect()
    })
}

fn place<B: Builder, N: Inherits<Node>>(
    builder: Gd<B>,
    site: &Site,
    placing: &Placing<N>,
    mut prop: Prop,
) {
    let what = prop.role.map_or_else(|| prop.kind.clone(), |role| role.replace('_', " "));
    let make = |scene: &Gd<PackedScene>| instantiate::<N>(site, scene, &what);
    let Choice { scene, helper } = placing.scenes.choose(&prop);
    // A bake gives even a marker with no scene a node, since no `GeneratedLevel` will be left to
    // list it.
    let is_kept = prop.role.is_some() || site.purpose == Purpose::Bake;
    let Some(mut node) = scene.and_then(make).or_else(|| is_kept.then(placing.placeholder)) else {
        return;
    };
    let name = prop.name();
    if prop.is_door() {
        let region = format!("Navigation/{name}");
        let path =
            if site.root.has_node(&region) { format!("../../{region}") } else { String::new() };
        prop = prop.with("door_navigation", NodePath::from(&path));
    }
    let prop = (placing.position)(&mut node, prop);
    let mut node = node.upcast::<Node>();
    prop.tell(&mut node);
    if let Some(helper) = helper.filter(|_| site.purpose != Purpose::Preview).and_then(make) {
        helpers::attach(site, &mut node, (placing.placeholder)().upcast(), helper.upcast());
    }
    if let (Some("secret"), Some(index)) = (prop.role, prop.index)
        && scene.is_some_and(is_made_from_default)
    {
        secrets::disguise(site, &node, &site.data.level.doors[index]);
    }
    if site.purpose == Purpose::Play && prop.role == Some("exit") {
        let exit = node.has_signal("reached").then(|| node.clone()).or_else(|| helper_of(&node));
        let on_reached = on_exit_reached(builder, site.root.instance_id());
        exit.inspect(|exit| signal::connect(exit, "reached", &on_reached));
    }
    site.place("Props", &name, node);
}

/// `scene` as a node, or a warning if its root is no `N`.
pub fn instantiate<N: Inherits<Node>>(
    site: &Site,
    scene: &Gd<PackedScene>,
    kind: &str,
) -> Option<Gd<N>> {
    // With this state, a saved bake holds only what differs from the scene's own file.
    let is_saved = site.purpose == Purpose::Bake && Engine::singleton().is_editor_hint();
    let state = if is_saved { GenEditState::INSTANCE } else { GenEditState::DISABLED };
    let node =
        scene.can_instantiate().then(|| scene.instantiate_ex().edit_state(state).done()).flatten();
    let node = node.and_then(|node| node.try_cast::<N>().map_err(Gd::free).ok());
    if node.is_none() {
        site.warn(format!("The {kind} scene needs a {} as its root.", N::class_id()));
    }
    node
}

fn on_exit_reached<B: Builder>(builder: Gd<B>, root: InstanceId) -> Callable {
    Callable::from_linked_fn("exit_reached", &builder.clone(), move |arguments| {
        let is_current = || {
            builder.is_instance_valid()
                && builder
                    .clone()
                    .bind_mut()
                    .driver()
                    .site()
                    .is_some_and(|site| site.root.instance_id() == root)
        };
        let mut node = builder.clone().upcast::<Node>();
        if is_current() {
            let body = arguments.first().map_or_else(Variant::nil, |&body| body.clone());
            node.emit_signal("exit_reached", &[body]);
        }
        if is_current()
            && node.get("next_level_on_exit").booleanize()
            && let Some(mut generator) = generator_of(&node)
        {
            let seed = generator.get("seed").try_to::<i64>().unwrap_or_default();
            generator.set("seed", &seed.wrapping_add(1).to_variant());
            rebuild(builder.clone());
        }
    })
}

/// The nodes placed for `kind`, or all of them if that is empty.
pub fn placed(site: Option<&Site>, kind: &StringName) -> Array<Gd<Node>> {
    let groups = ["Rooms", "Props"].map(|group| site?.root.get_node_or_null(group));
    let nodes = groups.into_iter().flatten().map(|group| group.get_children());
    let is_wanted = |node: &Gd<Node>| {
        node.has_meta("level_kind")
            && (kind.is_empty() || node.get_meta("level_kind") == kind.to_variant())
    };
    nodes.flat_map(|nodes| nodes.iter_shared().filter(is_wanted).collect::<Vec<_>>()).collect()
}
