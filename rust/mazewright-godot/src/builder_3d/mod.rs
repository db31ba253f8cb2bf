//! `LevelBuilder3D`: its settings and its methods. The modules below make the nodes.

mod collision;
mod faces;
mod grid_map;
mod kit;
mod mesh;
mod rooms;

use godot::classes::notify::Node3DNotification;
use godot::classes::{GridMap, Marker3D, Material, MeshLibrary, PhysicsMaterial};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

use self::faces::Dimensions;
use self::kit::{Kit, MazewrightKit};
use crate::building::agents::Fit;
use crate::building::navigation::{self, Settings};
use crate::building::props::{self, Placing};
use crate::building::{
    self, BuildStep, Builder, ByName, Driver, MarkerScenes, Purpose, Scenes, Site, Space, doors,
};
use crate::level::GeneratedLevel;
use crate::reading;

/// The tile size and wall height, in metres, of a `GridMap` with default settings.
const DEFAULT_SIZE: f64 = 2.0;

/// Turns a level into meshes, the pieces of a kit or `GridMap` items, with collision, navigation
/// and scenes.
///
/// Add a generator as its child to see a level at once, or call `build()` with a `GeneratedLevel`.
/// The level lies on the XZ plane, with its floor at height 0: a tile's x runs along X, and its y
/// along Z. While the game runs, a changed property takes effect at the next build.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct LevelBuilder3D {
    /// The level that is built or previewed, with all that `set_tile()` has changed, or `null`.
    #[var(get = shown_level, no_set)]
    level: PhantomVar<Option<Gd<GeneratedLevel>>>,
    /// Shows the child generator's level in the editor, without saving it in the scene.
    #[export]
    #[init(val = true)]
    preview_enabled: bool,
    /// Builds the child generator's level as soon as the game runs.
    #[export]
    #[init(val = true)]
    build_on_ready: bool,
    /// Whenever the exit is reached, builds the level of the child generator's next seed.
    #[export]
    next_level_on_exit: bool,

    /// The width and depth of a tile.
    #[export_group(name = "Size")]
    #[export(range = (0.5, 8.0, 0.01, or_greater, or_less, suffix = "m"))]
    #[init(val = DEFAULT_SIZE)]
    tile_size: f64,
    /// How high the walls stand above the floor.
    #[export(range = (0.1, 8.0, 0.01, or_greater, or_less, suffix = "m"))]
    #[init(val = DEFAULT_SIZE)]
    wall_height: f64,
    /// How much is cut off corners that stick out, up to half a tile.
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "m"))]
    bevel: f64,

    /// Modular walls, floors and doorways to put the level together from. It sets the tile size and
    /// the wall height.
    #[export_group(name = "Look")]
    #[export]
    kit: Option<Gd<MazewrightKit>>,
    /// Items to show in a `GridMap`. They are never turned, so a wall must fill its tile: for thin
    /// walls, use `kit`. If both are empty, the builder makes meshes of its own.
    #[export]
    mesh_library: Option<Gd<MeshLibrary>>,
    /// The name of the library's item for a wall, in any letter case.
    #[export]
    #[init(val = "wall".into())]
    wall_item: GString,
    /// The name of the library's item for a floor tile, in any letter case.
    #[export]
    #[init(val = "floor".into())]
    floor_item: GString,
    /// Puts each item's origin halfway up its cell, and not on the floor.
    #[export]
    items_centered: bool,
    /// The floor's material, or empty for the built-in one. A texture repeats once a tile.
    #[export]
    floor_material: Option<Gd<Material>>,
    /// The material of the walls' sides, or empty for the built-in one.
    #[export]
    wall_material: Option<Gd<Material>>,
    /// The material of the walls' tops, or empty for that of their sides.
    #[export]
    wall_top_material: Option<Gd<Material>>,
    /// Draws each ground with the material, or the library's item, of its name.
    #[export]
    #[init(val = true)]
    grounds_enabled: bool,
    /// Materials by the name of their ground. There are built-in ones for `water`, `lava` and `ice`.
    #[export]
    ground_materials: ByName<Material>,
    /// The most tiles each way in one mesh. The Compatibility and Mobile renderers light a mesh with
    /// up to eight omni lights, so lower this where lamps stand close. Raise it for fewer draw calls.
    #[export(range = (1.0, 128.0, 1.0, suffix = "tiles"))]
    #[init(val = 8)]
    mesh_chunk_size: i64,

    /// Makes the floor, the walls and obstacles solid, with no seams for a rolling body to bump on.
    #[export_group(name = "Collision")]
    #[export]
    #[init(val = true)]
    collision_enabled: bool,
    /// The physics layers that the floor, the walls and the default doors are on.
    #[export(flags_3d_physics)]
    #[init(val = 1)]
    collision_layer: i64,
    /// The physics layers that the floor and the walls scan.
    #[export(flags_3d_physics)]
    #[init(val = 1)]
    collision_mask: i64,
    /// The friction and bounce of the floor and the walls.
    #[export]
    physics_material: Option<Gd<PhysicsMaterial>>,

    /// Makes navigation regions: for the floor, and for each door one that is on while it is open.
    #[export_group(name = "Navigation")]
    #[export]
    #[init(val = true)]
    navigation_enabled: bool,
    /// How far paths keep from walls and shut doors.
    #[export(range = (0.0, 4.0, 0.01, or_greater, suffix = "m"))]
    #[init(val = 0.5)]
    agent_radius: f64,
    /// The navigation layers of the regions.
    #[export(flags_3d_navigation)]
    #[init(val = 1)]
    navigation_layers: i64,

    /// Placed on the floor at the start. For a player with no code, use
    /// `res://addons/mazewright/defaults/3d/player.tscn`.
    #[export_group(name = "Scenes")]
    #[export]
    start_scene: Option<Gd<PackedScene>>,
    /// Placed on the floor at the exit. If it emits `reached(body)`, the builder emits `exit_reached`.
    #[export]
    exit_scene: Option<Gd<PackedScene>>,
    /// Placed on the floor at each key, and told `key_id`, `key_color` and `key_shape`.
    #[export]
    key_scene: Option<Gd<PackedScene>>,
    /// Placed on the floor in each door, and told its key, `door_span`, `level_facing` and
    /// `level_wall_height`.
    #[export]
    door_scene: Option<Gd<PackedScene>>,
    /// Scenes by kind of marker: `chest`, `mimic`, `enemy`, `column`, `fountain_blue`,
    /// `fountain_red` and your own.
    #[export]
    marker_scenes: MarkerScenes,
    /// Uses the addon's working 3D keys, switches, gates and exit where no scene is given. A hidden
    /// one is also put inside each scene of your own to do its work, so yours may be just a model.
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
    /// For a kept key that has the word "lever" in its name. Its `set_on(true)` is called when pulled.
    #[export]
    lever_scene: Option<Gd<PackedScene>>,
    /// For a one-way gate, which can be crossed along its `door_direction`.
    #[export]
    one_way_scene: Option<Gd<PackedScene>>,
    /// For a shortcut, which opens to whoever comes along its `door_direction`.
    #[export]
    shortcut_scene: Option<Gd<PackedScene>>,
    /// For a secret door, which should pass for a wall.
    #[export]
    secret_scene: Option<Gd<PackedScene>>,
    /// For a switch. It is told `switch_id` and `switch_color`, and its `set_on(on)` is called.
    #[export]
    switch_scene: Option<Gd<PackedScene>>,
    /// For a switch's gate, which is open while that switch is as `door_open_when` says.
    #[export]
    switch_gate_scene: Option<Gd<PackedScene>>,

    /// The tile size of the latest build.
    built_tile_size: f32,
    /// The width of its narrowest way, if it was built from a kit.
    built_narrowest: Option<f32>,
    /// Keeps the default materials and scenes loaded from one build to the next.
    loaded: (Option<mesh::Materials>, Scenes),
    driver: Driver,
    base: Base<Node3D>,
}

