//! Makes a key, switch, door or exit of the user's own work beside the default ones, even if it is
//! only a picture. A hidden default scene inside it does the work, and tells it what happens.

use godot::classes::Script;
use godot::classes::node::InternalMode;
use godot::prelude::*;

use super::{Purpose, Site, load_default};

/// `holder` is an empty node of the level's dimension, and `helper` the default scene.
pub(super) fn attach(site: &Site, host: &mut Gd<Node>, mut holder: Gd<Node>, mut helper: Gd<Node>) {
    match load_default::<Script>("helper.gd") {
        Ok(script) => holder.set_script(&script),
        Err(reason) => site.warn(reason),
    }
    holder.set_name("Helper");
    holder.set("visible", &false.to_variant());
    helper.set_name("Default");
    helper.set("host_path", &NodePath::from("../..").to_variant());
    holder.add_child(&helper);
    // The host's script must find its own children as it left them. A bake saves no internal node.
    let is_saved = site.purpose == Purpose::Bake;
    let mode = if is_saved { InternalMode::DISABLED } else { InternalMode::BACK };
    host.add_child_ex(&holder).internal(mode).done();
}

pub(super) fn helper_of(host: &Gd<Node>) -> Option<Gd<Node>> {
    host.get_node_or_null("Helper/Default")
}
