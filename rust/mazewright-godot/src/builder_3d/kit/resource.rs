use godot::meta::shape::GodotShape;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

use super::catalog::Catalog;
use super::model::items_of;
use super::piece::MazewrightKitPiece;
use super::role::Role;
use crate::inspector::announce_change;

/// The type of `pieces`. It takes an array of any type, so that `set_pieces` can turn models into
/// pieces.
pub struct PieceList(VarArray);

impl GodotConvert for PieceList {
    type Via = AnyArray;

    fn godot_shape() -> GodotShape {
        VarArray::godot_shape()
    }
}

impl Var for PieceList {
    type PubType = AnyArray;

    fn var_get(list: &Self) -> AnyArray {
        list.0.clone().upcast_any_array()
    }

    fn var_set(list: &mut Self, entries: AnyArray) {
        list.0 = entries.iter_shared().collect();
    }

    fn var_pub_get(list: &Self) -> AnyArray {
        Self::var_get(list)
    }

    fn var_pub_set(list: &mut Self, entries: AnyArray) {
        Self::var_set(list, entries);
    }
}

/// A set of modular 3D models, from which `LevelBuilder3D` puts a level together.
///
/// Drop scenes, meshes or a `MeshLibrary` on `pieces`. Each model's role, size, origin and turn are
/// measured, and a `MazewrightKitPiece` can correct them. A wall and a floor are enough.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct MazewrightKit {
    /// Its pieces. A scene, a mesh or a mesh library that is put here turns into pieces.
    #[var(
        set = set_pieces,
        usage_flags = [DEFAULT],
        hint = TYPE_STRING,
        hint_string = "24/17:MazewrightKitPiece,PackedScene,Mesh,MeshLibrary"
    )]
    #[init(val = PieceList(VarArray::new()))]
    pieces: PieceList,
    /// Where thin walls stand. Centred runs one wall through the middle of each tile of wall, which
    /// suits mazes. Lining runs walls along the edge of the floor, which suits dungeons, caves and
    /// one-sided walls. Blocks fills each tile of wall. Auto goes by the pieces and the level.
    #[export(enum = (Auto, Centred, Lining, Blocks))]
    pub wall_placement: i64,
    /// Where pillars stand: at every corner and junction, only at those that have no piece of their
    /// own, or nowhere.
    #[export]
    #[var(hint = ENUM, hint_string = "At Joints,At Bare Joints,Nowhere")]
    pub pillars: i64,
    /// Puts a doorway in each narrow entrance of a room. Gates always get one.
    #[export]
    #[init(val = true)]
    pub room_doorways: bool,
    /// If the doorway's model has a door in it, locks show that door in place of the default gate.
    #[export]
    #[init(val = true)]
    pub use_own_doors: bool,
    /// Roofs the level over, with the floor upside down if no piece is a ceiling. The editor's preview
    /// leaves it out, so that you can look in.
    #[export]
    pub ceiling_enabled: bool,
    /// The share of the walls' faces that get a decoration.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 0.12)]
    pub decoration_chance: f64,

    /// Enlarges every piece, for a kit that is not in metres.
    #[export_group(name = "Size")]
    #[export(range = (0.01, 8.0, 0.01, or_greater, or_less))]
    #[init(val = 1.0)]
    pub scale: f64,
    /// The width and depth of a tile, to which pieces are stretched. At 0 it is a wall's length.
    #[export(range = (0.0, 8.0, 0.01, or_greater, suffix = "m"))]
    pub tile_size: f64,
    /// The height to which walls are stretched. At 0 they keep their own.
    #[export(range = (0.0, 8.0, 0.01, or_greater, suffix = "m"))]
    pub wall_height: f64,
    /// How thick walls are to bodies and paths. At 0 it is as thick as they look.
    #[export(range = (0.0, 4.0, 0.01, or_greater, suffix = "m"))]
    pub wall_thickness: f64,

    /// The roles that its pieces had when it was last used.
    roles: Vec<Role>,
    base: Base<Resource>,
}

