//! `MazewrightDraft`: a level that a script may change.

mod answers;
mod data;

use std::sync::Arc;

pub use data::{MarkerData, to_json};
use godot::classes::RandomNumberGenerator;
use godot::prelude::*;
use mazewright::{Door, Draft, Error, Gate, Ground, Marker, MarkerKind, Point, Tile};

use super::parts::{LevelDoor, LevelKey, LevelMarker, LevelRoom, MazewrightSwitch};
use super::{Derived, GeneratedLevel};
use crate::convert::{area, index, point, texts, vector};

/// A level that may be changed. It answers all that a `GeneratedLevel` answers.
///
/// Get one from `GeneratedLevel.edit()`, or as the argument of `MazewrightStep._apply()` and
/// `ScriptedLevelGenerator._lay_out()`. A change that no level could hold, such as one outside the
/// map, logs an error and does nothing. One that makes the level unsound is made: see `verify()`.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct MazewrightDraft {
    /// Tiles across and down.
    #[var(get, no_set)]
    size: PhantomVar<Vector2i>,
    /// Where the player begins. In `_lay_out()` it is (-1, -1) until it is set.
    #[var(get, set)]
    start: PhantomVar<Vector2i>,
    /// Where the player leaves. In `_lay_out()` it is (-1, -1) until it is set.
    #[var(get, set)]
    exit: PhantomVar<Vector2i>,
    /// The id of the key that the exit needs, or -1.
    #[var(get, set)]
    exit_key: PhantomVar<i64>,
    /// The seed of the level. Take random numbers from `rng` and not from this, which stays the
    /// same when the generator tries another level.
    #[var(get, no_set)]
    seed: PhantomVar<i64>,
    /// Tiles across the ways that `can_block()` keeps open: the generator's, or 1 after `edit()`.
    #[var(get, set)]
    corridor_width: PhantomVar<i64>,
    /// The keys as they are now. The array is read-only.
    #[var(get, no_set)]
    keys: PhantomVar<Array<Gd<LevelKey>>>,
    /// The switches as they are now. The array is read-only.
    #[var(get, no_set)]
    switches: PhantomVar<Array<Gd<MazewrightSwitch>>>,
    /// The doors as they are now. The array is read-only.
    #[var(get, no_set)]
    doors: PhantomVar<Array<Gd<LevelDoor>>>,
    /// The rooms as they are now. The array is read-only.
    #[var(get, no_set)]
    rooms: PhantomVar<Array<Gd<LevelRoom>>>,
    /// The markers as they are now. The array is read-only.
    #[var(get, no_set)]
    markers: PhantomVar<Array<Gd<LevelMarker>>>,
    /// Random numbers that the level's seed decides, and that no other step shares.
    #[var(no_set)]
    rng: Gd<RandomNumberGenerator>,
    draft: Draft,
    /// A level that shares the draft's data, and answers the queries that both classes have. It
    /// changes with the draft, so it is never given to a script.
    view: Gd<GeneratedLevel>,
}

/// What a change can affect, which decides the cached answers that are kept.
#[derive(Clone, Copy, PartialEq)]
enum Touches {
    /// Plain markers or plain ground, which bar no way.
    Decoration,
    /// Solid markers or blocking ground, which change paths but no key or room.
    Obstacles,
    Anything,
}

#[godot_api]
impl MazewrightDraft {
    /// The level as it now stands. Later changes to the draft don't reach it.
    #[func]
    fn finish(&self) -> Gd<GeneratedLevel> {
        self.view.bind().with_level(self.draft.share())
    }

    /// In a step or in `_lay_out()`, asks the generator to try another level. If every level is
    /// rejected, its `last_error` holds `reason`.
    #[func]
    fn reject(&mut self, reason: GString) {
        self.draft.reject(reason.to_string());
    }

    /// Makes `tile` one of `GeneratedLevel`'s `TILE_VOID`, `TILE_SOLID` and `TILE_FLOOR`.
    ///
    /// A wall always stays between floor and void, so void beside new floor turns to wall. It
    /// returns `false` if the tile had to be wall instead: floor on the map's edge, or void beside
    /// floor.
    #[func]
    fn set_tile(&mut self, tile: Vector2i, kind: i64) -> bool {
        self.change(Touches::Anything, |draft| draft.set_tile(point(tile), tile_of(kind)?))
            .unwrap_or(false)
    }

    /// `set_tile()` for each tile of `rect` that lies on the map.
    #[func]
    fn fill_rect(&mut self, rect: Rect2i, kind: i64) {
        self.change(Touches::Anything, |draft| tile_of(kind).map(|it| draft.fill(area(rect), it)));
    }

