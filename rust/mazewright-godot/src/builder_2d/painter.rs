//! Picks the tile for each cell of each layer. It works on plain data, and may go to a thread.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use mazewright::shapes::{Look, Looks, Pattern, Survey, Tiling};
use mazewright::{Grid, Point, Rect};

use super::art::{Art, Theme};
use super::layers::Sheet;
use super::relief::{Part, Relief, View, below, is_in_front};
use super::tile_set::TileId;
use crate::tile_grid::TileGrid;

/// The engine's `TileSetAtlasSource.TRANSFORM_FLIP_H`.
const MIRRORED: i32 = 1 << 12;

/// A [`Theme`], ready to pick from.
struct Style {
    tiling: Tiling,
    /// Each says whether it must be mirrored.
    parts: BTreeMap<Part, (Tiling, bool)>,
}

pub struct Painter {
    /// The main one is the first.
    pub sheets: Vec<Sheet>,
    pub relief: Relief,
    pub grid: TileGrid,
    styles: Vec<Style>,
    /// The index of each tile's style. It is empty if there is only one.
    style_map: Grid<u16>,
    tiles: Vec<TileId>,
    names: HashMap<u32, String>,
    is_layered: bool,
    floor_under_walls: bool,
    /// The cover of a secret door has only walls.
    pub has_floor: bool,
    told: BTreeSet<(u32, Pattern)>,
}

impl Painter {
    pub fn new(art: Art, survey: &Survey, seed: u64) -> Self {
        let Art { relief, grid, is_layered, floor_under_walls, .. } = art;
        let style = |theme: Theme| {
            let mut tiling = Tiling::new(survey, theme.terrains, relief.joins_void, seed);
            if art.dual_grid {
                tiling.prefer_corners();
            }
            tiling.fills_corners = floor_under_walls;
            let part = |(part, (terrain, is_mirrored))| {
                (part, (Tiling::new(survey, vec![Some(terrain), None], false, seed), is_mirrored))
            };
            Style { tiling, parts: theme.parts.into_iter().map(part).collect() }
        };
        let styles: Vec<_> = art.themes.into_iter().map(style).collect();
        let has_corners = |look| styles.iter().any(|it| it.tiling.on_corners() == Some(look));
        let (of_floor, of_walls) = (has_corners(Look::Floor), has_corners(Look::Wall));
        let mut sheets = vec![Sheet::Main];
        sheets.extend(is_layered.then_some(Sheet::Floor));
        sheets.extend((is_layered && of_floor).then_some(Sheet::FloorCorners));
        sheets.extend((1..=relief.height).map(Sheet::Raised));
        sheets.extend((of_walls || !is_layered && of_floor).then_some(Sheet::Corners));
        sheets.extend([Part::Left, Part::Right].map(Sheet::Side).iter().filter(|_| relief.is_thin));
        Self {
            sheets,
            relief,
            grid,
            styles,
            style_map: style_map(survey.walls.bounds(), &art.rooms),
            tiles: art.tiles,
            names: art.names,
            is_layered,
            floor_under_walls,
            has_floor: true,
            told: BTreeSet::new(),
        }
    }

    pub fn tile(&mut self, view: View, sheet: Sheet, at: Point) -> Option<TileId> {
        let index = self.style_map.get(at).unwrap_or(0);
        let piece = match sheet {
            Sheet::Main if self.has_floor && !self.is_layered && view.look(at) != Look::Wall => {
                self.floor(view, at, Tiling::piece)
            }
            Sheet::Main => return self.wall(view, at, 0),
            Sheet::Raised(row) => return self.wall(view, at, row),
            Sheet::Side(side) => {
                let (relief, part) = (self.relief, self.relief.side(view, at, side)?);
                return self.part(index, part, at, |at| relief.side(view, at, side));
            }
            Sheet::Floor if view.look(at) == Look::Wall && !self.has_floor_under(view, at) => None,
            Sheet::Floor => self.floor(view, at, Tiling::piece),
            Sheet::FloorCorners | Sheet::Corners => {
                let (relief, tiling) = (self.relief, &mut self.styles[usize::from(index)].tiling);
                match (tiling.on_corners()?, sheet) {
                    (Look::Wall, Sheet::Corners) => {
                        let tops = |at| top_look(relief, view, at);
                        tiling.corner_piece(&tops, below(at, -relief.height))
                    }
                    (Look::Floor, _) if self.is_layered == (sheet == Sheet::FloorCorners) => {
                        self.floor(view, at, Tiling::corner_piece)
                    }
                    _ => None,
                }
            }
        };
        Some(self.tiles[piece? as usize])
    }

    /// A layer's `tile_map_data`: a version, and then six 16-bit numbers for each cell.
    pub fn encode(&mut self, view: View, sheet: Sheet, area: Rect) -> Vec<u8> {
        // Corners on a layer's border are in its neighbour too, or that one would cover half of them.
        let more = i32::from(sheet.is_on_corners());
        let mut data = vec![0, 0];
        for at in (Rect { width: area.width + more, height: area.height + more, ..area }).points() {
            if let Some([source, x, y, alternative]) = self.tile(view, sheet, at) {
                let cell = self.grid.cell_of(at);
                for [low, high] in [[cell.x, cell.y], [source, x], [y, alternative]] {
                    data.extend_from_slice(&(low & 0xffff | high << 16).to_le_bytes());
                }
            }
        }
        data
    }

