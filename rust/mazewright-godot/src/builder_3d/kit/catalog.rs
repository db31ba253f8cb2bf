//! A kit's pieces, sorted by role and stretched to one grid.

use std::collections::BTreeMap;

use godot::prelude::*;

use super::measure::Sides;
use super::piece::{Entry, MazewrightKitPiece};
use super::resource::MazewrightKit;
use super::role::{Role, Words};

/// The tile size and wall height of a kit that says nothing of them.
const PLAIN_SIZE: f32 = 2.0;

pub struct Catalog {
    /// The pieces that are used. Their forms are in metres, and their poses include the stretch.
    pub entries: Vec<Entry>,
    pub tile: f32,
    pub height: f32,
    /// Of the thin walls, or 0.
    pub thickness: f32,
    /// What is wrong with the kit, whatever the level.
    pub warnings: Vec<String>,
}

/// The lengths of a kit in its models' units, and what they are multiplied by.
struct Scaling {
    tile: f32,
    height: f32,
    /// The side of most floors.
    floor: f32,
    stretch: Vector3,
}

impl Catalog {
    pub fn of(kit: &Gd<MazewrightKit>) -> Self {
        let mut warnings = Vec::new();
        let mut pieces = Vec::new();
        let list = kit.clone().bind_mut().piece_list();
        for mut piece in list {
            match MazewrightKitPiece::measure(&mut piece) {
                Ok(measured) => pieces.push(measured),
                Err(reason) => {
                    let is_meant = reason.contains("role is Unused") || reason.contains("weight");
                    if piece.get("role").booleanize() && !is_meant {
                        let name = piece.bind().name();
                        warnings.push(format!("The kit's piece \"{name}\" is left out: {reason}."));
                    }
                    piece.bind_mut().used_as = (&format!("Unused: {reason}")).into();
                }
            }
        }
        leave_out_strays(&mut pieces);
        let scaling = Scaling::of(&pieces, &kit.bind(), &mut warnings);
        pieces
            .retain_mut(|piece| scaling.fit(piece).map_err(|reason| reject(piece, reason)).is_ok());
        let mut catalog = Self {
            entries: pieces,
            tile: scaling.tile * scaling.stretch.x,
            height: scaling.height * scaling.stretch.y,
            thickness: 0.0,
            warnings,
        };
        catalog.even_out();
        let own = kit.bind().wall_thickness as f32;
        let measured = catalog.main(Role::Wall).map_or(0.0, |wall| wall.form.size.z);
        catalog.thickness = if own > 0.0 { own } else { measured }.min(0.8 * catalog.tile);
        catalog.entries.iter().for_each(report);
        kit.clone().bind_mut().note_roles(catalog.entries.iter().map(|it| it.form.role).collect());
        catalog
    }

    /// The piece of a role that has the most weight.
    pub fn main(&self, role: Role) -> Option<&Entry> {
        let fitting = self.entries.iter().filter(|it| it.form.role == role && it.ground.is_empty());
        fitting.rev().max_by(|one, other| one.weight.total_cmp(&other.weight))
    }

    /// Whether its walls are meant to be seen from one side only.
    pub fn is_one_sided(&self) -> bool {
        self.main(Role::Wall).is_some_and(|wall| wall.form.sides != Sides::Both)
    }

    /// Leaves out or stretches pieces that differ in size from the main one of their role, since
    /// collision uses one shape for all pieces of a role.
    fn even_out(&mut self) {
        let most = self.main(Role::Wall).map(|wall| 1.5 * wall.form.size.z + 0.15 * self.tile);
        self.entries.retain(|entry| {
            let is_straight =
                matches!(entry.form.role, Role::Wall | Role::HalfWall | Role::Doorway);
            let sticks_out =
                is_straight && !entry.is_chosen && most.is_some_and(|it| entry.form.size.z > it);
            if sticks_out {
                reject(entry, "it is much thicker than the walls");
            }
            !sticks_out
        });
        for role in [Role::End, Role::Pillar, Role::Doorway] {
            let Some(main) = self.main(role).map(|it| it.form.clone()) else { continue };
            self.entries.retain_mut(|entry| {
                let form = &entry.form;
                let is_alike = match (form.opening, main.opening) {
                    (Some(own), Some(main)) => (own - main).length() < 0.15 * main.x,
                    _ => (0.6..1.6).contains(&(form.size.x / main.size.x)),
                };
                let across = main.size.x / form.size.x;
                match role {
                    _ if form.role != role => {}
                    _ if !is_alike && !entry.is_chosen => {
                        reject(entry, "it differs too much from the first of its role");
                        return false;
                    }
                    Role::End => stretch(entry, Vector3::new(across, 1.0, 1.0)),
                    Role::Pillar => stretch(entry, Vector3::new(across, 1.0, across)),
                    _ => {}
                }
                true
            });
        }
    }
}

