//! `LevelBuilder2D`: its settings and its methods. The modules below make the nodes.

mod art;
mod layers;
mod occluders;
mod painter;
mod relief;
mod room_tiles;
mod rooms;
mod tile_set;
mod tiles;
mod walls;
mod when_seen;

use godot::classes::notify::CanvasItemNotification;
use godot::classes::tile_set::TerrainMode;
use godot::classes::{Marker2D, PhysicsMaterial, TileMapLayer, TileSet};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use mazewright::shapes::Bevel;

use crate::building::agents::Fit;
use crate::building::navigation::{self, Settings};
use crate::building::props::{self, Placing};
use crate::building::{
    self, BuildStep, Builder, Driver, MarkerScenes, Purpose, Scenes, Site, Space, doors,
};
use crate::convert::{point, vector};
use crate::level::GeneratedLevel;
use crate::reading::{self, TerrainName};
use crate::tile_grid::TileGrid;

/// Turns a level into tiles, collision, navigation, light occluders and scenes.
///
/// Give it a generator, such as `EllerMazeGenerator`, as a child and it needs no code: the editor
/// shows a preview, and the game builds the level when it starts. Or call `build()` with any
/// `GeneratedLevel`. While the game runs, a changed property takes effect at the next build.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct LevelBuilder2D {
    /// The level that is built or previewed, with all that `set_tile()` has changed, or `null`.
    #[var(get = shown_level, no_set)]
    level: PhantomVar<Option<Gd<GeneratedLevel>>>,
    /// Shows the child generator's level in the editor. The preview is never saved in the scene.
    #[export]
    #[init(val = true)]
    preview_enabled: bool,
    /// Builds the child generator's level when the game starts.
    #[export]
    #[init(val = true)]
    build_on_ready: bool,
    /// Adds 1 to the child generator's seed and builds again whenever the exit is reached.
    #[export]
    next_level_on_exit: bool,
    /// In a level of more than 512×512 tiles, makes tiles and occluders only as a viewport comes
    /// near them, which halves its memory. Turn it off to draw the whole of such a level at once.
    #[export]
    #[init(val = true)]
    draw_when_seen: bool,

    /// The tiles to paint with, or empty for the built-in ones. They may be square or isometric.
    /// Press Tiles, above the view, to make it from a picture or to pick its walls and floor.
    #[export_group(name = "Tiles")]
    #[export]
    tile_set: Option<Gd<TileSet>>,
    /// The name of the walls' terrain in the tile set, in any letter case.
    #[export]
    #[init(val = "wall".into())]
    wall_terrain: GString,
    /// The name of the floor's terrain in the tile set, in any letter case.
    #[export]
    #[init(val = "floor".into())]
    floor_terrain: GString,
    /// Draws no edge where a wall meets the void or the end of the map.
    #[export]
    walls_join_void: bool,
    /// Draws the rock between rooms. Without it, only the walls that touch floor are drawn.
    #[export]
    #[init(val = true)]
    rock_enabled: bool,
    /// Draws floor under the walls, for wall tiles that are see-through.
    #[export]
    floor_under_walls: bool,
    /// How many tiles tall a wall's face is.
    #[export(range = (1.0, 8.0, 1.0, suffix = "tiles"))]
    #[init(val = 1)]
    face_height: i64,
    /// Whether the tops of walls with a face cover the floor behind them. Auto lets them as far as
    /// passages stay in sight. With Never, a wall shows only what fits on its own tiles.
    #[export(enum = (Auto, Always, Never))]
    overhang: i64,
    /// Centres the pieces of a Match Corners terrain on the tiles' corners in every level, and not
    /// only in those with thin walls.
    #[export]
    dual_grid: bool,
    /// Draws each ground with the terrain of its name. The built-in tiles have `water`, `lava` and
    /// `ice`.
    #[export]
    #[init(val = true)]
    grounds_enabled: bool,

    /// Makes walls and obstacles solid, with no seams for a sliding body to catch on.
    #[export_group(name = "Collision")]
    #[export]
    #[init(val = true)]
    collision_enabled: bool,
    /// How much is cut off corners that stick out, up to half a tile.
    #[export(range = (0.0, 32.0, 0.5, or_greater, suffix = "px"))]
    bevel: f64,
    /// How much is filled into hollow corners, up to half a tile.
    #[export(range = (0.0, 32.0, 0.5, or_greater, suffix = "px"))]
    inner_bevel: f64,
    /// The physics layers that walls and the default doors are on.
    #[export(flags_2d_physics)]
    #[init(val = 1)]
    collision_layer: i64,
    /// The physics layers that the walls scan.
    #[export(flags_2d_physics)]
    #[init(val = 1)]
    collision_mask: i64,
    /// The walls' friction and bounce.
    #[export]
    physics_material: Option<Gd<PhysicsMaterial>>,

    /// Makes navigation regions for the floor, and one for each door that is off while it is shut.
    #[export_group(name = "Navigation")]
    #[export]
    #[init(val = true)]
    navigation_enabled: bool,
    /// How far paths stay from walls and shut doors.
    #[export(range = (0.0, 64.0, 0.5, or_greater, suffix = "px"))]
    #[init(val = 4.0)]
    agent_radius: f64,
    /// The navigation layers that the regions are on.
    #[export(flags_2d_navigation)]
    #[init(val = 1)]
    navigation_layers: i64,

    /// Makes the walls cast the shadows of 2D lights.
    #[export_group(name = "Light")]
    #[export]
    #[init(val = true)]
    occluders_enabled: bool,
    /// The walls cast shadows for lights whose shadow mask has one of these layers.
    #[export(flags_2d_render)]
    #[init(val = 1)]
    occluder_light_mask: i64,
    /// How far light reaches into a wall, as a share of a tile. At 0, walls lie in their own shadow.
    #[export(range = (0.0, 0.45, 0.005))]
    #[init(val = 0.375)]
    wall_light_depth: f64,

    /// Placed at the start. For a player with no code, use
    /// `res://addons/mazewright/defaults/player.tscn`.
    #[export_group(name = "Scenes")]
    #[export]
    start_scene: Option<Gd<PackedScene>>,
    /// Placed at the exit. Its signal `reached(body)`, if it has one, is passed on as `exit_reached`.
    #[export]
    exit_scene: Option<Gd<PackedScene>>,
    /// Placed at each key, and told `key_id`, `key_color` and `key_shape`.
    #[export]
    key_scene: Option<Gd<PackedScene>>,
    /// Placed in the middle of each door, and told its key, `door_span` and `level_facing`.
    #[export]
    door_scene: Option<Gd<PackedScene>>,
    /// A scene for each kind of marker: `chest`, `mimic`, `enemy`, `column`, `fountain_blue`,
    /// `fountain_red`, or a kind of your own.
    #[export]
    marker_scenes: MarkerScenes,
    /// Uses the addon's working keys, switches, gates and exit wherever no scene is given. A hidden
    /// one is also put inside each scene of your own to do its work, so yours may be just a sprite.
    #[export]
    #[init(val = true)]
    use_default_scenes: bool,

    /// Placed at each key that a door uses up. If this is empty, `key_scene` is used.
    #[export_group(name = "Gate Scenes")]
    #[export]
    used_up_key_scene: Option<Gd<PackedScene>>,
    /// Placed in each door that uses up its key. If this is empty, `door_scene` is used.
    #[export]
    used_up_door_scene: Option<Gd<PackedScene>>,
    /// Placed at each kept key with the word "lever" in its name. Pulling it calls its `set_on(true)`.
    #[export]
    lever_scene: Option<Gd<PackedScene>>,
    /// Placed in each one-way gate, and told `door_direction`.
    #[export]
    one_way_scene: Option<Gd<PackedScene>>,
    /// Placed in each shortcut, and told `door_direction`: the way in which it opens.
    #[export]
    shortcut_scene: Option<Gd<PackedScene>>,
    /// Placed in each secret door. It should look like a wall.
    #[export]
    secret_scene: Option<Gd<PackedScene>>,
    /// Placed at each switch, and told `switch_id` and `switch_color`. Flipping calls its `set_on(on)`.
    #[export]
    switch_scene: Option<Gd<PackedScene>>,
    /// Placed in each gate of a switch, and told that switch and `door_open_when`.
    #[export]
    switch_gate_scene: Option<Gd<PackedScene>>,

    /// The tile set and grid of the latest build. Holding the set also keeps it loaded.
    painted: Option<(Gd<TileSet>, TileGrid)>,
    /// Keeps the default scenes loaded from one build to the next.
    scenes: Scenes,
    driver: Driver,
    base: Base<Node2D>,
}

