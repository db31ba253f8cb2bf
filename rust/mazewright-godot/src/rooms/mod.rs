//! Hand-made rooms: scenes that the dungeon generators read, and the builders place.

mod deep;
mod door_spot;
mod furniture;
mod list;
mod painting;
pub mod placing;
mod template;

pub use deep::{FloorPlan, MazewrightDoorSpot3D};
pub use door_spot::RoomDoorSpot;
pub use list::{Templates, TypedTemplates};
pub use painting::{Painting, find, within};
pub use template::{RoomTemplate, is_3d};