#[godot_api]
impl LevelBuilder3D {
    /// The level is complete, and physics and navigation queries see it. It can be awaited after
    /// `build()`.
    #[signal]
    fn built(level: Gd<GeneratedLevel>);

    /// What is drawn, physics and navigation agree with every `set_tile()` so far.
    #[signal]
    fn changed();

    /// A scene has been given its facts, such as `level_kind`, and added to the level.
    #[signal]
    fn placed(node: Gd<Node3D>);

    /// A body has reached the exit scene.
    #[signal]
    fn exit_reached(body: Option<Gd<Node3D>>);

    /// The editor's preview has been redrawn, with `level` or with nothing.
    #[signal]
    fn previewed(level: Option<Gd<GeneratedLevel>>);

    /// Replaces the last level by `level`, and emits `built`.
    ///
    /// A level of up to 16,384 tiles has all its nodes when this returns, and a larger one takes
    /// several frames. In a physics callback such as `body_entered`, the build waits for physics to
    /// end.
    #[func(gd_self)]
    fn build(this: Gd<Self>, level: Option<Gd<GeneratedLevel>>) {
        building::build(this, level, Purpose::Play);
    }

    /// Builds a new level from the child generator.
    #[func(gd_self)]
    fn rebuild(this: Gd<Self>) {
        building::rebuild(this);
    }

