//! What the 2D and 3D builders share: when to build, in which steps, and what to place.
//!
//! Users' code runs inside many engine calls, such as `add_child` and `emit_signal`, and may call
//! back into the builder. So nothing here holds a borrow of the builder across such a call.

pub mod agents;
pub mod bodies;
mod by_name;
mod canvas;
pub mod changes;
mod defaults;
pub mod doors;
mod driver;
mod edited;
mod following;
mod generator;
mod helpers;
pub mod methods;
pub mod navigation;
mod navigation_server;
mod opening;
pub mod parts;
mod peers;
mod preview;
pub mod prop;
pub mod props;
mod rebuilding;
mod retiring;
mod scenes;
pub mod secrets;
mod site;
mod state;
mod step;
mod turns;
mod watch;

pub use by_name::ByName;
pub use defaults::load_default;
pub use driver::{build, clear, create_nodes};
pub use following::{on_notification, setup_warnings};
pub use generator::generator_of;
pub use navigation_server::Space;
pub use opening::before_reading;
pub use rebuilding::rebuild;
pub use scenes::{MarkerScenes, Scenes};
pub use site::{Purpose, Site};
pub use state::{Builder, Driver};
pub use step::BuildStep;

/// What `world_to_tile` answers, with an error, when it has no answer.
pub fn no_tile_at(position: impl std::fmt::Display) -> godot::builtin::Vector2i {
    godot::global::godot_error!(
        "No tile is at {position}: it is not finite, or the builder's scale is 0."
    );
    godot::builtin::Vector2i::splat(-1)
}
