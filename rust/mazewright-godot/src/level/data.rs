use std::sync::Arc;

use godot::prelude::*;
use mazewright::shapes::Survey;
use mazewright::{Grid, Level, Tile};

/// A level's plain data, which is cheap to copy and may go to another thread.
#[derive(Clone, Default)]
pub struct LevelData {
    pub level: Arc<Level>,
    /// For a section of an endless maze: its tiles, with one row of each neighbouring section, so
    /// that walls and navigation join across the border.
    pub(super) overlapping: Option<Arc<Grid<Tile>>>,
}

impl LevelData {
    pub fn size(&self) -> Vector2i {
        Vector2i::new(self.level.tiles.width(), self.level.tiles.height())
    }

    pub fn is_section(&self) -> bool {
        self.overlapping.is_some()
    }

    pub fn survey(&self) -> Survey {
        Survey::new(&self.level, self.overlapping.as_deref())
    }
}