#[godot_api]
impl LevelBuilder2D {
    /// Walls cover the floor behind them as far as passages stay in sight.
    #[constant]
    const OVERHANG_AUTO: i64 = 0;
    /// Walls cover as many rows behind them as their faces have.
    #[constant]
    const OVERHANG_ALWAYS: i64 = 1;
    /// Walls cover no floor.
    #[constant]
    const OVERHANG_NEVER: i64 = 2;

    /// The level is complete, and physics and navigation queries see it. This never comes before
    /// `build()` has returned, so it can be awaited. It also comes while the game is paused.
    #[signal]
    fn built(level: Gd<GeneratedLevel>);

    /// What is drawn, physics and navigation agree with every `set_tile()` so far.
    #[signal]
    fn changed();

    /// A scene has been given its facts, such as `level_kind`, and added to the level.
    #[signal]
    fn placed(node: Gd<Node2D>);

    /// The exit scene emitted `reached`.
    #[signal]
    fn exit_reached(body: Option<Gd<Node2D>>);

    /// In the editor, the preview has been redrawn. `level` is `null` if nothing is shown.
    #[signal]
    fn previewed(level: Option<Gd<GeneratedLevel>>);

    /// Builds `level` in place of the last one, and emits `built`.
    ///
    /// Up to 16,384 tiles, every node exists when this returns. A larger level takes several
    /// frames. Called from a physics callback such as `body_entered`, it waits for physics to end.
    #[func(gd_self)]
    fn build(this: Gd<Self>, level: Option<Gd<GeneratedLevel>>) {
        building::build(this, level, Purpose::Play);
    }

