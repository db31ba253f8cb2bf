//! `GeneratedLevel`, and the records that it hands out.

mod assets;
mod data;
mod draft;
mod parts;
mod passage;
mod sight;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub use data::LevelData;
pub use draft::{MarkerData, MazewrightDraft, to_json};
use godot::classes::Image;
use godot::classes::image::Format;
use godot::prelude::*;
use mazewright::{Error, Grid, Level, Pathfinder, Point, Tile};
use parts::{LevelDoor, LevelMarker, LevelProblem, LevelRoom};
pub use parts::{LevelKey, MazewrightSwitch};
use passage::MazewrightPassage;

use crate::convert::{color, index, point, vector, vectors};
use crate::rooms::TypedTemplates;

const MOST_EXPLORERS: i64 = 1024;
const LONGEST_SIGHT: i64 = 1024;

thread_local! {
    static PARSE_ERROR: RefCell<String> = RefCell::default();
}

/// A level: its tiles, keys, doors, rooms and markers, and the ways through it.
///
/// It comes from a generator, `from_json()` or `from_text()`, and never changes. It can be saved
/// as a resource. Places are in tiles, and y grows downward.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct GeneratedLevel {
    /// Tiles across and down.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    size: PhantomVar<Vector2i>,
    /// Where the player begins.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    start: PhantomVar<Vector2i>,
    /// Where the player leaves.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    exit: PhantomVar<Vector2i>,
    /// The id of the key that the exit needs, or -1.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    exit_key: PhantomVar<i64>,
    /// The seed that it was generated from.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    seed: PhantomVar<i64>,
    /// The keys to find. The array is read-only.
    #[var(get, no_set)]
    keys: PhantomVar<Array<Gd<LevelKey>>>,
    /// The switches to flip. The array is read-only.
    #[var(get, no_set)]
    switches: PhantomVar<Array<Gd<MazewrightSwitch>>>,
    /// The doors, of every kind of gate. The array is read-only.
    #[var(get, no_set)]
    doors: PhantomVar<Array<Gd<LevelDoor>>>,
    /// The rooms; mazes and caves have none. The array is read-only.
    #[var(get, no_set)]
    rooms: PhantomVar<Array<Gd<LevelRoom>>>,
    /// Places for chests, enemies and decoration. The array is read-only.
    #[var(get, no_set)]
    markers: PhantomVar<Array<Gd<LevelMarker>>>,
    /// How the level is kept in a resource file: the text of `to_json()`.
    #[var(get = _get_json, set = _set_json, usage_flags = [STORAGE, INTERNAL])]
    _json: PhantomVar<GString>,
    /// The generator's hand-made rooms. `LevelRoom.template` is an index into this.
    #[var(usage_flags = [STORAGE, INTERNAL])]
    room_templates: TypedTemplates,
    /// The scenes that steps gave their kinds of marker.
    #[var(usage_flags = [STORAGE, INTERNAL])]
    step_scenes: assets::StepScenes,
    data: LevelData,
    derived: Derived,
    base: Base<Resource>,
}

/// Answers that are cached at their first use, so that a script may read `level.keys` or find paths
/// in a loop without rebuilding them each time.
#[derive(Default)]
struct Derived {
    keys: OnceLock<Array<Gd<LevelKey>>>,
    switches: OnceLock<Array<Gd<MazewrightSwitch>>>,
    doors: OnceLock<Array<Gd<LevelDoor>>>,
    rooms: OnceLock<Array<Gd<LevelRoom>>>,
    markers: OnceLock<Array<Gd<LevelMarker>>>,
    solution: OnceLock<Option<Vec<Point>>>,
    solid_markers: OnceLock<BTreeSet<Point>>,
    /// Behind a lock, because users' threads may share a level.
    pathfinder: OnceLock<Mutex<Pathfinder>>,
}

#[godot_api]
impl GeneratedLevel {
    /// Sky, or the outside of the walls.
    #[constant]
    const TILE_VOID: i64 = 0;
    /// Wall or rock.
    #[constant]
    const TILE_SOLID: i64 = 1;
    /// Ground to walk on. Doors, keys and markers stand on it.
    #[constant]
    const TILE_FLOOR: i64 = 2;

    /// Reads a level file's text. Returns `null` if it cannot be read: see `get_parse_error()`.
    /// A level that can be read may still be unsound: see `verify()`.
    #[func]
    fn from_json(text: GString) -> Option<Gd<Self>> {
        Self::parsed(Level::from_json(&text.to_string()))
    }

