//! Finds the terrains that a level needs in a tile set, and stand-ins for those that it lacks.

use std::collections::BTreeMap;

use godot::classes::TileSet;
use godot::prelude::*;
use mazewright::shapes::Terrain;
use mazewright::{Level, Rect};

use super::LevelBuilder2D;
use super::relief::{Part, Relief};
use super::tile_set::{Palette, TileId};
use crate::building::Site;
use crate::reading::TerrainName;
use crate::tile_grid::{TileGrid, check_shape};

pub const TALLEST_FACE: i64 = 8;

const PICK: &str = "Select the builder and press Tiles to pick its tiles";

/// The terrains for the whole level, or for the rooms with one tag.
#[derive(Clone, Default)]
pub struct Theme {
    /// Those of wall and floor, and then of each kind of ground.
    pub terrains: Vec<Option<Terrain>>,
    /// Each says whether it is the other side's, and so must be mirrored.
    pub parts: BTreeMap<Part, (Terrain, bool)>,
}

/// All that the painter needs of a tile set and a builder, as plain data.
#[derive(Clone)]
pub struct Art {
    /// The first is the level's.
    pub themes: Vec<Theme>,
    /// The floor of each room that has a theme of its own, with that theme's index.
    pub rooms: Vec<(Rect, u16)>,
    pub relief: Relief,
    pub grid: TileGrid,
    pub tiles: Vec<TileId>,
    /// By the terrains' numbers.
    pub names: std::collections::HashMap<u32, String>,
    /// Whether floor and walls have layers of their own, and the level is sorted by y.
    pub is_layered: bool,
    pub floor_under_walls: bool,
    pub dual_grid: bool,
    pub has_scenes: bool,
}

impl Art {
    /// What cannot be found is left out, with a warning.
    pub fn read(builder: &LevelBuilder2D, site: &Site, tile_set: &Gd<TileSet>) -> Self {
        let (palette, grid) = (Palette::of(tile_set), TileGrid::of(Some(tile_set)));
        let mut names = Vec::from(builder.terrain_names().map(String::from));
        names.extend(site.ground_names(builder.grounds_enabled));
        let theme = |tag: &str| read_theme(&palette, &names, tag, grid.is_isometric());
        let (tags, mut rooms) = themed_rooms(&site.data.level, &palette);
        let mut themes: Vec<_> = tags.iter().map(|tag| theme(tag)).collect();
        let relief = relief_of(builder, &themes[0], grid);
        match check_shape(tile_set) {
            Ok(()) => warn_of_lacks(site, &palette, &names, &themes[0], relief),
            Err(reason) => {
                site.warn(reason);
                themes = vec![Theme { terrains: vec![None; names.len()], ..Theme::default() }];
                rooms.clear();
            }
        }
        themes.iter_mut().filter(|_| relief.height > 0).for_each(Theme::add_stand_ins);
        let is_own = builder.tile_set.is_some();
        let floor_under_walls = builder.floor_under_walls && is_own;
        let is_layered = builder.base().is_y_sort_enabled()
            || floor_under_walls
            || grid.is_isometric()
            || relief.height > 0;
        let has_scenes = palette.has_scenes();
        let Palette { tiles, names, .. } = palette;
        let dual_grid = builder.dual_grid && is_own;
        Self {
            themes,
            rooms,
            relief,
            grid,
            tiles,
            names,
            is_layered,
            floor_under_walls,
            dual_grid,
            has_scenes,
        }
    }
}

impl Theme {
    fn add_stand_ins(&mut self) {
        let nearest = [
            (Part::Face, Part::Top),
            (Part::Upper, Part::Face),
            (Part::Left, Part::Face),
            (Part::Right, Part::Face),
        ];
        for (part, other) in nearest {
            let top = || self.terrains[0].clone().map(|top| (top, false));
            if let Some(stand_in) = self.parts.get(&other).cloned().or_else(top) {
                self.parts.entry(part).or_insert(stand_in);
            }
        }
    }
}

