use godot::classes::notify::CanvasItemNotification;
use godot::classes::{Engine, IMarker2D, Marker2D};
use godot::prelude::*;

use super::painting::Painting;
use super::placing::way_out;
use crate::signal::Subscription;

pub(super) const GOOD: Color = Color::from_rgb(0.2, 0.85, 0.55);
pub(super) const BAD: Color = Color::from_rgb(1.0, 0.37, 0.37);
pub(super) const MISPLACED: &str =
    "Move this spot onto the room's outermost ring of tiles, with floor behind it.";

/// A place in the outer wall of a hand-made room where a corridor may enter.
///
/// A spot that no corridor uses stays wall. See `RoomTemplate`.
#[derive(GodotClass)]
#[class(init, tool, base = Marker2D)]
pub struct RoomDoorSpot {
    /// Connections to the layers' `changed`. Painting emits none, so the plugin redraws after that.
    layers: Vec<Subscription>,
    base: Base<Marker2D>,
}

#[godot_api]
impl IMarker2D for RoomDoorSpot {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        if !Engine::singleton().is_editor_hint() {
            return;
        }
        match what {
            CanvasItemNotification::ENTER_TREE => self.base_mut().set_notify_transform(true),
            CanvasItemNotification::TRANSFORM_CHANGED => refresh(self.base().clone()),
            CanvasItemNotification::DRAW => self.draw_tile(),
            CanvasItemNotification::EXIT_TREE => self.layers.clear(),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let warning = match self.locate() {
            Ok((painting, tile)) if is_doorway(&painting, tile) => None,
            Ok(_) => Some(MISPLACED.into()),
            Err(reason) => Some(format!("The room {reason}.")),
        };
        warning.iter().map(GString::from).collect()
    }
}

impl RoomDoorSpot {
    fn locate(&self) -> Result<(Painting, Vector2i), &'static str> {
        let room = self.base().get_owner().and_then(|room| room.try_cast().ok());
        let painting = Painting::of(&room.ok_or("needs a Node2D as its root")?)?;
        let tile = painting.tile_at(self.base().clone().upcast(), Vector2::ZERO);
        Ok((painting, tile))
    }

    /// Frames the tile that the spot stands for.
    fn draw_tile(&mut self) {
        let Ok((painting, tile)) = self.locate() else { return };
        let spot = self.base().clone();
        let watch = |layer| {
            let spot = spot.clone();
            Subscription::new(layer, "changed", move |_| refresh(spot.clone()))
        };
        self.layers = painting.layers.iter().map(watch).collect();
        let color = if is_doorway(&painting, tile) { GOOD } else { BAD };
        let frame = painting.outline_of_tile(spot.upcast(), tile);
        self.base_mut().draw_colored_polygon(&frame[..4].into(), color.with_alpha(0.5));
        self.base_mut().draw_polyline_ex(&frame.into(), color).width(1.0).done();
    }
}

fn refresh(mut spot: Gd<Marker2D>) {
    spot.queue_redraw();
    crate::inspector::refresh_warnings(spot.upcast());
}

/// A spot cannot know its templates, so it takes the walls' terrain to have the default name.
fn is_doorway(painting: &Painting, tile: Vector2i) -> bool {
    way_out(painting.bounds(), &painting.tiles(&"wall".into()), tile).is_some()
}
