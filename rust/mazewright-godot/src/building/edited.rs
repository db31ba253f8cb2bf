//! A level that changes tile by tile, while each `GeneratedLevel` that was made of it never does.

use std::sync::Arc;

use godot::prelude::*;
use mazewright::{Level, Point, Tile};

use crate::level::{GeneratedLevel, LevelData};

/// A spare copy that has missed more changes than this is no quicker than a new one.
const MOST_MISSED: usize = 4096;

/// What is done to a tile.
#[derive(Clone, Copy)]
pub(super) enum Edit {
    Set(Tile),
    ClearObstacle,
}

impl Edit {
    fn apply(self, level: &mut Level, at: Point) {
        match self {
            Self::Set(tile) => _ = level.set_tile(at, tile),
            Self::ClearObstacle => level.clear_obstacle(at),
        }
    }

    /// Whether the tile is as this would leave it.
    pub fn is_done(self, level: &Level, at: Point) -> bool {
        match self {
            Self::Set(tile) => level.tile(at) == tile,
            Self::ClearObstacle => {
                !level.ground_at(at).is_some_and(|ground| ground.blocks)
                    && !level.markers.iter().any(|marker| marker.solid && marker.at == at)
            }
        }
    }
}

type Missed = Vec<(Point, Edit)>;

pub(super) struct EditedLevel {
    data: LevelData,
    /// Made when it is asked for.
    resource: Option<Gd<GeneratedLevel>>,
    /// The copy that somebody held at the last change, and the changes that it has missed. A script
    /// that reads the level before each change makes the two take turns, so neither is copied.
    spare: Option<(Arc<Level>, Missed)>,
}

impl EditedLevel {
    pub fn new(data: LevelData) -> Self {
        Self { data, resource: None, spare: None }
    }

    pub fn data(&self) -> &LevelData {
        &self.data
    }

    /// `original` is the level that was built.
    pub fn resource(&mut self, original: &Gd<GeneratedLevel>) -> Gd<GeneratedLevel> {
        if original.bind().data().is_some_and(|it| Arc::ptr_eq(&it.level, &self.data.level)) {
            return original.clone();
        }
        let resource = self
            .resource
            .get_or_insert_with(|| original.bind().with_level(self.data.level.clone()));
        resource.clone()
    }

    /// Says whether that may have changed anything.
    pub fn edit(&mut self, at: Point, edit: Edit) -> bool {
        let map = self.data.level.tiles.bounds();
        // The next section has a copy of this row, and would no longer join it.
        let is_shared = self.data.is_section() && (at.y == 0 || at.y == map.height - 1);
        if !map.contains(at) || is_shared || edit.is_done(&self.data.level, at) {
            return false;
        }
        self.resource = None;
        if Arc::strong_count(&self.data.level) > 1 {
            self.switch_to_spare();
        }
        edit.apply(Arc::make_mut(&mut self.data.level), at);
        self.spare.take_if(|(_, missed)| missed.len() == MOST_MISSED);
        self.spare.iter_mut().for_each(|(_, missed)| missed.push((at, edit)));
        true
    }

    fn switch_to_spare(&mut self) {
        let held = (Arc::clone(&self.data.level), Vec::new());
        if let Some((mut spare, missed)) = self.spare.replace(held)
            && let Some(level) = Arc::get_mut(&mut spare)
        {
            missed.into_iter().for_each(|(at, edit)| edit.apply(level, at));
            self.data.level = spare;
        }
    }
}