    /// One for each terrain in which pieces have been missed since this was last asked.
    pub fn new_warnings(&mut self) -> Vec<String> {
        let mut lists = BTreeMap::<u32, String>::new();
        for Style { tiling, parts } in &self.styles {
            let tilings = parts.values().map(|(tiling, _)| tiling).chain([tiling]);
            for gap in tilings.flat_map(|tiling| &tiling.gaps) {
                if self.told.insert((gap.terrain, gap.pattern)) {
                    // On an isometric screen, each direction is an eighth of a turn further on.
                    let seen = Pattern(gap.pattern.0.rotate_left(self.grid.is_isometric().into()));
                    *lists.entry(gap.terrain).or_default() +=
                        &format!("\n- joined to {seen} (first needed at tile {})", gap.at);
                }
            }
        }
        let warning = |(terrain, list)| {
            let name = &self.names[&terrain];
            format!("The terrain \"{name}\" lacks these pieces, so the closest stand in:{list}")
        };
        lists.into_iter().map(warning).collect()
    }

    /// Thin walls leave the space behind them empty.
    fn has_floor_under(&self, view: View, at: Point) -> bool {
        self.floor_under_walls
            && (!self.relief.is_thin
                || matches!(self.relief.part(view, at, 0), Some(Part::Face | Part::Front)))
    }

    fn floor(
        &mut self,
        view: View,
        at: Point,
        pick: fn(&mut Tiling, &dyn Looks, Point) -> Option<u32>,
    ) -> Option<u32> {
        let (map, is_under_walls) = (&self.style_map, self.floor_under_walls);
        let index = map.get(at).unwrap_or(0);
        let tiling = &mut self.styles[usize::from(index)].tiling;
        if index == 0 && !is_under_walls {
            return pick(tiling, direct(&view), at);
        }
        let looks = |at| match view.look(at) {
            Look::Wall | Look::Floor if index > 0 && map.get(at) != Some(index) => Look::Wall,
            Look::Wall if is_under_walls => Look::Floor,
            look => look,
        };
        pick(tiling, &looks, at)
    }

    fn wall(&mut self, view: View, at: Point, row: i32) -> Option<TileId> {
        let (relief, index) = (self.relief, self.style_map.get(at).unwrap_or(0));
        let tiling = &mut self.styles[usize::from(index)].tiling;
        let piece = if relief.height == 0 {
            if relief.has_front && view.look(at) == Look::Wall && is_in_front(view, at) {
                let is_front = |at| view.look(at) == Look::Wall && is_in_front(view, at);
                return self.part(index, Part::Front, at, |at| is_front(at).then_some(Part::Front));
            }
            (view.look(at) == Look::Wall).then(|| tiling.piece(direct(&view), at))?
        } else {
            let seen = below(at, -row);
            match relief.part(view, at, row)? {
                Part::Top => tiling.piece(&|at| top_look(relief, view, at), seen),
                part if relief.is_thin => {
                    return self.part(index, part, seen, |at| {
                        let rows = |row| relief.part(view, below(at, row), row);
                        rows(row).or_else(|| (0..=relief.height).find_map(rows))
                    });
                }
                part => return self.part(index, part, seen, |at| relief.solid_part(view, at)),
            }
        };
        Some(self.tiles[piece? as usize])
    }

    /// It joins the neighbours that `part_at` says are like it. All rows of a face are alike.
    fn part(
        &mut self,
        style: u16,
        part: Part,
        at: Point,
        part_at: impl Fn(Point) -> Option<Part>,
    ) -> Option<TileId> {
        let (tiling, is_mirrored) = self.styles[usize::from(style)].parts.get_mut(&part)?;
        let kind = |part| if part == Part::Upper { Part::Face } else { part };
        let is_alike = |at| part_at(at).map(kind) == Some(kind(part));
        let looks = |at| if is_alike(at) { Look::Wall } else { Look::Floor };
        let [source, x, y, alternative] = self.tiles[tiling.piece(&looks, at)? as usize];
        Some([source, x, y, if *is_mirrored { alternative | MIRRORED } else { alternative }])
    }
}

/// The survey itself where that will do, since it is asked nine times for each tile.
fn direct<'a>(view: &'a View) -> &'a dyn Looks {
    if view.has_rock { view.survey } else { view }
}

/// What a place looks like to the walls' own terrain, which draws the tops of solid walls.
fn top_look(relief: Relief, view: View, at: Point) -> Look {
    if relief.is_thin || relief.height == 0 {
        return view.look(at);
    }
    match relief.solid_part(view, at) {
        Some(Part::Top) => Look::Wall,
        Some(_) => Look::Floor,
        None => view.look(at),
    }
}

/// A wall between two rooms belongs to the one that sees its face.
fn style_map(map: Rect, rooms: &[(Rect, u16)]) -> Grid<u16> {
    let (width, height) = if rooms.is_empty() { (1, 1) } else { (map.width, map.height) };
    let mut styles = Grid::new(width, height, 0);
    let walled = rooms.iter().map(|&(room, style)| (room.grown(1), style));
    let faced = |&(room, style): &(Rect, u16)| {
        (Rect { y: room.y - 1, height: room.height + 1, ..room }, style)
    };
    for (area, style) in walled.chain(rooms.iter().map(faced)) {
        area.overlap(map).points().for_each(|at| styles[at] = style);
    }
    styles
}