    /// Reads the text of `to_text()`. Returns `null` if it cannot be read: see `get_parse_error()`.
    #[func]
    fn from_text(text: GString) -> Option<Gd<Self>> {
        Self::parsed(Level::from_text(&text.to_string()))
    }

    /// Why the latest `from_json()` or `from_text()` returned `null`. Empty after a success.
    #[func]
    fn get_parse_error() -> GString {
        PARSE_ERROR.with_borrow(|reason| reason.into())
    }

    /// The text of a level file. It holds everything but the scenes of hand-made rooms.
    #[func]
    fn to_json(&self) -> GString {
        GString::from(&self.level().to_json())
    }

    /// A string for each row of tiles: `#` is solid, `.` is floor and a space is void.
    #[func]
    fn get_rows(&self) -> PackedStringArray {
        let symbols = |row: &[Tile]| row.iter().map(|tile| tile.symbol()).collect::<Vec<_>>();
        self.level().tiles.rows().map(|row| GString::from(symbols(row).as_slice())).collect()
    }

    /// The level as a character for each tile, to read or edit.
    #[func]
    fn to_text(&self) -> GString {
        GString::from(&self.level().to_text())
    }

    /// A picture with `scale` pixels each way for a tile. `scale` is from 1 to 256, and from 7 up,
    /// keys and doors show their shape.
    #[func]
    fn to_image(&self, #[opt(default = 1)] scale: i64) -> Option<Gd<Image>> {
        let scale = in_range("scale", scale, 256).filter(|_| self.has_tiles_or_say_so())?;
        let picture =
            self.level().to_picture(scale as i32).map_err(|error| godot_error!("{error}")).ok()?;
        let bytes = PackedByteArray::from(picture.cells().as_flattened());
        Image::create_from_data(picture.width(), picture.height(), false, Format::RGBA8, &bytes)
    }

    /// Whether `tile` is floor that no solid marker or blocking ground fills. The floor under a
    /// door counts.
    #[func]
    fn is_walkable(&self, tile: Vector2i) -> bool {
        let (level, at) = (self.level(), point(tile));
        let solid = || level.markers.iter().filter(|it| it.solid).map(|it| it.at).collect();
        level.is_walkable(at)
            && !level.ground_at(at).is_some_and(|ground| ground.blocks)
            && !self.derived.solid_markers.get_or_init(solid).contains(&at)
    }

    /// `TILE_VOID`, `TILE_SOLID` or `TILE_FLOOR`. Everything outside the map is void.
    #[func]
    fn get_tile(&self, tile: Vector2i) -> i64 {
        match self.level().tile(point(tile)) {
            Tile::Void => Self::TILE_VOID,
            Tile::Solid => Self::TILE_SOLID,
            Tile::Floor => Self::TILE_FLOOR,
        }
    }

    /// The index in `rooms` of the innermost room that holds `tile`, or -1.
    #[func]
    fn get_room_at(&self, tile: Vector2i) -> i64 {
        index(self.level().room_at(point(tile)))
    }

    /// The name of the ground at `tile`, such as water. Empty for plain floor, wall and void.
    #[func]
    fn get_ground(&self, tile: Vector2i) -> StringName {
        self.level().ground_at(point(tile)).map(|ground| (&ground.name).into()).unwrap_or_default()
    }

    /// The name of each kind of ground in the level.
    #[func]
    fn get_ground_names(&self) -> PackedStringArray {
        self.level().grounds.kinds().iter().map(|ground| GString::from(&ground.name)).collect()
    }

    /// A new `MazewrightPassage`, which tracks one player's keys, switches and doors in this level.
    /// It starts with no key held and nothing opened.
    #[func]
    fn get_passage(&self) -> Gd<MazewrightPassage> {
        MazewrightPassage::of(Arc::clone(&self.data.level))
    }

    /// The first key with this id, or `null`.
    #[func]
    fn get_key(&self, id: i64) -> Option<Gd<LevelKey>> {
        self.get_keys().get(self.level().keys.iter().position(|key| i64::from(key.id) == id)?)
    }

    /// The colour of a cave's rock at `tile`. Transparent in the sky, and in other kinds of level.
    #[func]
    fn get_strata_color(&self, tile: Vector2i) -> Color {
        self.level().strata_color(point(tile)).map_or(Color::TRANSPARENT_BLACK, color)
    }

