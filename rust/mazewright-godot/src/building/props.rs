//! Places the things that stand in a level, and tells each scene what it is.

use godot::classes::Engine;
use godot::classes::packed_scene::GenEditState;
use godot::prelude::*;
use mazewright::{Door, DoorSides, Level};

use super::{Builder, Purpose, Scenes, Site, Step, generator_of, rebuild};
use crate::convert::vector;
use crate::level::{Layout, LevelKey};
use crate::link;

/// One thing to place.
pub struct Prop {
    /// `start`, `exit`, `key`, `door` or a marker's kind.
    pub kind: String,
    /// Its middle, in tiles from the level's corner.
    pub center: Vector2,
    /// Its index among the level's keys, doors or markers.
    pub index: Option<usize>,
    facts: Vec<(&'static str, Variant)>,
}

impl Prop {
    fn new(kind: &str, index: Option<usize>, tile: Vector2i, facing: Vector2i) -> Self {
        let facts = vec![
            ("level_kind", StringName::from(kind).to_variant()),
            ("level_index", (index.unwrap_or(0) as i64).to_variant()),
            ("level_tile", tile.to_variant()),
            ("level_facing", facing.to_variant()),
        ];
        Self { kind: kind.into(), center: tile.to_vector2() + Vector2::splat(0.5), index, facts }
    }

    /// Adds a fact to tell the scene.
    pub fn with(mut self, name: &'static str, value: impl ToGodot) -> Self {
        self.facts.push((name, value.to_variant()));
        self
    }

    fn with_key(self, id: Option<u32>) -> Self {
        let (color, shape) = id.map_or((Color::WHITE, StringName::default()), LevelKey::look);
        self.with("key_id", id.map_or(-1, i64::from))
            .with("key_color", color)
            .with("key_shape", shape)
    }

    fn name(&self) -> String {
        let number = self.index.map(|index| index.to_string()).unwrap_or_default();
        format!("{}{number}", GString::from(&self.kind).to_pascal_case())
    }

    fn tell(&self, node: &mut Gd<Node>) {
        let script = node.get_script();
        for (name, value) in &self.facts {
            node.set_meta(*name, value);
            // No engine class has a property of these names, and setting an unknown one is harmless.
            if script.is_some() {
                node.set(*name, value);
            }
        }
    }
}

/// The top-left and bottom-right tiles of a door.
pub fn door_corners(door: &Door) -> [[i32; 2]; 2] {
    let tiles = || door.tiles.iter().map(|&tile| vector(tile));
    [tiles().reduce(Vector2i::coord_min), tiles().reduce(Vector2i::coord_max)]
        .map(|corner| corner.unwrap_or_default().to_array())
}

/// Which of a level's things a prop is. Unlike a `Prop`, it may be listed on another thread.
#[derive(Clone, Copy)]
enum Thing {
    Marker(usize),
    Exit,
    Door(usize, DoorSides),
    Key(usize),
    Start,
}

impl Thing {
    /// In the order of drawing.
    fn all_in(layout: &Layout) -> Vec<Self> {
        let level = &layout.level;
        let has_ends = !layout.is_section();
        let doors = level.door_sides().into_iter().enumerate();
        ((0..level.markers.len()).map(Self::Marker))
            .chain(has_ends.then_some(Self::Exit))
            .chain(doors.map(|(index, sides)| Self::Door(index, sides)))
            .chain((0..level.keys.len()).map(Self::Key))
            .chain(has_ends.then_some(Self::Start))
            .collect()
    }

    fn prop(self, level: &Level) -> Prop {
        let plain = |kind, index, at| Prop::new(kind, index, vector(at), Vector2i::ZERO);
        match self {
            Self::Start => plain("start", None, level.start),
            Self::Exit => plain("exit", None, level.exit).with_key(level.exit_key),
            Self::Key(index) => {
                plain("key", Some(index), level.keys[index].at).with_key(Some(level.keys[index].id))
            }
            Self::Marker(index) => {
                let marker = &level.markers[index];
                Prop::new(marker.kind.name(), Some(index), vector(marker.at), vector(marker.facing))
            }
            Self::Door(index, sides) => {
                let door = &level.doors[index];
                let [first, last] = door_corners(door).map(Vector2i::from_array);
                let span = last - first + Vector2i::ONE;
                let mut prop = Prop::new("door", Some(index), first, vector(sides.facing));
                prop.center = first.to_vector2() + span.to_vector2() / 2.0;
                prop.with_key(Some(door.key)).with("door_span", span)
            }
        }
    }
}

/// Moves a node to its place, and adds the facts that depend on the dimension.
type Position<N> = dyn Fn(&mut Gd<N>, Prop) -> Prop;

/// How a builder of one dimension places props, whose scenes must have an `N` as their root.
pub struct Placing<N: GodotClass> {
    pub scenes: Scenes,
    /// Stands in for a start, exit, key or door that has no scene, so that it can be found.
    pub placeholder: fn() -> Gd<N>,
    pub position: Box<Position<N>>,
}

/// Places every prop under `Props`, and tells `builder`'s signals `placed` and `exit_reached`.
pub fn steps<B: Builder, N: Inherits<Node>>(
    builder: Gd<B>,
    site: &Site,
    placing: Placing<N>,
) -> Vec<Step> {
    let placing = std::rc::Rc::new(placing);
    site.plan(Thing::all_in, move |site, things| {
        let step = |thing: Thing| {
            let (builder, placing) = (builder.clone(), placing.clone());
            site.step(move |site| place(builder, site, &placing, thing.prop(&site.layout.level)))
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
    let is_needed = ["start", "exit", "key", "door"].contains(&prop.kind.as_str());
    let instance =
        placing.scenes.get(&prop.kind).and_then(|scene| instantiate::<N>(site, scene, &prop.kind));
    let Some(mut node) = instance.or_else(|| is_needed.then(placing.placeholder)) else { return };
    let name = prop.name();
    if prop.kind == "door" {
        let region = format!("Navigation/{name}");
        let path =
            if site.root.has_node(&region) { format!("../../{region}") } else { String::new() };
        prop = prop.with("door_navigation", NodePath::from(&path));
    }
    let prop = (placing.position)(&mut node, prop);
    let mut node = node.upcast::<Node>();
    prop.tell(&mut node);
    if site.purpose == Purpose::Play && prop.kind == "exit" && node.has_signal("reached") {
        link::connect(&node, "reached", &on_exit_reached(builder.clone(), site.root.instance_id()));
    }
    site.add("Props", &name, node.clone());
    if site.purpose == Purpose::Play && builder.is_instance_valid() && node.is_instance_valid() {
        builder.upcast::<Node>().emit_signal("placed", &[node.to_variant()]);
    }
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
    let group = site.and_then(|site| site.root.get_node_or_null("Props"));
    let nodes = group.map(|group| group.get_children()).unwrap_or_default();
    let is_wanted = |node: &Gd<Node>| {
        node.has_meta("level_kind")
            && (kind.is_empty() || node.get_meta("level_kind") == kind.to_variant())
    };
    nodes.iter_shared().filter(is_wanted).collect()
}