    /// Paints a floor tile with a ground such as water, or makes it plain if `ground` is empty.
    /// Ground that `blocks` is an obstacle: ask `can_block()` first.
    #[func]
    fn set_ground(
        &mut self,
        tile: Vector2i,
        ground: GString,
        #[opt(default = false)] blocks: bool,
    ) {
        let ground = Ground { name: ground.to_string().trim().into(), blocks };
        let did_block = self.draft.ground_at(point(tile)).is_some_and(|old| old.blocks);
        let touches = if blocks || did_block { Touches::Obstacles } else { Touches::Decoration };
        let ground = Some(&ground).filter(|ground| !ground.name.is_empty());
        self.change(touches, |draft| draft.set_ground(point(tile), ground));
    }

    /// See [method GeneratedLevel.is_walkable].
    #[func]
    fn is_walkable(&self, tile: Vector2i) -> bool {
        // Not asked of the view, which would list the solid markers anew after every change.
        self.draft.is_walkable(point(tile)) && !self.draft.is_obstacle(point(tile))
    }

    /// Whether `tile` is floor with nothing on it: no start, exit, key, switch, door, marker or
    /// blocking ground.
    #[func]
    fn is_free(&self, tile: Vector2i) -> bool {
        self.draft.is_free(point(tile))
    }

    /// Whether `tile` is free, and an obstacle on it would surely cut no way of `corridor_width`.
    #[func]
    fn can_block(&self, tile: Vector2i) -> bool {
        self.draft.can_block(point(tile))
    }

    /// Adds a marker, and returns its index in `markers`, or -1.
    ///
    /// `data` may hold what JSON can: numbers, strings, booleans, arrays and dictionaries. A
    /// `solid` marker is an obstacle: ask `can_block()` first. Without a `facing`, it turns its
    /// back to a wall.
    #[func]
    fn add_marker(
        &mut self,
        kind: GString,
        tile: Vector2i,
        #[opt(default = MarkerData::default())] data: MarkerData,
        #[opt(default = false)] solid: bool,
        #[opt(default = Vector2i::ZERO)] facing: Vector2i,
    ) -> i64 {
        let (kind, at) = (MarkerKind::Custom(kind.to_string()), point(tile));
        let touches = if solid { Touches::Obstacles } else { Touches::Decoration };
        index(self.change(touches, |draft| {
            let data =
                to_json(&data.0).map_err(|reason| Error::Draft(format!("data: {reason}")))?;
            let facing = if facing == Vector2i::ZERO { draft.facing_at(at) } else { point(facing) };
            draft.push_marker(Marker { kind, at, facing, solid, data })
        }))
    }

    /// Moves the marker at `index` in `markers`.
    #[func]
    fn move_marker(&mut self, index: i64, tile: Vector2i) {
        self.change(Touches::Obstacles, |draft| draft.move_marker(natural(index)?, point(tile)));
    }

    /// Removes the marker at `index` in `markers`. Those after it move up.
    #[func]
    fn remove_marker(&mut self, index: i64) {
        self.change(Touches::Obstacles, |draft| draft.remove_marker(natural(index)?));
    }

    /// Adds a key that opens the locks of `id`, and returns its index in `keys`, or -1.
    #[func]
    fn add_key(&mut self, id: i64, tile: Vector2i) -> i64 {
        index(self.change(Touches::Anything, |draft| draft.add_key(natural(id)?, point(tile))))
    }

    /// Moves the key at `index` in `keys`.
    #[func]
    fn move_key(&mut self, index: i64, tile: Vector2i) {
        self.change(Touches::Anything, |draft| draft.move_key(natural(index)?, point(tile)));
    }

    /// Removes the key at `index` in `keys`, and leaves its doors.
    #[func]
    fn remove_key(&mut self, index: i64) {
        self.change(Touches::Anything, |draft| draft.remove_key(natural(index)?));
    }

    /// Adds a switch that moves the gates of `id`, and returns its index in `switches`, or -1.
    #[func]
    fn add_switch(&mut self, id: i64, tile: Vector2i) -> i64 {
        index(self.change(Touches::Anything, |draft| draft.add_switch(natural(id)?, point(tile))))
    }

    /// Moves the switch at `index` in `switches`.
    #[func]
    fn move_switch(&mut self, index: i64, tile: Vector2i) {
        self.change(Touches::Anything, |draft| draft.move_switch(natural(index)?, point(tile)));
    }

    /// Removes the switch at `index` in `switches`, and leaves its gates.
    #[func]
    fn remove_switch(&mut self, index: i64) {
        self.change(Touches::Anything, |draft| draft.remove_switch(natural(index)?));
    }