/// The tags that have terrains, after the empty one, and the rooms with the index of theirs.
fn themed_rooms(level: &Level, palette: &Palette) -> (Vec<String>, Vec<(Rect, u16)>) {
    let (mut tags, mut rooms) = (vec![String::new()], Vec::new());
    for room in &level.rooms {
        let mut own = room.tags.iter().map(|tag| tag.trim().to_lowercase());
        let Some(tag) = own.find(|tag| palette.has_tag(tag)) else { continue };
        let index = tags.iter().position(|known| *known == tag).unwrap_or(tags.len());
        tags.extend((index == tags.len()).then_some(tag));
        rooms.push((room.rect, index as u16));
    }
    (tags, rooms)
}

/// `names` has those of wall and floor, and then of the grounds.
fn read_theme(palette: &Palette, names: &[String], tag: &str, is_isometric: bool) -> Theme {
    let tagged = |name: &TerrainName| TerrainName { tag: tag.into(), ..name.clone() };
    let terrain = |name: &String| {
        let name = TerrainName::parse(name);
        let own = (!tag.is_empty()).then(|| palette.find(&tagged(&name)));
        own.flatten().or_else(|| palette.find(&name))
    };
    let name_of = |part: Part| {
        let (_, name) = Part::NAMED.into_iter().find(|&(other, _)| other == part)?;
        Some(TerrainName { part: name.into(), ..TerrainName::parse(&names[0]) })
    };
    let part = |(part, _): (Part, &str)| {
        let (own, twin) = (name_of(part)?, name_of(part.mirrored())?);
        let choices = [(tagged(&own), false), (tagged(&twin), true), (own, false), (twin, true)];
        let find = |(name, is_twin)| Some((part, (palette.find(&name)?, is_twin)));
        choices.into_iter().find_map(find)
    };
    Theme {
        terrains: names.iter().map(terrain).collect(),
        parts: Part::NAMED
            .into_iter()
            .filter(|it| !is_isometric || it.0 == Part::Front)
            .filter_map(part)
            .collect(),
    }
}

fn relief_of(builder: &LevelBuilder2D, theme: &Theme, grid: TileGrid) -> Relief {
    let has = |part| theme.parts.contains_key(&part);
    if grid.is_isometric() {
        return Relief {
            joins_void: builder.walls_join_void,
            has_front: has(Part::Front),
            ..Relief::default()
        };
    }
    let height = builder.face_height.clamp(1, TALLEST_FACE) as i32;
    Relief {
        height: if theme.parts.is_empty() { 0 } else { height },
        overhang: 0,
        joins_void: builder.walls_join_void,
        is_thin: [Part::Cap, Part::Front, Part::Left].into_iter().any(has),
        has_cap: has(Part::Cap),
        has_front: has(Part::Front),
        has_top_corners: has(Part::TopLeft),
        has_bottom_corners: has(Part::BottomLeft),
    }
}

fn warn_of_lacks(site: &Site, palette: &Palette, names: &[String], theme: &Theme, relief: Relief) {
    for (index, name) in names.iter().enumerate().filter(|&(it, _)| theme.terrains[it].is_none()) {
        let lack = palette.explain_lack(name);
        match index {
            // Thin walls may have nothing behind them.
            0 if relief.is_thin => {}
            0 | 1 => site.warn(format!("{lack} {PICK}, or change wall_terrain or floor_terrain.")),
            _ => site.warn(format!(
                "{lack} That ground is drawn as floor. {PICK}, or turn off grounds_enabled."
            )),
        }
    }
    let needs = [
        (Part::Face, relief.height > 0, "face", "The walls' own tiles stand in."),
        (Part::Left, relief.is_thin, "left", "Faces stand in for the side walls."),
    ];
    for (part, is_needed, name, outcome) in needs {
        if is_needed && !theme.parts.contains_key(&part) {
            let name = format!("{}:{name}", names[0]);
            site.warn(format!("No tile has the terrain \"{name}\". {outcome} {PICK}."));
        }
    }
}