    /// Stops building, and removes all that the builder made but no other child.
    #[func(gd_self)]
    fn clear(this: Gd<Self>) {
        building::clear(this);
    }

    /// `level` as plain nodes outside the tree, made at once. The caller keeps or frees them.
    #[func(gd_self)]
    fn create_nodes(this: Gd<Self>, level: Option<Gd<GeneratedLevel>>) -> Option<Gd<Node3D>> {
        building::create_nodes(this, level).map(Gd::cast)
    }

    /// Whether the current level is complete.
    #[func]
    fn is_built(&self) -> bool {
        self.driver.is_built()
    }

    #[func]
    fn get_level(&mut self) -> Option<Gd<GeneratedLevel>> {
        building::before_reading(self);
        self.driver.level()
    }

    /// The child generator, or `null`.
    #[func]
    fn get_generator(&self) -> Option<Gd<Node>> {
        building::generator_of(&self.base())
    }

    /// A tile's width, the walls' height and a tile's depth. With a `kit`, they are the kit's.
    #[func]
    fn get_cell_size(&self) -> Vector3 {
        let own = [self.tile_size as f32, self.wall_height as f32];
        let of_kit = self.kit.as_ref().map(kit::dimensions);
        let [side, height] = of_kit.map_or(own, |size| [size.tile_size, size.wall_height]);
        Vector3::new(side, height, side)
    }

    /// The global position of the floor at a tile's centre.
    #[func]
    fn tile_to_world(&self, tile: Vector2i) -> Vector3 {
        self.world_transform()
            * on_floor((tile.to_vector2() + Vector2::splat(0.5)) * self.shown_tile_size())
    }

    /// The tile below or above a global position. It may lie outside the level.
    #[func]
    fn world_to_tile(&self, position: Vector3) -> Vector2i {
        let world_transform = self.world_transform();
        if !position.is_finite() || !world_transform.basis.determinant().is_normal() {
            return building::no_tile_at(position);
        }
        let local = world_transform.affine_inverse() * position / self.shown_tile_size();
        Vector2::new(local.x, local.z).floor().to_vector2i()
    }

    /// The placed nodes of one kind, such as `&"door"`, or of every kind.
    #[func]
    fn get_placed(&mut self, #[opt(default = "")] kind: StringName) -> Array<Gd<Node>> {
        building::before_reading(self);
        props::placed(self.driver.site(), &kind)
    }

    /// Opens or shuts `level.doors[index]` for navigation, and calls its scene's `set_open(open)`.
    #[func(gd_self)]
    fn set_door_open(mut this: Gd<Self>, index: i64, open: bool) {
        building::before_reading(&mut *this.bind_mut());
        let site = this.bind().driver.site().cloned();
        doors::set_open(site, index, open);
    }

