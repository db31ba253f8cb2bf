use godot::classes::base_material_3d::{ShadingMode, Transparency};
use godot::classes::node::InternalMode;
use godot::classes::{BoxMesh, Engine, IMarker3D, Marker3D, MeshInstance3D, StandardMaterial3D};
use godot::prelude::*;

use super::{FloorPlan, Poll};
use crate::rooms::door_spot::{BAD, GOOD, MISPLACED};
use crate::rooms::placing::way_out;

/// A place in the outer wall of a hand-made 3D room where a corridor may enter.
///
/// It is green where it works. A spot that no corridor uses stays wall. See `RoomTemplate`.
#[derive(GodotClass)]
#[class(init, tool, base = Marker3D)]
pub struct MazewrightDoorSpot3D {
    /// Marks its tile in the editor.
    frame: Option<Gd<MeshInstance3D>>,
    /// Where the frame is, and whether the spot works.
    shown: Option<(Transform3D, bool)>,
    poll: Poll,
    base: Base<Marker3D>,
}

#[godot_api]
impl IMarker3D for MazewrightDoorSpot3D {
    fn ready(&mut self) {
        self.base_mut().set_process(Engine::singleton().is_editor_hint());
    }

    fn process(&mut self, delta: f64) {
        if self.poll.is_due(delta) {
            self.show_tile();
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let warning = match self.locate() {
            Ok((_, true)) => None,
            Ok(_) => Some(MISPLACED.into()),
            Err(reason) => Some(format!("The room {reason}.")),
        };
        warning.iter().map(GString::from).collect()
    }
}

impl MazewrightDoorSpot3D {
    /// Where a unit cube marks its tile, in its own space, and whether a corridor can enter there.
    fn locate(&self) -> Result<(Transform3D, bool), &'static str> {
        let room = self.base().get_owner().and_then(|room| room.try_cast().ok());
        let plan = FloorPlan::of(&room.ok_or("needs a Node3D as its root")?)?;
        let spot = self.base().clone().upcast::<Node3D>();
        let (tile, place) = (plan.tile_of(spot.clone()), plan.place_of(spot));
        let middle = Vector3::new(tile.x as f32 + 0.5, 0.05, tile.y as f32 + 0.5);
        let frame = Transform3D::new(Basis::from_scale(Vector3::new(0.96, 0.1, 0.96)), middle);
        let to_spot = place.basis.determinant().is_normal().then(|| place.affine_inverse());
        let works = way_out(plan.bounds(), &plan.tiles(&"wall".into()), tile).is_some();
        Ok((to_spot.unwrap_or_default() * frame, works))
    }

    fn show_tile(&mut self) {
        let now = self.locate().ok();
        if std::mem::replace(&mut self.shown, now) == now {
            return;
        }
        crate::inspector::refresh_warnings(self.base().clone().upcast());
        self.frame.take().into_iter().for_each(|mut frame| frame.queue_free());
        let Some((place, works)) = now else { return };
        let mut frame = MeshInstance3D::new_alloc();
        frame.set_mesh(&tinted_cube(if works { GOOD } else { BAD }.with_alpha(0.7)));
        frame.set_transform(place);
        self.base_mut().add_child_ex(&frame).internal(InternalMode::BACK).done();
        self.frame = Some(frame);
    }
}

pub(super) fn tinted_cube(color: Color) -> Gd<BoxMesh> {
    let mut paint = StandardMaterial3D::new_gd();
    paint.set_shading_mode(ShadingMode::UNSHADED);
    paint.set_transparency(Transparency::ALPHA);
    paint.set_albedo(color);
    let mut cube = BoxMesh::new_gd();
    cube.set_material(&paint);
    cube
}
