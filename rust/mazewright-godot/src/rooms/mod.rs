//! Hand-made rooms: scenes that the dungeon generator reads and the 2D builder places.

mod door_spot;
mod facts;
mod furniture;
mod list;
mod painting;
mod placing;
mod pose;
mod template;

pub use list::{Templates, TypedTemplates};
pub use placing::steps;
pub use template::RoomTemplate;