    /// Whether agents can pass `level.doors[index]`.
    #[func]
    fn is_door_open(&self, index: i64) -> bool {
        doors::is_open(self.driver.site().cloned(), index)
    }

    /// Reads `area` of a grid map's lowest layer, y = 0, as the rows of a level file. Every item
    /// but `floor_item` is a wall.
    #[func]
    fn read_tiles(&self, map: Option<Gd<GridMap>>, area: Rect2i) -> PackedStringArray {
        reading::to_rows(map.map(|map| grid_map::read(&map, &self.floor_item)), area)
    }
}

building::methods::shared_methods!(LevelBuilder3D, __godot_LevelBuilder3D_Funcs);

#[godot_api]
impl INode3D for LevelBuilder3D {
    fn on_notification(&mut self, what: Node3DNotification) {
        building::on_notification(self, what.into());
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let has_map = self.mesh_library.is_some() && self.kit.is_none();
        let applies = match property.property_name.to_string().as_str() {
            "tile_size" | "wall_height" | "bevel" | "mesh_library" => self.kit.is_none(),
            "wall_item" | "floor_item" | "items_centered" => has_map,
            "floor_material" | "wall_material" | "wall_top_material" => {
                !has_map && self.kit.is_none()
            }
            "ground_materials" => !has_map && self.grounds_enabled,
            "collision_mask" | "physics_material" => self.collision_enabled,
            "agent_radius" | "navigation_layers" => self.navigation_enabled,
            _ => true,
        };
        if !applies {
            property.usage = PropertyUsageFlags::NO_EDITOR;
        }
    }

    fn on_set(&mut self, property: StringName, _value: Variant) -> bool {
        if property == "mesh_library" || property == "kit" || property.ends_with("_enabled") {
            crate::inspector::refresh_fields(self.to_gd().upcast());
        }
        false
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let mut warnings = building::setup_warnings(&self.base(), &self.driver);
        let generator = self.get_generator().filter(|_| self.navigation_enabled);
        let side = if self.kit.is_some() { self.shown_tile_size().into() } else { self.tile_size };
        warnings.extend(navigation::width_warning(generator, side, self.agent_radius));
        warnings.extend(grid_map::thin_wall_warning(self));
        warnings.iter().map(GString::from).collect()
    }
}

impl Builder for LevelBuilder3D {
    fn driver(&mut self) -> &mut Driver {
        &mut self.driver
    }

    fn is_automatic(&self, purpose: Purpose) -> bool {
        match purpose {
            Purpose::Preview => self.preview_enabled,
            Purpose::Play | Purpose::Bake => self.build_on_ready,
        }
    }

    fn new_root() -> Gd<Node> {
        Node3D::new_alloc().upcast()
    }

    fn agent_fit(&self) -> Fit {
        let narrowest = self.built_narrowest.filter(|_| self.driver.site().is_some());
        self.agent_fit_for(narrowest.unwrap_or_else(|| self.shown_tile_size()))
    }

