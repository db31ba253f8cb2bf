//! Hand-made rooms: scenes that the dungeon generators read, and the builders place.

mod door_spot;
mod furniture;
mod in_3d;
mod list;
mod painting;
pub mod placing;
mod template;

pub use door_spot::RoomDoorSpot;
pub use in_3d::{FloorPlan, MazewrightDoorSpot3D};
pub use list::{Templates, TypedTemplates};
pub use painting::{Painting, find, within};
pub use template::{RoomTemplate, is_3d};