    /// Every tile of a way from the start to the exit, with its detours to keys and switches. Empty
    /// if the level cannot be won.
    #[func]
    fn get_solution(&self) -> Array<Vector2i> {
        let solution = self.with_tiles(|level| {
            self.derived.solution.get_or_init(|| level.solution()).as_deref().map(vectors)
        });
        solution.unwrap_or_default()
    }

    /// Where `get_solution()` flips a switch: for each flip, the index of its tile in that array.
    #[func]
    fn get_solution_flips(&self) -> PackedInt32Array {
        let flips = self.with_tiles(Level::walkthrough).map(|way| way.flips).unwrap_or_default();
        flips.into_iter().map(|(step, _)| step as i32).collect()
    }

    /// The keys' ids, in an order in which they can be collected.
    #[func]
    fn get_key_order(&self) -> PackedInt32Array {
        let order = self.with_tiles(|level| Some(level.key_order())).unwrap_or_default();
        order.into_iter().map(|id| id as i32).collect()
    }

    /// A shortest path in four directions, with both ends, or an empty array if there is none. It
    /// is for a player who holds the key ids in `held_keys`, and has opened no door and flipped no
    /// switch. For a game in progress, see `get_passage()`.
    #[func]
    fn find_path(
        &self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = &PackedInt32Array::new())] held_keys: PackedInt32Array,
    ) -> Array<Vector2i> {
        vectors(&self.path(from, to, &held_keys).unwrap_or_default())
    }

    /// The steps of `find_path()`, or -1 if there is no path.
    #[func]
    fn get_distance(
        &self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = &PackedInt32Array::new())] held_keys: PackedInt32Array,
    ) -> i64 {
        index(self.path(from, to, &held_keys).map(|path| path.len() - 1))
    }

    /// Measures of difficulty, or an empty dictionary if the level cannot be won, or has a trap
    /// that a simulated player walks into.
    ///
    /// `solution_length` is the steps of `get_solution()`, and `backtracking` how many of those the
    /// gates add. `dead_ends` counts blind alleys. `explorer_effort` is the tiles walked by a
    /// simulated player who doesn't know the way, which a generator's `min_difficulty` and
    /// `max_difficulty` bound.
    #[func]
    fn get_metrics(&self) -> VarDictionary {
        let Some(metrics) = self.with_tiles(Level::metrics) else { return VarDictionary::new() };
        vdict! {
            "solution_length" => metrics.solution_length as i64,
            "dead_ends" => metrics.dead_ends as i64,
            "backtracking" => metrics.backtracking as i64,
            "explorer_effort" => metrics.explorer_effort as i64,
        }
    }

    /// The tiles that each of `count` simulated players walks to win, shortest first. They see
    /// `sight` tiles far and don't know the way. Both numbers are from 1 to 1024. Empty if the
    /// level cannot be won, or one of them walks into a trap.
    #[func]
    fn get_explorer_distances(
        &self,
        #[opt(default = 32)] count: i64,
        #[opt(default = 6)] sight: i64,
    ) -> PackedInt32Array {
        let distances = self.with_tiles(|level| {
            level.explorer_distances(
                in_range("count", count, MOST_EXPLORERS)?,
                in_range("sight", sight, LONGEST_SIGHT)?,
            )
        });
        distances
            .unwrap_or_default()
            .into_iter()
            .map(|tiles| i32::try_from(tiles).unwrap_or(i32::MAX))
            .collect()
    }

    /// Every reason why the level is not sound, each with its place. Empty if it is sound.
    #[func]
    fn verify(&self) -> Array<Gd<LevelProblem>> {
        self.level().verify().iter().map(LevelProblem::of).collect()
    }

    #[func]
    fn get_size(&self) -> Vector2i {
        self.data.size()
    }

    #[func]
    fn get_start(&self) -> Vector2i {
        vector(self.level().start)
    }

    #[func]
    fn get_exit(&self) -> Vector2i {
        vector(self.level().exit)
    }

    #[func]
    fn get_exit_key(&self) -> i64 {
        self.level().exit_key.map_or(-1, i64::from)
    }

    #[func]
    fn get_seed(&self) -> i64 {
        self.level().seed
    }

    #[func]
    fn get_keys(&self) -> Array<Gd<LevelKey>> {
        let Level { keys, used_up, .. } = self.level();
        kept(&self.derived.keys, || {
            keys.iter().map(|key| LevelKey::of(key, used_up.contains(&key.id))).collect()
        })
    }

    #[func]
    fn get_switches(&self) -> Array<Gd<MazewrightSwitch>> {
        let Level { switches, .. } = self.level();
        kept(&self.derived.switches, || switches.iter().map(MazewrightSwitch::of).collect())
    }

    #[func]
    fn get_doors(&self) -> Array<Gd<LevelDoor>> {
        let Level { doors, .. } = self.level();
        kept(&self.derived.doors, || {
            doors
                .iter()
                .zip(self.level().door_sides())
                .map(|(door, sides)| LevelDoor::of(door, sides))
                .collect()
        })
    }

    #[func]
    fn get_rooms(&self) -> Array<Gd<LevelRoom>> {
        let Level { rooms, .. } = self.level();
        kept(&self.derived.rooms, || {
            rooms
                .iter()
                .zip(self.level().room_graph())
                .map(|(room, next)| LevelRoom::of(room, &next))
                .collect()
        })
    }

    #[func]
    fn get_markers(&self) -> Array<Gd<LevelMarker>> {
        kept(&self.derived.markers, || self.level().markers.iter().map(LevelMarker::of).collect())
    }

    #[func]
    fn _get_json(&self) -> GString {
        if self.data().is_some() { self.to_json() } else { GString::new() }
    }

    #[func]
    fn _set_json(&mut self, text: GString) {
        let level = if text.is_empty() {
            Ok(Level::default())
        } else {
            Level::from_json(&text.to_string())
        };
        match level {
            Ok(level) => {
                (self.data, self.derived) =
                    (LevelData { level: Arc::new(level), overlapping: None }, Derived::default())
            }
            Err(error) => godot_error!("A saved GeneratedLevel cannot be read: {error}"),
        }
    }
}

