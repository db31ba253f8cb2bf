//! Puts off the tiles and occluders of a huge level until a view comes near them. They take half of
//! its memory, and most of it is never seen.

use godot::classes::VisibleOnScreenNotifier2D;
use godot::prelude::*;
use mazewright::Rect;

use crate::building::{Purpose, Site};
use crate::signal;
use crate::tile_grid::TileGrid;

/// A level with more tiles than this is drawn as it is seen.
const MOST_TILES_DRAWN: i64 = 512 * 512;

/// How many tiles beyond a view are drawn. A light that far outside it still has its shadows.
const MARGIN: i32 = 24;

/// Knows which areas of a level wait to be seen.
#[derive(Clone, Copy)]
pub struct WhenSeen {
    grid: TileGrid,
    /// The part that is drawn from the first: all, or what is around the start.
    drawn: Rect,
}

impl WhenSeen {
    pub fn new(site: &Site, grid: TileGrid, is_enabled: bool) -> Self {
        let level = &site.data.level;
        let map = level.tiles.bounds();
        let waits = is_enabled && site.purpose == Purpose::Play && map.area() > MOST_TILES_DRAWN;
        Self { grid, drawn: if waits { Rect::around(level.start, 2 * MARGIN) } else { map } }
    }

    pub fn waits(self, area: Rect) -> bool {
        self.drawn.overlap(area).area() == 0
    }

    /// A node for the level that calls `draw` once any viewport comes near `area`, and then goes.
    pub fn new_lookout(
        self,
        site: &Site,
        area: Rect,
        mut draw: impl FnMut() + 'static,
    ) -> Gd<Node> {
        let Rect { x, y, width, height } = area.grown(MARGIN);
        let mut node = VisibleOnScreenNotifier2D::new_alloc();
        let rect = self.grid.to_pixels() * Rect2i::from_components(x, y, width, height).to_rect2();
        // The engine widens the rectangle to take in the node's origin.
        node.set_position(rect.position);
        node.set_rect(Rect2::new(Vector2::ZERO, rect.size));
        let mut node = node.upcast::<Node>();
        site.canvas.adopt(&node);
        let lookout = node.clone();
        let on_seen = Callable::from_linked_fn("draw", &lookout, move |_| {
            node.queue_free();
            draw();
        });
        signal::connect(&lookout, "screen_entered", &on_seen);
        lookout
    }
}