    fn steps(&mut self, site: &Site) -> Vec<BuildStep> {
        let kit = self.kit.as_ref().map(|kit| Kit::new(kit, self, site));
        let size = kit.as_ref().map(Kit::dimensions).unwrap_or_else(|| Dimensions {
            tile_size: positive(site, "tile_size", self.tile_size),
            wall_height: positive(site, "wall_height", self.wall_height),
            bevel: site.length("bevel", self.bevel),
        });
        let narrowest = kit.as_ref().map(|kit| kit.walls().narrowest());
        if site.purpose != Purpose::Bake {
            self.built_tile_size = size.tile_size;
            self.built_narrowest = narrowest;
        }
        let side = self.mesh_chunk_size.clamp(1, 128) as i32;
        if i64::from(side) != self.mesh_chunk_size {
            site.warn(format!("mesh_chunk_size must be from 1 to 128. Using {side}."));
        }
        let mut steps = match (&kit, self.mesh_library.clone()) {
            (Some(kit), _) => kit.steps(site, side),
            (None, Some(library)) => grid_map::steps(self, site, size, side, library),
            (None, None) => {
                let materials = mesh::materials(self, site, |_| false);
                self.loaded.0 = Some(materials.clone());
                mesh::steps(site, size, side, materials)
            }
        };
        if site.purpose != Purpose::Preview && self.collision_enabled {
            steps.extend(collision::steps(self, site, size, kit.as_ref()));
        }
        if site.purpose != Purpose::Preview && self.navigation_enabled {
            let radius = site.length("agent_radius", self.agent_radius);
            let among = |kit: &Kit| kit.for_navigation(site, radius, Space::In3D.map_cell());
            let (thin, fitted_radius) = kit.as_ref().map(among).unzip();
            let settings = Settings {
                space: Space::In3D,
                tile_size: [size.tile_size; 2],
                slant: Transform2D::IDENTITY,
                agent_radius: fitted_radius.unwrap_or(radius),
                layers: self.navigation_layers,
            };
            steps.extend(navigation::steps_among(site, settings, thin));
            site.agent_fit.set(Some(self.agent_fit_for(narrowest.unwrap_or(size.tile_size))));
        }
        steps.extend(rooms::steps(site, size));
        let placing = self.placing(site, size, kit);
        self.loaded.1 = placing.scenes.clone();
        steps.extend(props::steps(self.to_gd(), site, placing));
        steps.extend(navigation::wait_for_server(site));
        steps
    }
}

impl LevelBuilder3D {
    /// Its global transform, even outside the tree, where the engine gives a 3D node none.
    fn world_transform(&self) -> Transform3D {
        if self.base().is_inside_tree() {
            return self.base().get_global_transform();
        }
        let parent = |node: &Gd<Node3D>| node.get_parent()?.try_cast().ok();
        let lineage = std::iter::successors(Some(self.to_gd().upcast::<Node3D>()), parent);
        lineage.fold(Transform3D::IDENTITY, |inner, node| node.get_transform() * inner)
    }

    fn agent_fit_for(&self, tile_size: f32) -> Fit {
        let scale = self.world_transform().basis.col_a().length();
        Fit { tile_side: tile_size * scale, agent_radius: self.agent_radius as f32 * scale }
    }

    fn shown_tile_size(&self) -> f32 {
        if self.driver.site().is_some() { self.built_tile_size } else { self.get_cell_size().x }
    }

    fn placing(&self, site: &Site, size: Dimensions, kit: Option<Kit>) -> Placing<Node3D> {
        let chosen = building::methods::chosen_scenes!(self);
        let defaults = self.use_default_scenes.then_some("3d/");
        let layer = self.collision_layer;
        Placing {
            scenes: Scenes::new(site, chosen, &self.marker_scenes, defaults),
            placeholder: || Marker3D::new_alloc().upcast(),
            position: Box::new(move |node, prop| {
                node.set_position(on_floor(prop.center * size.tile_size));
                let prop = prop.with("level_tile_size", Vector2::splat(size.tile_size));
                let prop = prop.with("level_wall_height", size.wall_height);
                let prop = match &kit {
                    Some(kit) => kit.fit(node, prop),
                    None => prop,
                };
                if prop.is_door() { prop.with("door_collision_layer", layer) } else { prop }
            }),
        }
    }
}

fn on_floor(point: Vector2) -> Vector3 {
    Vector3::new(point.x, 0.0, point.y)
}

/// A size that the user typed, or the default with a warning if no level could have it.
fn positive(site: &Site, name: &str, value: f64) -> f32 {
    if (0.001..=10_000.0).contains(&value) {
        return value as f32;
    }
    site.warn(format!("{name} must be from 0.001 to 10000, not {value}. Using {DEFAULT_SIZE}."));
    DEFAULT_SIZE as f32
}
