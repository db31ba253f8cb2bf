//! `set_tile`: changes the level at once, and its nodes once in each frame.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, OnceLock};

use godot::prelude::*;
use mazewright::shapes::Survey;
use mazewright::{Point, Rect, Tile};

use super::edited::{Edit, EditedLevel};
use super::state::with_driver;
use super::{Builder, Site, before_reading};
use crate::convert::point;
use crate::level::GeneratedLevel;

/// Brings one part up to date with some changed tiles.
type Redo = Box<dyn FnMut(&Site, &Survey, &[Point])>;

/// What has happened to a level since it was built, and what must follow that.
#[derive(Default)]
pub struct Changes {
    /// Made by whichever part's thread needs it first.
    survey: RefCell<Arc<OnceLock<Survey>>>,
    parts: RefCell<Vec<Redo>>,
    level: RefCell<Option<EditedLevel>>,
    /// The tiles that were set since the latest update.
    pending: RefCell<BTreeSet<Point>>,
    /// What the engine's servers have yet to do.
    awaited: RefCell<VecDeque<Box<dyn FnMut() -> bool>>>,
    is_unannounced: Cell<bool>,
}

impl Changes {
    pub(super) fn survey(&self) -> Arc<OnceLock<Survey>> {
        self.survey.borrow().clone()
    }

    /// Has `redo` called with the changed tiles in each update. It must not own the site.
    pub fn follow(&self, redo: impl FnMut(&Site, &Survey, &[Point]) + 'static) {
        self.parts.borrow_mut().push(Box::new(redo));
    }

    /// Holds `changed` back until this is true.
    pub(super) fn wait_until(&self, is_done: impl FnMut() -> bool + 'static) {
        self.awaited.borrow_mut().push_back(Box::new(is_done));
    }

    fn are_servers_done(&self) -> bool {
        let mut awaited = self.awaited.borrow_mut();
        while awaited.front_mut().is_some_and(|is_done| is_done()) {
            awaited.pop_front();
        }
        awaited.is_empty()
    }
}

/// The site's level as it now stands.
pub(super) fn current_level(site: &Site) -> Gd<GeneratedLevel> {
    match site.changes.level.borrow_mut().as_mut() {
        Some(edited) => edited.resource(&site.level),
        None => site.level.clone(),
    }
}

/// Says whether the tile is now of that kind.
pub fn set_tile<B: Builder>(builder: &mut B, tile: Vector2i, kind: i64) -> bool {
    let known = [Tile::Void, Tile::Solid, Tile::Floor].get(kind as usize).copied();
    if known.is_none() {
        godot_error!(
            "A tile is TILE_VOID, TILE_SOLID or TILE_FLOOR of GeneratedLevel, not {kind}."
        );
    }
    edit(builder, point(tile), known.map(Edit::Set))
}

pub fn clear_obstacle<B: Builder>(builder: &mut B, tile: Vector2i) {
    edit(builder, point(tile), Some(Edit::ClearObstacle));
}

fn edit<B: Builder>(builder: &mut B, at: Point, edit: Option<Edit>) -> bool {
    before_reading(builder);
    let Some(site) = builder.driver().site() else {
        godot_error!("Cannot change a tile: the builder has no level.");
        return false;
    };
    // Even if nothing comes of it, so that a script which awaits `changed` goes on.
    site.changes.is_unannounced.set(true);
    let Some(edit) = edit else { return false };
    let mut level = site.changes.level.borrow_mut();
    let level = level.get_or_insert_with(|| EditedLevel::new(site.data.clone()));
    if level.edit(at, edit) {
        site.changes.pending.borrow_mut().insert(at);
    }
    edit.is_done(&level.data().level, at)
}

/// Brings the nodes up to date, and emits `changed` once the servers have caught up.
pub(super) fn update<B: Builder>(mut builder: Gd<B>) {
    let site = with_driver(&mut builder, |driver| {
        driver.site().filter(|site| driver.is_built && site.changes.is_unannounced.get()).cloned()
    });
    let Some(site) = site.flatten() else { return };
    redo(&site);
    let is_current = with_driver(&mut builder, |driver| {
        driver.site().is_some_and(|current| std::rc::Rc::ptr_eq(&current.changes, &site.changes))
    });
    let changes = &site.changes;
    if is_current == Some(true) && changes.pending.borrow().is_empty() && changes.are_servers_done()
    {
        changes.is_unannounced.set(false);
        builder.upcast::<Node>().emit_signal("changed", &[]);
    }
}

fn redo(site: &Site) {
    let changes = &site.changes;
    // A change may also put up walls around its tile.
    let around = |tile| Rect::around(tile, 1).points();
    let mut tiles: Vec<_> = changes.pending.take().into_iter().flat_map(around).collect();
    if let Some(edited) = changes.level.borrow().as_ref()
        && let Some(survey) = Arc::make_mut(&mut changes.survey.borrow_mut()).get_mut()
    {
        tiles.retain(|&tile| survey.refresh(&edited.data().level, tile));
    }
    if let Some(survey) = changes.survey().get().filter(|_| !tiles.is_empty()) {
        changes.parts.borrow_mut().iter_mut().for_each(|redo| redo(site, survey, &tiles));
    }
}