    /// Adds a door on `tiles` that the key with the id `key` opens. Returns its index in `doors`,
    /// or -1.
    #[func]
    fn add_door(&mut self, key: i64, tiles: AnyArray) -> i64 {
        self.add_any_door(|| Ok(Door::lock(natural(key)?, points(&tiles)?)))
    }

    /// Adds a door of the `kind` one_way, shortcut or secret. The first two need a `direction`:
    /// the step forward through them. Returns its index in `doors`, or -1.
    #[func]
    fn add_gate(
        &mut self,
        kind: GString,
        tiles: AnyArray,
        #[opt(default = Vector2i::ZERO)] direction: Vector2i,
    ) -> i64 {
        let gate = Gate::plain(&kind.to_string()).ok_or_else(|| {
            Error::Draft(format!("the kind must be one_way, shortcut or secret, not \"{kind}\""))
        });
        let facing = (direction != Vector2i::ZERO).then(|| point(direction));
        self.add_any_door(|| Ok(Door { facing, ..Door::new(gate?, points(&tiles)?) }))
    }

    /// Adds a door that is open while the switch with the id `switch` is as `open_when` says.
    /// Returns its index in `doors`, or -1.
    #[func]
    fn add_switch_gate(
        &mut self,
        switch: i64,
        tiles: AnyArray,
        #[opt(default = true)] open_when: bool,
    ) -> i64 {
        self.add_any_door(|| {
            Ok(Door::new(Gate::Switch { switch: natural(switch)?, open_when }, points(&tiles)?))
        })
    }

    /// Puts the door at `index` in `doors` on other tiles.
    #[func]
    fn move_door(&mut self, index: i64, tiles: AnyArray) {
        self.change(Touches::Anything, |draft| draft.move_door(natural(index)?, points(&tiles)?));
    }

    /// Removes the door at `index` in `doors`, and leaves its key.
    #[func]
    fn remove_door(&mut self, index: i64) {
        self.change(Touches::Anything, |draft| draft.remove_door(natural(index)?));
    }

    /// Declares `rect` a room, so that steps and the generator's markers treat it as one. No tile
    /// changes. Returns its index in `rooms`, or -1.
    #[func]
    fn add_room(
        &mut self,
        rect: Rect2i,
        #[opt(default = &PackedStringArray::new())] tags: PackedStringArray,
    ) -> i64 {
        index(self.change(Touches::Anything, |draft| draft.add_room(area(rect), texts(&tags))))
    }

    /// Gives the room at `index` in `rooms` other tags, which later steps can ask for.
    #[func]
    fn set_room_tags(&mut self, index: i64, tags: PackedStringArray) {
        self.change(Touches::Anything, |draft| draft.set_room_tags(natural(index)?, texts(&tags)));
    }

    /// Forgets the room at `index` in `rooms`. No tile changes.
    #[func]
    fn remove_room(&mut self, index: i64) {
        self.change(Touches::Anything, |draft| draft.remove_room(natural(index)?));
    }

    #[func]
    fn get_size(&self) -> Vector2i {
        self.view.bind().get_size()
    }

    #[func]
    fn get_start(&self) -> Vector2i {
        vector(self.draft.start)
    }

    #[func]
    fn set_start(&mut self, tile: Vector2i) {
        self.change(Touches::Anything, |draft| draft.move_start(point(tile)));
    }

    #[func]
    fn get_exit(&self) -> Vector2i {
        vector(self.draft.exit)
    }

    #[func]
    fn set_exit(&mut self, tile: Vector2i) {
        self.change(Touches::Anything, |draft| draft.move_exit(point(tile)));
    }

    #[func]
    fn get_exit_key(&self) -> i64 {
        self.view.bind().get_exit_key()
    }

    #[func]
    fn set_exit_key(&mut self, id: i64) {
        let id = (id != -1).then(|| natural(id)).transpose();
        self.change(Touches::Anything, |draft| draft.set_exit_key(id?));
    }

    #[func]
    fn get_seed(&self) -> i64 {
        self.draft.seed
    }

    #[func]
    fn get_corridor_width(&self) -> i64 {
        self.draft.corridor_width().into()
    }

    #[func]
    fn set_corridor_width(&mut self, width: i64) {
        self.change(Touches::Decoration, |draft| draft.set_corridor_width(natural(width)?));
    }

    #[func]
    fn get_keys(&self) -> Array<Gd<LevelKey>> {
        self.view.bind().get_keys()
    }

    #[func]
    fn get_switches(&self) -> Array<Gd<MazewrightSwitch>> {
        self.view.bind().get_switches()
    }

    #[func]
    fn get_doors(&self) -> Array<Gd<LevelDoor>> {
        self.view.bind().get_doors()
    }