#[godot_api]
impl MazewrightKit {
    /// Centred for a level of thin walls, Lining for any other or for one-sided pieces, and Blocks
    /// for a kit that has no thin wall.
    #[constant]
    const PLACEMENT_AUTO: i64 = 0;
    /// One wall runs through the middle of each tile of wall.
    #[constant]
    const PLACEMENT_CENTRED: i64 = 1;
    /// Walls run along the edge of the floor, and face it.
    #[constant]
    const PLACEMENT_LINING: i64 = 2;
    /// A block fills each tile of wall.
    #[constant]
    const PLACEMENT_BLOCKS: i64 = 3;
    /// A pillar stands at every corner and junction.
    #[constant]
    const PILLARS_AT_JOINTS: i64 = 0;
    /// A pillar stands at each corner, junction and end that has no piece of its own.
    #[constant]
    const PILLARS_AT_BARE_JOINTS: i64 = 1;
    /// No pillar stands where walls meet.
    #[constant]
    const PILLARS_NOWHERE: i64 = 2;

    #[func]
    fn set_pieces(&mut self, entries: AnyArray) {
        let mut pieces = VarArray::new();
        for entry in entries.iter_shared() {
            match entry.try_to::<Gd<Resource>>() {
                Ok(model) if !model.is_class("MazewrightKitPiece") => {
                    let piece = |item| MazewrightKitPiece::of(model.clone(), item).to_variant();
                    pieces.extend(items_of(&model).into_iter().map(piece));
                }
                _ => pieces.push(&entry),
            }
        }
        let pass_on = self.base().callable("emit_changed");
        for mut piece in pieces.iter_shared().flat_map(|entry| entry.try_to::<Gd<Resource>>()) {
            if !piece.is_connected("changed", &pass_on) {
                piece.call("connect", vslice!["changed", pass_on]);
            }
        }
        self.pieces = PieceList(pieces);
    }

    /// Measures the pieces, which sets each one's `used_as`. It gives a tile's width, the walls'
    /// height and their thickness.
    #[func(gd_self)]
    fn measure(this: Gd<Self>) -> Vector3 {
        let catalog = Catalog::of(&this);
        Vector3::new(catalog.tile, catalog.height, catalog.thickness)
    }
}

#[godot_api]
impl IResource for MazewrightKit {
    fn on_set(&mut self, property: StringName, _value: Variant) -> bool {
        announce_change(self.to_gd().upcast(), property == "wall_placement");
        false
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let has = |role| self.roles.contains(&role);
        let is_thin = has(Role::Wall) && self.wall_placement != Self::PLACEMENT_BLOCKS;
        let applies = match property.property_name.to_string().as_str() {
            "wall_placement" => has(Role::Wall),
            "pillars" => is_thin && has(Role::Pillar),
            "room_doorways" | "use_own_doors" => has(Role::Doorway),
            "decoration_chance" => has(Role::Decoration),
            "wall_thickness" => is_thin,
            _ => true,
        };
        if !applies {
            property.usage = PropertyUsageFlags::NO_EDITOR;
        }
    }
}

impl MazewrightKit {
    /// With the empty entries left out. A model that a script has appended counts as its pieces.
    pub(super) fn piece_list(&mut self) -> Vec<Gd<MazewrightKitPiece>> {
        let is_model = |entry: Variant| {
            entry.try_to::<Gd<Resource>>().is_ok_and(|it| !it.is_class("MazewrightKitPiece"))
        };
        if self.pieces.0.iter_shared().any(is_model) {
            self.set_pieces(PieceList::var_get(&self.pieces));
        }
        self.pieces.0.iter_shared().flat_map(|entry| entry.try_to()).collect()
    }

    /// Shows the fields that apply to pieces of these roles.
    pub(super) fn note_roles(&mut self, roles: Vec<Role>) {
        if std::mem::replace(&mut self.roles, roles) != self.roles {
            self.base_mut().call_deferred("notify_property_list_changed", &[]);
        }
    }
}