/// If a kit's walls or floors are named as such, leaves out the models whose names give no role.
/// They are probably props: a crate would otherwise pass for a block.
fn leave_out_strays(pieces: &mut Vec<Entry>) {
    let is_named = |piece: &Entry| {
        let words = Words::of(&piece.name);
        let role = piece.form.role;
        let is_level = matches!(role, Role::Floor | Role::Ceiling);
        piece.is_chosen
            || words.say(role)
            || !piece.ground.is_empty()
            || !is_level && words.say(Role::Wall)
    };
    let family = |piece: &Entry| match piece.form.role {
        Role::Floor | Role::Ceiling => Some(piece.ground.is_empty()),
        _ => None,
    };
    let is_main =
        |piece: &&Entry| matches!(piece.form.role, Role::Floor | Role::Wall | Role::Block);
    let named = pieces.iter().filter(is_main).filter(|piece| is_named(piece) && !piece.is_chosen);
    let named: Vec<_> = named.map(family).collect();
    let has = |role| pieces.iter().any(|it| it.form.role == role && is_named(it));
    let has_wall = has(Role::Wall);
    let is_whole = |role| {
        let is_plain = |words: Words| !words.are_partial() && !words.are_rare();
        pieces.iter().any(|it| {
            it.form.role == role && is_named(it) && (it.is_chosen || is_plain(Words::of(&it.name)))
        })
    };
    let is_of_blocks = is_whole(Role::Block) && !is_whole(Role::Wall);
    pieces.retain(|piece| {
        // A corner, junction or crossing is known by its shape alone, as no prop has such arms.
        let is_joint = matches!(piece.form.role, Role::Junction | Role::Crossing | Role::Corner);
        let is_stray = !is_named(piece) && !is_joint && named.contains(&family(piece))
            || has_wall && piece.form.role == Role::Block && !is_named(piece);
        let is_fence = is_of_blocks && piece.form.role == Role::Wall;
        if is_stray || is_fence {
            reject(
                piece,
                if is_stray {
                    "its name has no word for a role"
                } else {
                    "the kit's walls are blocks"
                },
            );
        }
        !is_stray && !is_fence
    });
}

impl Scaling {
    fn of(pieces: &[Entry], kit: &MazewrightKit, warnings: &mut Vec<String>) -> Self {
        let floor = commonest(pieces, Role::Floor).map(|size| size.x);
        let wall = commonest(pieces, Role::Wall).or(commonest(pieces, Role::Block));
        let mut tile = wall.map(|size| size.x).or(floor).unwrap_or(PLAIN_SIZE);
        // Walls often overlap their neighbours a little, and floors seldom do.
        let floors = floor.map(|floor| floor * (tile / floor).round());
        tile = floors.filter(|floors| (0.95..1.12).contains(&(tile / floors))).unwrap_or(tile);
        let height = wall.map_or(tile, |size| size.y);
        let mut setting = |name: &str, value: f64, default: f64| {
            if value != default && !(0.001..=10_000.0).contains(&value) {
                warnings
                    .push(format!("The kit's {name} must be from 0.001 to 10000, not {value}."));
                return None;
            }
            (value != default).then_some(value as f32)
        };
        let scale = setting("scale", kit.scale, 1.0).unwrap_or(1.0);
        let across = setting("tile_size", kit.tile_size, 0.0).map_or(scale, |own| own / tile);
        let up = setting("wall_height", kit.wall_height, 0.0).map_or(scale, |own| own / height);
        // The triangles come rounded to a tenth of a millimetre.
        let [tile, height] =
            [tile, height].map(|length| ((length * 1000.0).round() / 1000.0).max(0.001));
        Self {
            tile,
            height,
            floor: floor.unwrap_or(tile),
            stretch: Vector3::new(across, up, scale),
        }
    }

