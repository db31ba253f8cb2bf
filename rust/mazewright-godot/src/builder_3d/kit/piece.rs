use std::rc::Rc;

use godot::classes::{Mesh, MeshLibrary};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

use super::measure::{Form, measure};
use super::model::{Model, name_of};
use super::role::{Role, Words};
use crate::inspector::announce_change;

/// The weight that a variant gets whose name marks it as rare.
const RARE: f64 = 0.1;

/// One model of a `MazewrightKit`, and your corrections to what was measured from it.
///
/// A kit makes these from the models that it is given. `used_as` says what came of each.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct MazewrightKitPiece {
    /// A scene, a mesh or a mesh library. A scene with lights or scripts is placed as nodes, and any
    /// other is drawn in batches. Its own collision is not used.
    #[export]
    #[var(hint = RESOURCE_TYPE, hint_string = "PackedScene,Mesh,MeshLibrary")]
    model: Option<Gd<Resource>>,
    /// The name of the library's item, or the path of a node in a scene that holds a whole kit.
    #[export]
    item: GString,
    /// What it is for. Auto guesses that from its shape and its name.
    #[export]
    #[var(
        hint = ENUM,
        hint_string = "Auto,Unused,Floor,Ceiling,Wall,Half Wall,Corner,Junction,Crossing,End,Doorway,Pillar,Block,Decoration"
    )]
    role: i64,
    /// The role and size that it had when its kit was last used, or why it was left out.
    #[var(usage_flags = [EDITOR, READ_ONLY])]
    pub used_as: GString,
    /// How often it is chosen, against the other pieces of its role.
    #[export(range = (0.0, 2.0, 0.01, or_greater))]
    #[init(val = 1.0)]
    weight: f64,
    /// For a floor: the ground that it shows, such as `water`. It is then not used for plain floor.
    #[export]
    ground: GString,
    /// For a floor, a ceiling, a pillar or a block: turns each one by a random number of quarters.
    #[export]
    can_turn: bool,

    /// Turns it further, anticlockwise as seen from above.
    #[export_group(name = "Corrections")]
    #[export]
    #[var(hint = ENUM, hint_string = "0°:0,90°:90,180°:180,270°:270")]
    turn: i64,
    /// Moves it, in the model's units: X along its wall, Y up, and Z toward the floor in front of it.
    #[export]
    offset: Vector3,
    /// Its length, height and thickness, each in place of the measured one unless it is 0. Set the
    /// length if the model overhangs its tile.
    #[export]
    size: Vector3,
    /// For a doorway: the clear width and height, each in place of the measured one unless it is 0.
    #[export]
    opening: Vector2,

    /// The latest reading, and what it was made from.
    reading: Option<(VarArray, Reading)>,
    base: Base<Resource>,
}

type Reading = Result<(Rc<Model>, Form), String>;

/// A piece as it was measured and corrected.
#[derive(Clone)]
pub struct Entry {
    pub source: Option<Gd<MazewrightKitPiece>>,
    pub model: Rc<Model>,
    pub form: Form,
    pub name: String,
    /// The user chose its role.
    pub is_chosen: bool,
    pub weight: f32,
    pub ground: GString,
    pub can_turn: bool,
}

#[godot_api]
impl MazewrightKitPiece {
    /// Goes by the model's shape and name.
    #[constant]
    const ROLE_AUTO: i64 = Role::Auto as i64;
    /// Leaves it out.
    #[constant]
    const ROLE_UNUSED: i64 = Role::Unused as i64;
    /// A square of floor. A small one is repeated to fill a tile.
    #[constant]
    const ROLE_FLOOR: i64 = Role::Floor as i64;
    /// A square of ceiling.
    #[constant]
    const ROLE_CEILING: i64 = Role::Ceiling as i64;
    /// A straight wall, one tile long.
    #[constant]
    const ROLE_WALL: i64 = Role::Wall as i64;
    /// A straight wall, half a tile long.
    #[constant]
    const ROLE_HALF_WALL: i64 = Role::HalfWall as i64;
    /// Two walls of half a tile that meet at a right angle.
    #[constant]
    const ROLE_CORNER: i64 = Role::Corner as i64;
    /// Three walls of half a tile that meet as a T.
    #[constant]
    const ROLE_JUNCTION: i64 = Role::Junction as i64;
    /// Four walls of half a tile that meet.
    #[constant]
    const ROLE_CROSSING: i64 = Role::Crossing as i64;
    /// What finishes a wall that ends in the open.
    #[constant]
    const ROLE_END: i64 = Role::End as i64;
    /// A wall with an opening in its middle. A door that is a mesh of its own becomes the locks' door.
    #[constant]
    const ROLE_DOORWAY: i64 = Role::Doorway as i64;
    /// Stands where walls meet.
    #[constant]
    const ROLE_PILLAR: i64 = Role::Pillar as i64;
    /// Fills a whole tile of wall.
    #[constant]
    const ROLE_BLOCK: i64 = Role::Block as i64;
    /// Hangs on walls, as a torch or a banner does.
    #[constant]
    const ROLE_DECORATION: i64 = Role::Decoration as i64;
}

