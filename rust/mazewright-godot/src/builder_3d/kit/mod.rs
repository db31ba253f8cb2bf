//! Puts a level together from the pieces of a modular kit.
//!
//! `model` reads a piece and `measure` finds its pose; `catalog` fits all of them to one grid.
//! `walls` says where walls run, `assembly` which piece goes where, and `batches` makes the nodes.

mod assembly;
mod batches;
mod catalog;
mod geometry;
mod measure;
mod model;
mod piece;
mod resource;
mod role;
mod solids;
mod stand_ins;
mod walls;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use godot::prelude::*;
use mazewright::{Door, Gate, Point};

use self::assembly::{Assembly, Candidate};
use self::catalog::Catalog;
use self::measure::{Sides, toward};
use self::piece::Entry;
pub use self::resource::MazewrightKit;
use self::role::Role;
pub use self::walls::Walls;
use self::walls::{Frame, Pillars, Placement, Portal};
use super::faces::Dimensions;
use super::{LevelBuilder3D, on_floor};
use crate::building::navigation::ThinWalls;
use crate::building::prop::Prop;
use crate::building::{BuildStep, Purpose, Site};
use crate::reading::is_same_name;

/// A kit as it is used for one level.
#[derive(Clone)]
pub struct Kit {
    catalog: Rc<Catalog>,
    assembly: Arc<Assembly>,
    uses_own_doors: bool,
    pub has_ceiling: bool,
    /// Each door's first tile, its width in tiles and how it stands in its wall.
    doors: Rc<[(Point, usize, Portal)]>,
}

/// The tile size and wall height of a kit.
pub fn dimensions(kit: &Gd<MazewrightKit>) -> Dimensions {
    let catalog = Catalog::of(kit);
    Dimensions { tile_size: catalog.tile, wall_height: catalog.height, bevel: 0.0 }
}

impl Kit {
    pub fn new(resource: &Gd<MazewrightKit>, builder: &LevelBuilder3D, site: &Site) -> Self {
        let mut catalog = Catalog::of(resource);
        catalog.warnings.drain(..).for_each(|warning| site.warn(warning));
        let (kit, level) = (resource.bind(), &site.data.level);
        let placement = placement(&kit, &catalog, site);
        stand_ins::add(&mut catalog, builder, site, placement);
        let walls = Arc::new(new_walls(&kit, &catalog, site, placement));
        let choices = |is_wanted: &dyn Fn(&Entry) -> bool| -> Vec<Candidate> {
            let wanted = catalog.entries.iter().enumerate().filter(|(_, entry)| is_wanted(entry));
            let choice =
                |(entry, Entry { form, weight, can_turn, .. }): (usize, &Entry)| Candidate {
                    entry,
                    weight: *weight,
                    length: form.size.x,
                    sides: form.sides,
                    can_turn: *can_turn,
                };
            wanted.map(choice).collect()
        };
        let of_role = |role| choices(&|it| it.form.role == role && it.ground.is_empty());
        let of_ground =
            |name: String| choices(&|it| is_same_name(&it.ground, &GString::from(&name)));
        let is_ceiling_floor = catalog.main(Role::Ceiling).is_none();
        let ceilings = match catalog.main(Role::Floor) {
            _ if !kit.ceiling_enabled || site.purpose == Purpose::Preview => Vec::new(),
            Some(floor) if is_ceiling_floor => choices(&|it| std::ptr::eq(it, floor)),
            _ => of_role(Role::Ceiling),
        };
        let roles = catalog.entries.iter().map(|entry| entry.form.role);
        let hand_made = level.rooms.iter().filter(|room| room.template.is_some());
        let assembly = Assembly {
            walls,
            choices: roles.map(|role| (role, of_role(role))).collect::<BTreeMap<_, _>>(),
            grounds: site
                .ground_names(builder.grounds_enabled)
                .into_iter()
                .map(of_ground)
                .collect(),
            ceilings,
            is_ceiling_floor,
            decoration_chance: kit.decoration_chance as f32,
            bare: hand_made.map(|room| room.rect).collect(),
            seed: level.seed,
        };
        let door = |door: &Door| {
            let portal =
                Portal { along: walls::wall_of(level, door), is_secret: door.gate == Gate::Secret };
            (door.tiles.iter().min().copied().unwrap_or_default(), door.tiles.len(), portal)
        };
        // A bake records this, so that its walls keep their placement when it is edited.
        site.root.clone().set_meta("_mazewright_wall_placement", &(placement as i64).to_variant());
        Self {
            catalog: Rc::new(catalog),
            assembly: Arc::new(assembly),
            uses_own_doors: kit.use_own_doors,
            has_ceiling: kit.ceiling_enabled,
            doors: level.doors.iter().map(door).collect(),
        }
    }

