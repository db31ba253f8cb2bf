use std::sync::Arc;

use godot::prelude::*;
use mazewright::{Grid, Level, Tile};

/// A level's plain data, which is cheap to copy and may go to another thread.
#[derive(Clone, Default)]
pub struct Layout {
    pub level: Arc<Level>,
    /// For a section of an endless maze: its tiles, with one row of each neighbouring section.
    pub(super) overlapping: Option<Arc<Grid<Tile>>>,
}

impl Layout {
    pub fn size(&self) -> Vector2i {
        Vector2i::new(self.level.tiles.width(), self.level.tiles.height())
    }

    pub fn is_section(&self) -> bool {
        self.overlapping.is_some()
    }

    /// The tiles that decide how this level's own look, and how many rows of them lie above it.
    pub fn tiles_with_overlap(&self) -> (&Grid<Tile>, i32) {
        self.overlapping.as_deref().map_or((&self.level.tiles, 0), |tiles| (tiles, 1))
    }
}