    #[func]
    fn get_rooms(&self) -> Array<Gd<LevelRoom>> {
        self.view.bind().get_rooms()
    }

    #[func]
    fn get_markers(&self) -> Array<Gd<LevelMarker>> {
        self.view.bind().get_markers()
    }
}

impl MazewrightDraft {
    /// Returns a copy of the draft, and puts the scenes of any steps that it applied into `assets`.
    /// A script that keeps this object can then no longer change the generator's level.
    pub fn hand_back(&self, assets: &mut GeneratedLevel) -> Draft {
        assets.step_scenes = self.view.bind().step_scenes.clone();
        self.draft.clone()
    }

    /// A draft with the hand-made rooms and the steps' scenes of `assets`.
    pub fn of(mut draft: Draft, assets: &GeneratedLevel) -> Gd<Self> {
        let view = assets.with_level(draft.share());
        let mut rng = RandomNumberGenerator::new_gd();
        rng.set_seed(draft.random().bits());
        Gd::from_object(Self {
            size: PhantomVar::default(),
            start: PhantomVar::default(),
            exit: PhantomVar::default(),
            exit_key: PhantomVar::default(),
            seed: PhantomVar::default(),
            corridor_width: PhantomVar::default(),
            keys: PhantomVar::default(),
            switches: PhantomVar::default(),
            doors: PhantomVar::default(),
            rooms: PhantomVar::default(),
            markers: PhantomVar::default(),
            rng,
            draft,
            view,
        })
    }

    /// Runs `work` on copies of the draft and its assets, and keeps them only if it succeeds. No
    /// borrow is held meanwhile, since `work` may call a script that uses this draft.
    pub fn try_on_copy(
        mut this: Gd<Self>,
        work: impl FnOnce(&mut Draft, Gd<GeneratedLevel>) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut draft = this.bind().draft.clone();
        let assets = this.bind().view.bind().with_level(Arc::default());
        work(&mut draft, assets.clone())?;
        let mut this = this.bind_mut();
        this.view = assets;
        this.change(Touches::Anything, |own| Ok(std::mem::replace(own, draft)));
        Ok(())
    }

    fn add_any_door(&mut self, door: impl FnOnce() -> Result<Door, Error>) -> i64 {
        index(self.change(Touches::Anything, |draft| draft.add_door(door()?)))
    }

    /// Makes a change, or logs why it is refused.
    fn change<T>(
        &mut self,
        touches: Touches,
        change: impl FnOnce(&mut Draft) -> Result<T, Error>,
    ) -> Option<T> {
        let result = {
            let mut view = self.view.bind_mut();
            // The view lets go of the level first, or the change would have to copy all of it.
            view.data.level = Arc::default();
            let result = change(&mut self.draft);
            view.data.level = self.draft.share();
            let Derived { keys, rooms, doors, pathfinder, .. } = std::mem::take(&mut view.derived);
            if touches != Touches::Anything {
                (view.derived.keys, view.derived.rooms) = (keys, rooms);
            }
            if touches == Touches::Decoration {
                (view.derived.doors, view.derived.pathfinder) = (doors, pathfinder);
            }
            result
        };
        result.map_err(|error| godot_error!("Cannot change the draft: {error}.")).ok()
    }
}

#[godot_api(secondary)]
impl GeneratedLevel {
    /// A copy that may be changed. Its `finish()` gives the changed level.
    #[func]
    fn edit(&self) -> Option<Gd<MazewrightDraft>> {
        let draft = self.has_tiles_or_say_so().then(|| Draft::new(self.data.level.clone()))?;
        Some(MazewrightDraft::of(draft, self))
    }
}

fn tile_of(kind: i64) -> Result<Tile, Error> {
    match kind {
        GeneratedLevel::TILE_VOID => Ok(Tile::Void),
        GeneratedLevel::TILE_SOLID => Ok(Tile::Solid),
        GeneratedLevel::TILE_FLOOR => Ok(Tile::Floor),
        _ => Err(Error::Draft(format!("{kind} is not TILE_VOID, TILE_SOLID or TILE_FLOOR"))),
    }
}

/// An index, an id or a width.
fn natural<T: TryFrom<i64>>(number: i64) -> Result<T, Error> {
    number.try_into().map_err(|_| Error::Draft(format!("{number} is out of range")))
}

fn points(tiles: &AnyArray) -> Result<Vec<Point>, Error> {
    let refusal = |tile| Error::Draft(format!("the tile {tile} is no Vector2i"));
    tiles.iter_shared().map(|tile| tile.try_to().map(point).map_err(|_| refusal(tile))).collect()
}