    pub fn walls(&self) -> Arc<Walls> {
        self.assembly.walls.clone()
    }

    pub fn dimensions(&self) -> Dimensions {
        Dimensions { tile_size: self.catalog.tile, wall_height: self.catalog.height, bevel: 0.0 }
    }

    /// Draws the level. `chunk_side` is in tiles.
    pub fn steps(&self, site: &Site, chunk_side: i32) -> Vec<BuildStep> {
        let kit = self.clone();
        site.covers.offer(move |_, secret| {
            let (door, first) = (secret.door, secret.door.corner());
            let is_open = |step| walls::is_floor(&secret.survey, first + step);
            let is_along_x =
                door.width > 1 || door.height == 1 && is_open(Point::UP) && is_open(Point::DOWN);
            let along = if is_along_x { Point::RIGHT } else { Point::DOWN };
            let corner = on_floor(secret.corner * kit.catalog.tile);
            let meshes = |(entry, place): (usize, Transform3D)| {
                let entry = &kit.catalog.entries[entry];
                let mesh =
                    move |part| batches::new_mesh(entry, part, place.translated(corner)).upcast();
                entry.model.parts.iter().map(mesh)
            };
            kit.assembly
                .disguise(&secret.survey, door, along)
                .into_iter()
                .flat_map(meshes)
                .collect()
        });
        batches::steps(site, self.catalog.clone(), self.assembly.clone(), chunk_side)
    }

    /// The walls for navigation, and the radius to use: one that fits a corridor's tiles is made to
    /// fit between the kit's pieces too, so that paths never break off.
    pub fn for_navigation(&self, site: &Site, radius: f32, resolution: f32) -> (ThinWalls, f32) {
        let walls = self.walls();
        let (narrowest, fits_tile) = (walls.narrowest(), 2.0 * radius <= walls.tile);
        if 2.0 * radius > narrowest + 0.001 && (fits_tile || narrowest < walls.tile) {
            site.warn(format!(
                "The kit's narrowest way is {narrowest:.2} m wide, so agents will brush against it. \
                 Lower agent_radius, or raise the kit's scale."
            ));
        }
        let widest = ((narrowest - resolution.min(walls.tile / 4.0)) / 2.0).max(0.0);
        let gates =
            self.doors.iter().map(|&(first, count, portal)| walls.gate(first, count, portal));
        let (faces, gates) = (walls.faces(), gates.collect());
        let blocks = Box::new(move |survey: &_, area| walls.blocks(survey, area));
        (ThinWalls { faces, gates, blocks }, if fits_tile { radius.min(widest) } else { radius })
    }

