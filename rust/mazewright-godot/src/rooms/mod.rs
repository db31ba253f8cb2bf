//! Hand-made rooms: scenes that the dungeon generators read. The 2D builder places them.

mod door_spot;
mod furniture;
mod list;
mod painting;
mod template;

pub use door_spot::RoomDoorSpot;
pub use list::{Templates, TypedTemplates};
pub use painting::{Painting, find, within};
pub use template::RoomTemplate;
