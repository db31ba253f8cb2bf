//! Methods that are the same on both builders. Rust classes cannot inherit from each other.

use godot::classes::Script;
use godot::prelude::*;

use super::{Builder, Site, load_default};

macro_rules! shared_methods {
    ($builder:ident, $method_names:ident) => {
        // The property `level` is read by `get_level`, which may build and so takes `&mut self`.
        // gdext wants a getter that takes `&self`, but only to check its type and look up its name.
        impl $builder {
            fn shown_level(&self) -> Option<Gd<GeneratedLevel>> {
                self.driver.level()
            }
        }

        #[allow(non_upper_case_globals)]
        impl $method_names {
            const shown_level: &str = "get_level";
        }

        #[godot_api(secondary)]
        impl $builder {
            /// The keys that the players hold and the switches that are on, as the default scenes
            /// know them, or `null` with no level. Each level has its own. It has the methods
            /// `get_keys()`, `get_key_count(id)`, `add_key(id, count)`, `is_on(id)` and `flip(id)`,
            /// and the signal `changed`.
            #[func]
            fn get_progress(&mut self) -> Option<Gd<RefCounted>> {
                $crate::building::before_reading(self);
                $crate::building::methods::progress(self.driver.site()?)
            }

            /// Digs with `GeneratedLevel.TILE_FLOOR`, or builds a wall with `TILE_SOLID`. `level`
            /// has the change at once, the nodes from the next frame, and `changed` follows.
            ///
            /// A wall is kept between floor and void, so this returns `false` for floor on the
            /// map's edge and for void beside floor. Placed scenes stay as they are.
            #[func]
            fn set_tile(&mut self, tile: Vector2i, kind: i64) -> bool {
                $crate::building::changes::set_tile(self, tile, kind)
            }

            /// Lets bodies and paths cross a tile with a solid marker or blocking ground, as when a
            /// crate is smashed. It takes effect as `set_tile()` does. Free the marker's scene yourself.
            #[func]
            fn clear_obstacle(&mut self, tile: Vector2i) {
                $crate::building::changes::clear_obstacle(self, tile);
            }

            /// Sets the navigation agents in `node` to suit the level's corridors and size, where
            /// they still have the engine's defaults. The builder does this for scenes that it places.
            #[func]
            fn fit_agents(&self, node: Option<Gd<Node>>) {
                let Some(node) = node else {
                    return godot_error!("Cannot fit agents: the node is null.");
                };
                let fit = self.agent_fit();
                $crate::building::agents::agents_in(&node).into_iter().for_each(|it| fit.apply(it));
            }

            #[func(gd_self)]
            fn _peer_built(this: Gd<Self>, level: i64, is_greeting: bool) {
                $crate::building::methods::peer_built(this, level, is_greeting);
            }
        }
    };
}

/// A builder's scenes, each with the name of its property.
macro_rules! chosen_scenes {
    ($builder:ident) => {
        $crate::building::methods::chosen_scenes!($builder: start_scene exit_scene key_scene door_scene
            used_up_key_scene used_up_door_scene lever_scene one_way_scene shortcut_scene
            secret_scene switch_scene switch_gate_scene)
    };
    ($builder:ident: $($scene:ident)*) => {
        &[$((stringify!($scene), &$builder.$scene)),*]
    };
}

pub(crate) use {chosen_scenes, shared_methods};

pub fn progress(site: &Site) -> Option<Gd<RefCounted>> {
    let script = load_default::<Script>("progress.gd").map_err(|reason| godot_error!("{reason}"));
    script.ok()?.try_call("of", vslice![site.root]).ok()?.try_to().ok()
}

pub fn peer_built<B: Builder>(mut builder: Gd<B>, level: i64, is_greeting: bool) {
    let peers = builder.bind_mut().driver().peers.clone();
    if let Some(network) = builder.upcast_ref::<Node>().get_multiplayer() {
        peers.hear(network.get_remote_sender_id(), level, is_greeting);
    }
}