    /// Tells a scene how much room the kit leaves it, and hands a default door the kit's own.
    pub fn fit(&self, node: &Gd<Node3D>, prop: Prop) -> Prop {
        let walls = self.walls();
        let door = prop.index.filter(|_| prop.is_door()).map(|index| self.doors[index]);
        let lining = if walls.placement == Placement::Lining { 2.0 * walls.half } else { 0.0 };
        let bare = Vector2::new(walls.tile - lining, walls.height);
        let opening = walls.frame.map_or(bare, |frame| frame.opening);
        let Some((_, count, portal)) = door else {
            let far =
                if walls.placement == Placement::Centred { walls.tile } else { walls.tile / 2.0 };
            return prop
                .with("level_doorway_size", opening)
                .with("level_wall_distance", far - walls.half);
        };
        if portal.is_secret {
            return prop.with(
                "door_opening",
                Vector3::new(walls.tile, walls.height, walls.gate_depth(true)),
            );
        }
        let mut depth = walls.gate_depth(false).min(0.36 * opening.x);
        let doorway = self.catalog.main(Role::Doorway).filter(|it| !it.form.leaf.0.is_empty());
        let look = node.get_node_or_null("Look").filter(|_| !node.get("door_rule").is_nil());
        if let Some((doorway, mut look)) = doorway.filter(|_| self.uses_own_doors).zip(look) {
            depth = doorway.form.leaf.1.max(0.05 * opening.x);
            for index in 0..count {
                let shift =
                    (index as f32 - (count - 1) as f32 / 2.0) * walls.tile - opening.x / 2.0;
                let basis = toward(portal.along);
                let mut hinge = Node3D::new_alloc();
                hinge.set_name(&format!("Leaf{index}"));
                hinge.set_transform(Transform3D::new(basis, basis.col_a() * shift));
                let place = Transform3D::IDENTITY.translated(Vector3::RIGHT * opening.x / 2.0);
                for &part in &doorway.form.leaf.0 {
                    let mesh = batches::new_mesh(doorway, &doorway.model.parts[part], place);
                    hinge.add_child_ex(&mesh).force_readable_name(true).done();
                }
                look.add_child(&hinge);
            }
        }
        let width = if count > 1 && walls.frame.is_none() { walls.tile } else { opening.x };
        prop.with("door_opening", Vector3::new(width, opening.y, depth))
    }
}

fn placement(kit: &MazewrightKit, catalog: &Catalog, site: &Site) -> Placement {
    let level = &site.data.level;
    // Hand-made rooms always get Lining, so that what a designer hangs on a wall meets that wall in
    // every level.
    let has_rooms = level.rooms.iter().any(|room| room.template.is_some());
    match kit.wall_placement {
        _ if catalog.main(Role::Wall).is_none() => Placement::Blocks,
        1 => Placement::Centred,
        2 => Placement::Lining,
        3 => Placement::Blocks,
        _ if catalog.is_one_sided() || has_rooms => Placement::Lining,
        _ if site.data.is_section() || walls::has_thin_walls(level) => Placement::Centred,
        _ => Placement::Lining,
    }
}

fn new_walls(kit: &MazewrightKit, catalog: &Catalog, site: &Site, placement: Placement) -> Walls {
    let is_thin = placement != Placement::Blocks;
    let form = |role| catalog.main(role).map(|entry| &entry.form);
    // A centred corner is seen from both sides.
    let has_corner = |seen| {
        let serves =
            |sides| sides == Sides::Both || sides == seen && placement == Placement::Lining;
        catalog.entries.iter().any(|it| it.form.role == Role::Corner && serves(it.form.sides))
    };
    let frame = form(Role::Doorway).and_then(|form| {
        let opening = form.opening?.coord_min(Vector2::new(catalog.tile, catalog.height));
        Some(Frame { opening, thickness: form.size.z.min(catalog.tile) })
    });
    let pillars = [Pillars::AtJoints, Pillars::AtBareJoints].get(kit.pillars as usize).copied();
    let walls = Walls {
        placement,
        tile: catalog.tile,
        height: catalog.height,
        half: if is_thin { catalog.thickness / 2.0 } else { 0.0 },
        pillars: pillars.unwrap_or(Pillars::Nowhere),
        pillar: form(Role::Pillar).filter(|_| is_thin).map(|it| it.size.x.max(it.size.z) / 2.0),
        end: form(Role::End).map(|form| form.size.x),
        frame,
        joints: [
            has_corner(Sides::Front),
            has_corner(Sides::Back),
            form(Role::Junction).is_some(),
            form(Role::Crossing).is_some(),
        ],
        portals: walls::portals(&site.data.level, kit.room_doorways && frame.is_some()),
    };
    stand_ins::name_gaps(&walls, catalog, site);
    walls
}