#[godot_api]
impl IResource for MazewrightKitPiece {
    fn on_set(&mut self, property: StringName, _value: Variant) -> bool {
        announce_change(self.to_gd().upcast(), property == "role" || property == "model");
        false
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let role = match &self.reading {
            Some((_, Ok((_, form)))) if self.role == 0 => form.role,
            _ => Role::from_number(self.role),
        };
        let is_mesh = self.model.as_ref().is_some_and(|model| model.is_class("Mesh"));
        let applies = match property.property_name.to_string().as_str() {
            "item" => !is_mesh,
            "ground" => role == Role::Floor,
            "can_turn" => [Role::Floor, Role::Ceiling, Role::Pillar, Role::Block].contains(&role),
            "opening" => role == Role::Doorway,
            "weight" | "turn" | "offset" | "size" => role != Role::Unused,
            _ => true,
        };
        if !applies {
            property.usage = PropertyUsageFlags::NO_EDITOR;
        }
    }
}

impl MazewrightKitPiece {
    /// A new piece, with the weight and ground that its name suggests.
    pub fn of(model: Gd<Resource>, item: GString) -> Gd<Self> {
        let mut this = Self::new_gd();
        let mut piece = this.bind_mut();
        (piece.model, piece.item) = (Some(model), item);
        let name = piece.name();
        let words = Words::of(&name);
        if words.are_rare() && (words.say(Role::Wall) || words.say(Role::Floor)) {
            (piece.weight, piece.can_turn) = (RARE, words.say(Role::Floor));
        }
        piece.ground = words
            .ground()
            .filter(|it| words.say(Role::Floor) || name == *it)
            .unwrap_or_default()
            .into();
        drop(piece);
        this.set_name(&name);
        this
    }

    pub fn name(&self) -> String {
        match &self.model {
            Some(model) if self.item.is_empty() => name_of(model),
            _ => self.item.get_file().to_string(),
        }
    }

    /// The error says why it is left out.
    pub fn measure(this: &mut Gd<Self>) -> Result<Entry, String> {
        let (model, mut form) = Self::read(this)?;
        let piece = this.bind();
        let own =
            |own: f32, measured: f32| if own > 0.0 && own.is_finite() { own } else { measured };
        let turn = Basis::from_axis_angle(Vector3::UP, (piece.turn as f32).to_radians());
        let offset = if piece.offset.is_finite() { piece.offset } else { Vector3::ZERO };
        form.pose = Transform3D::new(turn, offset) * form.pose;
        let (size, measured) = (piece.size, form.size);
        form.size =
            Vector3::new(own(size.x, measured.x), own(size.y, measured.y), own(size.z, measured.z));
        if form.role == Role::Doorway {
            let measured =
                form.opening.unwrap_or(Vector2::new(form.size.x / 2.0, form.size.y * 0.7));
            let opening = [own(piece.opening.x, measured.x), own(piece.opening.y, measured.y)];
            form.opening = Some(Vector2::from_array(opening));
        }
        let is_flat = matches!(form.role, Role::Floor | Role::Ceiling | Role::Decoration);
        let other = if matches!(form.role, Role::Floor | Role::Ceiling | Role::Block) {
            form.size.z
        } else {
            1.0
        };
        if form.size.x.min(other) < 1e-4 || !is_flat && form.size.y < 1e-4 {
            return Err("it is too flat for that role".into());
        }
        if piece.weight <= 0.0 || !(piece.weight as f32).is_finite() {
            return Err("its weight is 0".into());
        }
        Ok(Entry {
            source: Some(this.clone()),
            model,
            form,
            name: piece.name(),
            is_chosen: piece.role != 0,
            weight: piece.weight as f32,
            ground: piece.ground.strip_edges(),
            can_turn: piece.can_turn,
        })
    }

    /// Reading takes longer than a small build, so it is done again only for another model or role.
    fn read(this: &mut Gd<Self>) -> Reading {
        let (source, item, role, name) = {
            let piece = this.bind();
            (
                piece.model.clone().ok_or("it has no model")?,
                piece.item.clone(),
                piece.role,
                piece.name(),
            )
        };
        let key = varray![&source, &item, role, &version_of(&source)];
        if let Some((_, reading)) = this.bind().reading.as_ref().filter(|(known, _)| *known == key)
        {
            return reading.clone();
        }
        let reading = Model::read(&source, &item)
            .map_err(|reason| format!("it {reason}"))
            .and_then(|model| {
                let form = measure(&model, &Words::of(&name), Role::from_number(role))?;
                Ok((Rc::new(model), form))
            });
        this.bind_mut().reading = Some((key, reading.clone()));
        reading
    }
}

/// Something that differs once the resource has been edited or imported again.
fn version_of(source: &Gd<Resource>) -> Variant {
    let of_mesh = |mesh: Gd<Mesh>| varray![&mesh, mesh.get_aabb()].to_variant();
    if let Ok(scene) = source.clone().try_cast::<PackedScene>() {
        return scene.get_state().to_variant();
    }
    let Ok(library) = source.clone().try_cast::<MeshLibrary>() else {
        return source.clone().try_cast().map(of_mesh).unwrap_or_default();
    };
    let of_item = |id| {
        let mesh = library.get_item_mesh(id).map(of_mesh).unwrap_or_default();
        varray![&mesh, &library.get_item_name(id), library.get_item_mesh_transform(id)].to_variant()
    };
    library.get_item_list().to_vec().into_iter().map(of_item).collect::<VarArray>().to_variant()
}