    /// Generates a level with the child generator, and builds it.
    #[func(gd_self)]
    fn rebuild(this: Gd<Self>) {
        building::rebuild(this);
    }

    /// Removes all that the builder made, and stops a build that is under way. Other children stay.
    #[func(gd_self)]
    fn clear(this: Gd<Self>) {
        building::clear(this);
    }

    /// Makes `level` at once as plain nodes outside the tree, for the caller to keep or free.
    #[func(gd_self)]
    fn create_nodes(this: Gd<Self>, level: Option<Gd<GeneratedLevel>>) -> Option<Gd<Node2D>> {
        building::create_nodes(this, level).map(Gd::cast)
    }

    /// Whether `built` has been emitted for the current level.
    #[func]
    fn is_built(&self) -> bool {
        self.driver.is_built()
    }

    #[func]
    fn get_level(&mut self) -> Option<Gd<GeneratedLevel>> {
        building::before_reading(self);
        self.driver.level()
    }

    /// The first child that is a generator, or `null`.
    #[func]
    fn get_generator(&self) -> Option<Gd<Node>> {
        building::generator_of(&self.base())
    }

    /// The size of a tile in the builder's own pixels, before any scaling.
    #[func]
    fn get_tile_size(&self) -> Vector2 {
        self.grid().size
    }

    /// From the level, in which a tile measures 1, to the builder's own pixels. With isometric
    /// tiles, the level's x runs down to the right and its y down to the left.
    #[func]
    fn get_tile_transform(&self) -> Transform2D {
        self.grid().to_pixels()
    }

    /// The cell that shows `tile` in its layer. The two differ only with isometric tiles whose
    /// layout is not Diamond Down.
    #[func]
    fn tile_to_cell(&self, tile: Vector2i) -> Vector2i {
        vector(self.grid().cell_of(point(tile)))
    }

    /// The global position of a tile's centre.
    #[func]
    fn tile_to_world(&self, tile: Vector2i) -> Vector2 {
        self.world_transform()
            * (self.grid().to_pixels() * (tile.to_vector2() + Vector2::splat(0.5)))
    }

    /// The tile at a global position. It may lie outside the level.
    #[func]
    fn world_to_tile(&self, position: Vector2) -> Vector2i {
        let world_transform = self.world_transform();
        if !position.is_finite() || !world_transform.determinant().is_normal() {
            return building::no_tile_at(position);
        }
        self.grid().tile_at(world_transform.affine_inverse() * position)
    }

    /// The layer that shows `tile`, in the cell `tile_to_cell(tile)`, or `null`. A level of up to
    /// 16,384 tiles has one layer, or one for walls and one for floor if it is sorted by y. A larger
    /// level has several.
    #[func]
    fn get_tile_layer(
        &mut self,
        #[opt(default = Vector2i::ZERO)] tile: Vector2i,
    ) -> Option<Gd<TileMapLayer>> {
        building::before_reading(self);
        tiles::layer_at(self.driver.site()?, self.grid(), tile)
    }

