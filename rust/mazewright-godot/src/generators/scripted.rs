use std::sync::Arc;

use godot::classes::notify::NodeNotification;
use godot::classes::{Engine, RenderingServer, TileMapLayer};
use mazewright::OwnLayout;

use super::painted::PaintedLayout;
use crate::level::MazewrightDraft;
use crate::steps::{Scripts, defines};

super::node::generator_node! {
    /// Makes levels from a layout of your own: a script, or a painted `TileMapLayer`.
    ///
    /// Extend it and write `_lay_out()`, or give it a `TileMapLayer` as a child, or both. The floor
    /// gets a start and an exit, far apart, if it has none. Then come locks, markers, steps and the
    /// proof, as with any other generator.
    ///
    /// In a layer, a tile that collides or has the `wall_terrain` is wall, and any other is floor.
    /// Missing walls are added. Children of the layer that are named Start and Exit place those.
    ScriptedLevelGenerator(OwnLayout) {
        /// Tiles across. A painted layer has its own size.
        #[export(range = (3.0, 200.0, or_greater, suffix = "tiles"))]
        width: i64,
        /// Tiles down. A painted layer has its own size.
        #[export(range = (3.0, 200.0, or_greater, suffix = "tiles"))]
        height: i64,
        /// Locked doors on the way to the exit. Each one's key lies off that way.
        #[export(range = (0.0, 12.0, or_greater))]
        locks: i64,
        /// Digs tunnels between parts of the floor that don't meet, and fills what is narrower than
        /// a corridor. Without it, a layout in several parts is thrown away and another is tried.
        #[export]
        join_pockets: bool,
        /// With `join_pockets`, a part with fewer tiles is filled instead.
        #[export(range = (0.0, 100.0, or_greater, suffix = "tiles"))]
        min_pocket: i64,
    }
    beside {
        /// The terrain that marks walls in the painted layer.
        #[export]
        #[init(val = "wall".into())]
        wall_terrain: GString,
        /// The terrain of plain floor in the painted layer. If its tile set has that, floor of any
        /// other terrain, such as water, becomes the ground of that name.
        #[export]
        #[init(val = "floor".into())]
        floor_terrain: GString,
        /// Turns the painted layer off in the running game, where a builder draws the level.
        #[export]
        #[init(val = true)]
        hide_layer: bool,
    }
    rules {
        fn hides(&self, name: &str) -> bool {
            match name {
                "min_pocket" => !self.join_pockets,
                "width" | "height" => self.layer().is_some(),
                "wall_terrain" | "floor_terrain" | "hide_layer" => self.layer().is_none(),
                _ => false,
            }
        }

        fn complete(&self, settings: &mut OwnLayout, scripts: &Scripts) -> Result<(), String> {
            let node = self.to_gd().upcast::<Node>();
            let terrains = [&self.wall_terrain, &self.floor_terrain];
            let painted = self.layer().map(|it| PaintedLayout::read(&it, terrains)).transpose()?;
            // With no layer, any script is called, so that the error names a missing `_lay_out`.
            let is_scripted =
                defines(&node, "_lay_out") || (painted.is_none() && node.get_script().is_some());
            let script = is_scripted.then(|| scripts.call(&node, "_lay_out"));
            match &painted {
                Some(painted) => (settings.width, settings.height) = painted.size(),
                None if script.is_none() => return Err(NO_LAYOUT.into()),
                None => {}
            }
            settings.lay_out = Arc::new(move |draft| {
                painted.iter().try_for_each(|painted| painted.lay_out(draft))?;
                script.iter().try_for_each(|script| script.run(draft))
            });
            Ok(())
        }
    }
    callbacks {
        fn on_notification(&mut self, what: NodeNotification) {
            if !matches!(what, NodeNotification::READY | NodeNotification::CHILD_ORDER_CHANGED) {
                return;
            }
            crate::inspector::refresh_warnings(self.to_gd().upcast());
            let layer = self.layer().filter(|_| self.base().is_node_ready());
            let Some(mut layer) = layer else { return };
            if Engine::singleton().is_editor_hint() {
                // Draws the layer under the preview, which it would otherwise hide. A z index that
                // is set on the server is never saved in the scene.
                let (item, lowest) = (layer.get_canvas_item(), RenderingServer::CANVAS_ITEM_Z_MIN);
                RenderingServer::singleton().canvas_item_set_z_index(item, lowest);
            } else if self.hide_layer {
                layer.set_enabled(false);
            }
        }
    }
}

#[godot_api(secondary)]
impl ScriptedLevelGenerator {
    /// Carves `draft`, which is all wall, or holds the painted layer. Take random numbers from
    /// `draft.rng`, so that a seed gives the same level again.
    ///
    /// It is called for every level that the generator tries, on the main thread even for
    /// `generate_async()`. It must not `await`, and any error in it ends the generation. Without
    /// `@tool`, the editor's preview calls it on a copy that is outside the scene tree.
    #[func(virtual)]
    #[allow(dead_code, unused_variables, reason = "only declared here, for the editor's help")]
    fn lay_out(&self, draft: Gd<MazewrightDraft>) {}
}

const NO_LAYOUT: &str = "layout: there is none. Add a painted TileMapLayer as a child, or a script \
                         with: func _lay_out(draft: MazewrightDraft) -> void";

impl ScriptedLevelGenerator {
    fn layer(&self) -> Option<Gd<TileMapLayer>> {
        self.base().get_children().iter_shared().find_map(|child| child.try_cast().ok())
    }
}
