//! Shows a level as the user's `MeshLibrary` items in a `GridMap`.

use godot::classes::{GridMap, MeshLibrary};
use godot::prelude::*;
use mazewright::shapes::{Chunks, Look, Survey};
use mazewright::{Point, Rect, Tile};

use super::faces::Dimensions;
use super::{LevelBuilder3D, on_floor};
use crate::building::parts::{self, Plan};
use crate::building::{BuildStep, Site};
use crate::reading::is_same_name;

/// In a gradual build, a map has at most this many tiles each way.
const MAP_SIDE: i32 = 24;

/// `octant_side` is in tiles. Some renderers light an octant with no more than eight lamps.
pub fn steps(
    builder: &LevelBuilder3D,
    site: &Site,
    size: Dimensions,
    octant_side: i32,
    library: Gd<MeshLibrary>,
) -> Vec<BuildStep> {
    let find = |name: &GString, advice: &str| {
        let item = find_item(&library, name);
        if item.is_none() {
            site.warn(format!("The mesh library has no item named \"{name}\". {advice}"));
        }
        item
    };
    let [wall, floor] = [&builder.wall_item, &builder.floor_item].map(|name| {
        find(name, "Rename one, or change wall_item or floor_item.")
            .unwrap_or(GridMap::INVALID_CELL_ITEM)
    });
    let advice = "That ground is drawn as floor. Add such an item, or turn off grounds_enabled.";
    let grounds = site.ground_names(builder.grounds_enabled).into_iter();
    let grounds =
        grounds.map(|name| find(&GString::from(&name), advice).unwrap_or(floor)).collect();
    let side = if site.is_gradual() { MAP_SIDE } else { i32::MAX };
    let chunks = Chunks::new(site.data.level.tiles.bounds(), side);
    let centered = builder.items_centered;
    let for_covers = library.clone();
    site.covers.offer(move |_, secret| {
        let mut map = new_map(&for_covers, size, octant_side, centered);
        secret.door.points().for_each(|at| map.set_cell_item(Vector3i::new(at.x, 0, at.y), wall));
        map.set_position(on_floor(secret.corner * size.tile_size));
        vec![map.upcast()]
    });
    let plan = move |_: &Survey| Items { chunks, wall, floor, grounds };
    parts::steps(site, plan, move |site, (index, cells)| {
        let existing = site.piece::<GridMap>("Tiles", index);
        let mut map =
            existing.clone().unwrap_or_else(|| new_map(&library, size, octant_side, centered));
        cells
            .into_iter()
            .for_each(|(at, item)| map.set_cell_item(Vector3i::new(at.x, 0, at.y), item));
        if existing.is_none() {
            site.add_piece("Tiles", index, map);
        }
    })
}

struct Items {
    chunks: Chunks,
    wall: i32,
    floor: i32,
    grounds: Vec<i32>,
}

impl Items {
    fn cell(&self, survey: &Survey, at: Point) -> (Point, i32) {
        let item = match survey.look(at) {
            Look::Void => GridMap::INVALID_CELL_ITEM,
            Look::Wall => self.wall,
            Look::Floor => self.floor,
            Look::Ground(kind) => {
                self.grounds.get(usize::from(kind)).copied().unwrap_or(self.floor)
            }
        };
        (at, item)
    }
}

impl Plan for Items {
    /// A map's number, and items for some of its cells.
    type Piece = (usize, Vec<(Point, i32)>);

    fn all(&mut self, survey: &Survey) -> Vec<Self::Piece> {
        let cells = |area: Rect| area.points().map(|at| self.cell(survey, at)).collect();
        (0..self.chunks.count()).map(|index| (index, cells(self.chunks.area(index)))).collect()
    }

    fn around(&mut self, survey: &Survey, tiles: &[Point]) -> Vec<Self::Piece> {
        let piece = |&at: &Point| {
            Some((self.chunks.over(Rect::square(at, 1)).next()?, vec![self.cell(survey, at)]))
        };
        tiles.iter().filter_map(piece).collect()
    }
}

/// A warning if the library's wall is too thin to fill a tile.
pub fn thin_wall_warning(builder: &LevelBuilder3D) -> Option<String> {
    let library = builder.mesh_library.as_ref().filter(|_| builder.kit.is_none())?;
    let wall = find_item(library, &builder.wall_item)?;
    let size =
        (library.get_item_mesh_transform(wall) * library.get_item_mesh(wall)?.get_aabb()).size;
    (size.x.min(size.z) < size.x.max(size.z) / 2.0).then(|| {
        "The mesh library's wall is thin, and a GridMap never turns it. Drop the library on the \
         builder's kit instead."
            .into()
    })
}

/// The cells at floor level, each with its kind. All items but the floor's count as walls.
pub fn read(map: &Gd<GridMap>, floor_item: &GString) -> Vec<(Vector2i, Tile)> {
    let floor = map.get_mesh_library().and_then(|library| find_item(&library, floor_item));
    let kind =
        |cell| if Some(map.get_cell_item(cell)) == floor { Tile::Floor } else { Tile::Solid };
    let cells = map.get_used_cells();
    cells
        .iter_shared()
        .filter(|cell| cell.y == 0)
        .map(|cell| (Vector2i::new(cell.x, cell.z), kind(cell)))
        .collect()
}

fn find_item(library: &Gd<MeshLibrary>, name: &GString) -> Option<i32> {
    library
        .get_item_list()
        .to_vec()
        .into_iter()
        .find(|&item| is_same_name(&library.get_item_name(item), name))
}

fn new_map(
    library: &Gd<MeshLibrary>,
    size: Dimensions,
    octant_side: i32,
    centered: bool,
) -> Gd<GridMap> {
    let mut map = GridMap::new_alloc();
    map.set_mesh_library(library);
    map.set_cell_size(Vector3::new(size.tile_size, size.wall_height, size.tile_size));
    map.set_octant_size(octant_side);
    map.set_center_y(centered);
    // The builder makes the collision itself, merged. The items' own would bring the seams back.
    map.set_collision_layer(0);
    map.set_collision_mask(0);
    map
}
