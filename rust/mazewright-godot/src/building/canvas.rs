//! Hands a 2D builder's material, light mask and visibility layer down to the tiles that it draws.

use std::cell::{Cell, RefCell};

use godot::classes::{CanvasItem, TileMapLayer};
use godot::prelude::*;

/// The engine's light mask and visibility layer for a new node.
const DEFAULT_LAYERS: (i32, u32) = (1, 1);

/// The nodes that take after the builder.
#[derive(Default)]
pub struct Canvas {
    layers: Cell<Option<(i32, u32)>>,
    heirs: RefCell<Vec<InstanceId>>,
}

impl Canvas {
    /// The engine announces no change of these settings, so this is called in each frame.
    pub fn follow(&self, builder: &Gd<CanvasItem>) {
        let layers = Some(layers_of(builder));
        if self.layers.replace(layers) != layers {
            let heirs = self.heirs.borrow().clone();
            heirs.into_iter().flat_map(Gd::try_from_instance_id).for_each(|heir| self.dress(heir));
        }
    }

    /// Begins with the root of a level. One that `stands_alone` will have no builder above it.
    pub fn begin(&self, builder: &Gd<CanvasItem>, root: &Gd<Node>, stands_alone: bool) {
        self.follow(builder);
        self.adopt(root);
        if let Some(mut root) = root.clone().try_cast::<CanvasItem>().ok().filter(|_| stands_alone)
        {
            root.set_material(builder.get_material().as_ref());
            root.set_use_parent_material(builder.get_use_parent_material());
        }
    }

    /// Makes `node` take after the builder, unless it is 3D or has such a setting of its own.
    pub fn adopt(&self, node: &Gd<Node>) {
        if let Ok(item) = node.clone().try_cast::<CanvasItem>()
            && item.get_material().is_none()
            && layers_of(&item) == DEFAULT_LAYERS
        {
            self.heirs.borrow_mut().push(item.instance_id());
            self.dress(item);
        }
    }

    /// Adopts the tile layers of a hand-made room, and the nodes that hold them.
    pub fn adopt_room(&self, room: &Gd<Node>) {
        let below = room.find_children_ex("*").type_("TileMapLayer").owned(false).done();
        let layers = below.iter_shared().chain([room.clone()]);
        for layer in layers.filter(|node| node.clone().try_cast::<TileMapLayer>().is_ok()) {
            let parent = |node: &Gd<Node>| node.get_parent().filter(|_| node != room);
            std::iter::successors(Some(layer), parent).for_each(|node| self.adopt(&node));
        }
    }

    fn dress(&self, mut item: Gd<CanvasItem>) {
        let (light_mask, visibility_layer) = self.layers.get().unwrap_or(DEFAULT_LAYERS);
        item.set_use_parent_material(true);
        item.set_light_mask(light_mask);
        item.set_visibility_layer(visibility_layer);
    }
}

/// Has the children of `group` sorted by y with those of `root`, if they are.
pub(super) fn sort_like(group: &Gd<Node>, root: &Gd<Node>) {
    if let [Ok(mut group), Ok(root)] = [group, root].map(|it| it.clone().try_cast::<CanvasItem>()) {
        group.set_y_sort_enabled(root.is_y_sort_enabled());
    }
}

fn layers_of(item: &Gd<CanvasItem>) -> (i32, u32) {
    (item.get_light_mask(), item.get_visibility_layer())
}
