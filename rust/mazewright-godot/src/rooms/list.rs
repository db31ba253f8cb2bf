//! A generator's list of hand-made rooms.

use godot::prelude::*;

use super::RoomTemplate;
use crate::list::List;

pub type TypedTemplates = Array<Option<Gd<RoomTemplate>>>;

/// The Inspector shows it typed. A script may give it any array, which is checked when it is read.
pub type Templates = List<Option<Gd<RoomTemplate>>>;

impl Templates {
    pub fn read(&self) -> Result<Vec<mazewright::RoomTemplate>, String> {
        let read = |(index, entry): (usize, Variant)| match entry.try_to() {
            Ok(Some(template)) => RoomTemplate::read(&template, index),
            Ok(None) => Err(format!("entry {index} is empty")),
            Err(_) => Err(format!("entry {index} is no RoomTemplate")),
        };
        self.variants().enumerate().map(read).collect()
    }

    /// Copies of a generator's templates as they are now, for a level to keep.
    pub fn snapshot(generator: &Node) -> TypedTemplates {
        let Ok(list) = generator.get("templates").try_to::<AnyArray>() else { return Array::new() };
        let copy =
            |entry: Variant| Some(entry.try_to::<Gd<RoomTemplate>>().ok()?.duplicate_resource());
        list.iter_shared().map(copy).collect()
    }
}
