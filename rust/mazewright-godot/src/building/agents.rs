//! Fits navigation agents to a level. The engine's defaults suit far wider corridors: an agent turns
//! too early and sticks on a corner, and gives up its search before a long way's end.

use godot::classes::{ClassDb, CollisionShape3D};
use godot::prelude::*;

/// A level's measures, in the units of its world.
#[derive(Clone, Copy)]
pub struct Fit {
    pub tile_side: f32,
    pub agent_radius: f32,
}

impl Fit {
    /// Changes only the settings that are still the engine's defaults.
    pub fn apply(self, mut agent: Gd<Node>) {
        // Nearer to a corner than this, the way on is clear. Much less, and a fast body overshoots.
        let turn = (0.75 * self.agent_radius).max(self.tile_side / 8.0);
        let height = standing_height(&agent);
        let mut suggest = |name: &str, fitted: &dyn Fn(f32) -> f32| {
            let class = StringName::from(&agent.get_class());
            let default = ClassDb::singleton().class_get_property_default_value(&class, name);
            if !default.is_nil() && agent.get(name) == default {
                let value = fitted(default.try_to_relaxed().unwrap_or_default());
                agent.set(name, &value.to_variant());
            }
        };
        suggest("path_desired_distance", &|default| default.min(turn));
        suggest("target_desired_distance", &|default| {
            default.min(self.tile_side / 2.0).hypot(height)
        });
        suggest("path_height_offset", &|_| 0.0 - height);
        suggest("path_search_max_polygons", &|_| 0.0);
    }
}

/// The agents within `node`, which may be one itself.
pub fn agents_in(node: &Gd<Node>) -> Vec<Gd<Node>> {
    let is_agent = node.is_class("NavigationAgent2D") || node.is_class("NavigationAgent3D");
    let mut found = Vec::from_iter(is_agent.then(|| node.clone()));
    node.get_children().iter_shared().for_each(|child| found.extend(agents_in(&child)));
    found
}

/// How far above the floor a 3D agent's body has its origin, from which the engine measures.
fn standing_height(agent: &Gd<Node>) -> f32 {
    let Some(body) = agent.get_parent().filter(|body| body.is_class("PhysicsBody3D")) else {
        return 0.0;
    };
    let depth = |node: Gd<Node>| {
        let node = node.try_cast::<CollisionShape3D>().ok().filter(|node| !node.is_disabled())?;
        Some(-(node.get_transform() * node.get_shape()?.get_debug_mesh()?.get_aabb()).position.y)
    };
    body.get_children().iter_shared().filter_map(depth).fold(0.0, f32::max)
}