impl GeneratedLevel {
    pub fn of(level: Level) -> Gd<Self> {
        let mut resource = Self::new_gd();
        resource.bind_mut().data.level = Arc::new(level);
        resource
    }

    /// A section of an endless maze. `overlapping` has one more row above and below.
    pub fn section(level: Level, overlapping: Grid<Tile>) -> Gd<Self> {
        let mut resource = Self::of(level);
        resource.bind_mut().data.overlapping = Some(Arc::new(overlapping));
        resource
    }

    /// `None` for the empty level of `GeneratedLevel.new()`.
    pub fn data(&self) -> Option<LevelData> {
        (self.data.size().x > 0).then(|| self.data.clone())
    }

    fn level(&self) -> &Level {
        &self.data.level
    }

    fn has_tiles_or_say_so(&self) -> bool {
        if self.data().is_none() {
            godot_error!(
                "This level is empty. Get one from a generator, from_json() or from_text()."
            );
        }
        self.data().is_some()
    }

    fn with_tiles<T>(&self, query: impl FnOnce(&Level) -> Option<T>) -> Option<T> {
        self.has_tiles_or_say_so().then(|| query(self.level())).flatten()
    }

    fn parsed(level: Result<Level, Error>) -> Option<Gd<Self>> {
        PARSE_ERROR.set(level.as_ref().err().map(Error::to_string).unwrap_or_default());
        level.ok().map(Self::of)
    }

    fn path(
        &self,
        from: Vector2i,
        to: Vector2i,
        held_keys: &PackedInt32Array,
    ) -> Option<Vec<Point>> {
        if !self.is_walkable(from) || !self.is_walkable(to) {
            return None;
        }
        let held: Vec<u32> =
            held_keys.as_slice().iter().filter_map(|&id| id.try_into().ok()).collect();
        let pathfinder =
            self.derived.pathfinder.get_or_init(|| Pathfinder::new(&self.data.level).into());
        pathfinder.lock().unwrap_or_else(PoisonError::into_inner).path(
            point(from),
            point(to),
            &held,
        )
    }
}

fn kept<T: GodotClass>(
    cell: &OnceLock<Array<Gd<T>>>,
    make: impl FnOnce() -> Array<Gd<T>>,
) -> Array<Gd<T>> {
    cell.get_or_init(|| make().into_read_only()).clone()
}

/// An argument that must be from 1 to `most`, or else an error in the log.
fn in_range(name: &str, value: i64, most: i64) -> Option<u32> {
    if !(1..=most).contains(&value) {
        godot_error!("{name} must be from 1 to {most}, not {value}.");
        return None;
    }
    Some(value as u32)
}