    /// The nodes placed for one kind, such as `&"key"` or `&"chest"`, or for all kinds.
    #[func]
    fn get_placed(&mut self, #[opt(default = "")] kind: StringName) -> Array<Gd<Node>> {
        building::before_reading(self);
        props::placed(self.driver.site(), &kind)
    }

    /// Opens or shuts `level.doors[index]` for navigation, and calls `set_open(open)` on its scene.
    /// Paths change a few frames later.
    #[func(gd_self)]
    fn set_door_open(mut this: Gd<Self>, index: i64, open: bool) {
        building::before_reading(&mut *this.bind_mut());
        let site = this.bind().driver.site().cloned();
        doors::set_open(site, index, open);
    }

    /// Whether `level.doors[index]` is open.
    #[func]
    fn is_door_open(&self, index: i64) -> bool {
        doors::is_open(self.driver.site().cloned(), index)
    }

    /// Reads `area` of a layer, and of its child `Floor`, as the rows of a level file. A tile is a
    /// wall if it has the walls' terrain or a collision polygon, and floor if not.
    #[func]
    fn read_tiles(&self, layer: Option<Gd<TileMapLayer>>, area: Rect2i) -> PackedStringArray {
        let [wall, _] = self.terrain_names();
        reading::to_rows(layer.map(|layer| reading::built_tiles(&layer, &wall)), area)
    }
}

building::methods::shared_methods!(LevelBuilder2D, __godot_LevelBuilder2D_Funcs);

#[godot_api]
impl INode2D for LevelBuilder2D {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        building::on_notification(self, what.into());
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let applies = match property.property_name.to_string().as_str() {
            "wall_terrain" | "floor_terrain" | "floor_under_walls" => self.tile_set.is_some(),
            "face_height" => self.has_wall_part(&["face", "cap"]),
            "overhang" => {
                self.has_wall_part(&["face"])
                    && !self.has_wall_part(&["cap", "front", "left", "right"])
            }
            "dual_grid" => self.tile_set.as_ref().is_some_and(|tile_set| {
                let mut sets = 0..tile_set.get_terrain_sets_count();
                sets.any(|set| tile_set.get_terrain_set_mode(set) == TerrainMode::CORNERS)
            }),
            "collision_mask" | "physics_material" => self.collision_enabled,
            "agent_radius" | "navigation_layers" => self.navigation_enabled,
            "occluder_light_mask" | "wall_light_depth" => self.occluders_enabled,
            _ => true,
        };
        if !applies {
            property.usage = PropertyUsageFlags::NO_EDITOR;
        }
    }

    fn on_set(&mut self, property: StringName, _value: Variant) -> bool {
        if property == "tile_set" || property.ends_with("_enabled") {
            crate::inspector::refresh_fields(self.to_gd().upcast());
        }
        false
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let mut warnings = building::setup_warnings(&self.base(), &self.driver);
        let generator = self.get_generator().filter(|_| self.navigation_enabled);
        let tile = self.grid().upright_size();
        let side = f64::from(tile.x.min(tile.y));
        warnings.extend(navigation::width_warning(generator, side, self.agent_radius));
        warnings.iter().map(GString::from).collect()
    }
}

impl Builder for LevelBuilder2D {
    fn driver(&mut self) -> &mut Driver {
        &mut self.driver
    }

    fn is_automatic(&self, purpose: Purpose) -> bool {
        if purpose == Purpose::Preview { self.preview_enabled } else { self.build_on_ready }
    }

    fn new_root() -> Gd<Node> {
        Node2D::new_alloc().upcast()
    }

    fn agent_fit(&self) -> Fit {
        self.agent_fit_for(self.grid())
    }

    fn steps(&mut self, site: &Site) -> Vec<BuildStep> {
        let tile_set = self.effective_tile_set();
        let grid = TileGrid::of(tile_set.as_ref());
        if site.purpose != Purpose::Bake {
            self.painted = tile_set.clone().map(|tile_set| (tile_set, grid));
        }
        site.canvas.begin(&self.to_gd().upcast(), &site.root, site.purpose == Purpose::Bake);
        let has_walls = self.collision_enabled && site.purpose != Purpose::Preview;
        let [mut steps, walls] =
            if has_walls { walls::steps(self, site, grid) } else { Default::default() };
        steps.extend(tile_set.into_iter().flat_map(|tile_set| tiles::steps(self, site, tile_set)));
        steps.extend(rooms::steps(site, grid, self.terrain_names(), self.grounds_enabled));
        room_tiles::follow_changes(site, grid.to_pixels());
        steps.extend(walls);
        if site.purpose != Purpose::Preview {
            steps.extend(self.unseen_steps(site, grid));
        }
        let placing = self.placing(site, grid);
        self.scenes = placing.scenes.clone();
        steps.extend(props::steps(self.to_gd(), site, placing));
        steps.extend(navigation::wait_for_server(site));
        steps
    }
}