    /// The error says why the piece does not go with the others.
    fn fit(&self, piece: &mut Entry) -> Result<(), &'static str> {
        let Vector3 { x: length, y: height, z: depth } = piece.form.size;
        let share = length / self.tile;
        let role = &mut piece.form.role;
        let is_as_high = (0.75..1.35).contains(&(height / self.height));
        let is_free = !piece.is_chosen;
        if is_free && *role == Role::Wall && is_as_high && (0.4..0.6).contains(&share) {
            *role = Role::HalfWall;
        } else if is_free && !is_as_high && Words::of(&piece.name).say(Role::Decoration) {
            *role = Role::Decoration;
            let back = piece.model.triangles().flatten().map(|&it| (piece.form.pose * it).z);
            piece.form.pose.origin.z -= back.fold(f32::MAX, f32::min);
        }
        let Vector3 { x: across, y: up, z: scale } = self.stretch;
        let share = if *role == Role::HalfWall { 2.0 * share } else { share };
        // One that is a little too long is meant to overlap.
        let along = if (1.0..1.12).contains(&share) { across } else { across / share };
        let factors = match *role {
            Role::Decoration => Vector3::splat(scale),
            Role::Floor | Role::Ceiling => {
                let side = self.tile * across / (1.0 / share).round().clamp(1.0, 4.0);
                if is_free
                    && (length > 1.35 * self.tile.max(self.floor)
                        || piece.form.size.y > self.height / 2.0)
                {
                    return Err("it is too large for a tile");
                }
                Vector3::new(side / length, scale, side / depth)
            }
            Role::Pillar if !is_free || height > 0.6 * self.height => {
                // A thicker one would narrow a corridor too much.
                let width = scale.min(0.45 * self.tile * across / length.max(depth));
                let is_kept = !is_free || (0.97..1.35).contains(&(height / self.height));
                Vector3::new(width, if is_kept { up } else { up * self.height / height }, width)
            }
            _ if is_free && !is_as_high => return Err("it is not as high as the walls"),
            Role::End => Vector3::new(across / share.max(1.0), up, scale),
            _ if is_free && !(0.75..1.35).contains(&share) => {
                return Err("it is not as long as the walls");
            }
            Role::Block => Vector3::new(across / share, up, self.tile * across / depth),
            Role::Corner | Role::Junction | Role::Crossing => Vector3::new(along, up, along),
            _ => Vector3::new(along, up, scale),
        };
        if piece.form.role == Role::Decoration && piece.form.size.y < 0.45 * self.height {
            // It was not modelled at the height at which it hangs.
            let top = piece.form.size.y * scale;
            piece.form.pose.origin.y += (0.66 * self.height * up - top) / scale;
        }
        stretch(piece, factors);
        Ok(())
    }
}

/// The size of those of a role whose length has the most weight, or of the longest among equals.
fn commonest(pieces: &[Entry], role: Role) -> Option<Vector3> {
    let mut sizes = BTreeMap::<_, (f32, Vector3)>::new();
    for piece in pieces.iter().filter(|piece| piece.form.role == role) {
        let size = piece.form.size;
        let class = [size.x, size.y].map(|length| (8.0 * length.max(0.001).ln()).round() as i32);
        let is_part = Words::of(&piece.name).are_partial();
        sizes.entry(class).or_insert((0.0, size)).0 += if is_part { 0.001 } else { piece.weight };
    }
    sizes.into_values().max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, size)| size)
}

fn stretch(piece: &mut Entry, factors: Vector3) {
    let form = &mut piece.form;
    form.pose = form.pose.scaled(factors);
    form.size *= factors;
    form.leaf.1 *= factors.z;
    form.opening = form.opening.map(|opening| opening * Vector2::new(factors.x, factors.y));
}

fn note(piece: &Entry, text: String) {
    if let Some(mut source) = piece.source.clone() {
        source.bind_mut().used_as = GString::from(&text);
    }
}

fn reject(piece: &Entry, reason: &str) {
    note(piece, format!("Unused: {reason}"));
}

fn report(entry: &Entry) {
    let [x, y, z] = entry.form.size.to_array().map(|length| (length * 100.0).round() / 100.0);
    let role = GString::from(entry.form.role.name()).capitalize();
    let size = match entry.form.role {
        Role::Floor | Role::Ceiling => format!("{x} × {z}"),
        _ => format!("{x} × {y} × {z}"),
    };
    let sides = if entry.form.sides == Sides::Both { "" } else { ", one-sided" };
    note(entry, format!("{role}: {size} m{sides}"));
}
