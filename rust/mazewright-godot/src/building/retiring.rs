//! Takes down what earlier builds made. That takes as long as building it, so a large level is
//! switched off at once and freed piece by piece.

use godot::classes::RenderingServer;
use godot::classes::node::ProcessMode;
use godot::prelude::*;

use super::state::with_driver;
use super::{Builder, Site};

/// Marks the root of a large level.
pub(super) const GRADUAL: &str = "_mazewright_gradual";

/// Takes replaced levels out of sight, physics and navigation. Not for a physics callback.
pub(super) fn put_away<B: Builder>(builder: &mut Gd<B>) {
    let replaced = std::mem::take(&mut builder.bind_mut().driver().replaced);
    for root in replaced.into_iter().filter(Gd::is_instance_valid) {
        if root.has_meta(GRADUAL) && root.is_inside_tree() {
            builder.bind_mut().driver().retired.push(root.clone());
            switch_off(root);
        } else {
            remove(root);
        }
    }
    // Taking a large level's walls out of physics at once takes several frames' time. If the next
    // level is large too, they can go one by one, as it has no bodies yet. Otherwise they must go
    // now.
    let urgent = with_driver(builder, |driver| {
        driver.retired.retain(Gd::is_instance_valid);
        (!driver.site().is_some_and(Site::is_gradual)).then(|| driver.retired.clone())
    });
    let roots = urgent.flatten().unwrap_or_default().into_iter().filter(Gd::is_instance_valid);
    roots.filter_map(|root| root.get_node_or_null("Walls")).for_each(stop);
}

/// Frees one small part of a level that is switched off, or says that none is left.
pub(super) fn free_piece<B: Builder>(builder: &mut Gd<B>) -> bool {
    let root = {
        let mut builder = builder.bind_mut();
        let retired = &mut builder.driver().retired;
        retired.retain(Gd::is_instance_valid);
        let walls = retired.iter().find_map(|root| root.get_node_or_null("Walls"));
        walls.or(retired.last().cloned())
    };
    let last_within = |node: Gd<Node>| match node.get_child_count() {
        0 => node,
        _ => node.get_child(-1).unwrap_or(node),
    };
    root.map(|root| last_within(last_within(root)).free()).is_some()
}

/// This takes bodies and areas out of physics too, but for those with a mode of their own.
fn stop(mut node: Gd<Node>) {
    if node.is_instance_valid() && node.get_process_mode() == ProcessMode::INHERIT {
        node.set_process_mode(ProcessMode::DISABLED);
    }
}

fn remove(mut node: Gd<Node>) {
    // Not freed yet: the caller may be a script inside it.
    node.queue_free();
    if let Some(mut parent) = node.get_parent() {
        parent.remove_child(&node);
    }
}

fn switch_off(root: Gd<Node>) {
    match root.clone().try_cast::<Node2D>() {
        // `hide` would make every tile layer drop its drawing within this frame.
        Ok(root) => {
            RenderingServer::singleton().canvas_item_set_visible(root.get_canvas_item(), false)
        }
        Err(mut root) => root.set("visible", &false.to_variant()),
    }
    // Stopping the root would visit the thousands of nodes in these groups, which run no script.
    let is_idle =
        |name: StringName| ["Walls", "Occluders", "Navigation"].iter().any(|&it| name == it);
    let children = root.get_children_ex().include_internal(true).done();
    let running: Vec<_> = children.iter_shared().filter(|node| !is_idle(node.get_name())).collect();
    running.into_iter().for_each(stop);
    super::navigation::leave_map(&root);
    // The next level's player must not find this one's camera current, or this one in its groups.
    root.get_node_or_null("Props/Start").into_iter().for_each(remove);
}
