//! Methods that are the same on both builders. Rust classes cannot inherit from each other.

use godot::prelude::*;

use super::Builder;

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
            #[func(gd_self)]
            fn _peer_built(this: Gd<Self>, level: i64, is_greeting: bool) {
                $crate::building::methods::peer_built(this, level, is_greeting);
            }
        }
    };
}

pub(crate) use shared_methods;

pub fn peer_built<B: Builder>(mut builder: Gd<B>, level: i64, is_greeting: bool) {
    let peers = builder.bind_mut().driver().peers.clone();
    if let Some(network) = builder.upcast_ref::<Node>().get_multiplayer() {
        peers.hear(network.get_remote_sender_id(), level, is_greeting);
    }
}