impl LevelBuilder2D {
    /// Collision, occluders and navigation.
    fn unseen_steps(&self, site: &Site, grid: TileGrid) -> Vec<BuildStep> {
        let mut steps = Vec::new();
        if self.occluders_enabled {
            steps.extend(occluders::steps(self, site, grid, self.bevels(site)));
        }
        if self.navigation_enabled {
            let settings = Settings {
                space: Space::In2D,
                tile_size: grid.upright_size().to_array(),
                slant: grid.slant(),
                agent_radius: site.length("agent_radius", self.agent_radius),
                layers: self.navigation_layers,
            };
            steps.extend(navigation::steps(site, settings));
            site.agent_fit.set(Some(self.agent_fit_for(grid)));
        }
        steps
    }

    fn bevels(&self, site: &Site) -> Bevel {
        Bevel {
            outer: site.length("bevel", self.bevel),
            inner: site.length("inner_bevel", self.inner_bevel),
        }
    }

    /// The grid of the level that is shown, or else of the next one to be built.
    fn grid(&self) -> TileGrid {
        match &self.painted {
            Some((_, grid)) if self.driver.site().is_some() => *grid,
            _ => TileGrid::of(self.tile_set.as_ref()),
        }
    }

    /// Whether the tile set has a terrain for any of these parts of a wall.
    fn has_wall_part(&self, parts: &[&str]) -> bool {
        let Some(tile_set) = &self.tile_set else { return false };
        let wall = TerrainName::parse(&self.wall_terrain.to_string());
        reading::all_terrains(tile_set).any(|(set, terrain)| {
            let name = TerrainName::parse(&tile_set.get_terrain_name(set, terrain).to_string());
            name.base == wall.base && parts.contains(&name.part.as_str())
        })
    }

    fn agent_fit_for(&self, grid: TileGrid) -> Fit {
        let (tile, scale) = (grid.upright_size(), self.world_transform().a.length());
        Fit {
            tile_side: tile.x.min(tile.y) * scale,
            agent_radius: self.agent_radius as f32 * scale,
        }
    }

    /// `tile_set`, or the built-in set if that is empty.
    fn effective_tile_set(&self) -> Option<Gd<TileSet>> {
        self.tile_set.clone().or_else(|| {
            building::load_default("tiles.tres").map_err(|reason| godot_error!("{reason}")).ok()
        })
    }

    /// The names of the terrains for wall and floor. The settings don't apply to the built-in set.
    fn terrain_names(&self) -> [GString; 2] {
        match self.tile_set {
            Some(_) => [self.wall_terrain.clone(), self.floor_terrain.clone()],
            None => ["wall", "floor"].map(GString::from),
        }
    }

    fn world_transform(&self) -> Transform2D {
        if self.base().is_inside_tree() {
            return self.base().get_global_transform();
        }
        // Outside the tree, the engine never updates a global transform that it has once given.
        let parent = |node: &Gd<Node2D>| node.get_parent()?.try_cast().ok();
        let lineage = std::iter::successors(Some(self.to_gd().upcast::<Node2D>()), parent);
        lineage.fold(Transform2D::IDENTITY, |inner, node| node.get_transform() * inner)
    }

    fn placing(&self, site: &Site, grid: TileGrid) -> Placing<Node2D> {
        let chosen = building::methods::chosen_scenes!(self);
        let defaults = self.use_default_scenes.then_some("");
        let layer = self.collision_layer;
        Placing {
            scenes: Scenes::new(site, chosen, &self.marker_scenes, defaults),
            placeholder: || Marker2D::new_alloc().upcast(),
            position: Box::new(move |node, prop| {
                node.set_position(grid.to_pixels() * prop.center);
                let mut prop = prop.with("level_tile_size", grid.size);
                if grid.is_isometric() {
                    prop = prop.with("level_isometric", true);
                }
                if prop.is_door() { prop.with("door_collision_layer", layer) } else { prop }
            }),
        }
    }
}
