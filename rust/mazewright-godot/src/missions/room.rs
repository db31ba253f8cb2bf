use godot::prelude::*;
use mazewright::MissionRoom;

use crate::convert::{point, vector};
use crate::inspector::announce_change;
use crate::list::List;

/// A room of a `MazewrightMission`. `MazewrightMission.add_room()` makes one.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct MazewrightMissionRoom {
    /// What links call it, in any letter case. `MazewrightMission.rename_room()` changes it in
    /// the links too.
    #[export]
    pub name: GString,
    /// What it is for. Tags choose hand-made rooms, and pass to the level's room.
    #[export]
    tags: List<GString>,
    /// The names of the keys that lie in it. A name may come more than once.
    #[export]
    pub keys: List<GString>,
    /// The names of the switches that stand in it. Switches with one name flip together.
    #[export]
    pub switches: List<GString>,
    /// Its width and height in tiles, or (0, 0) to leave that to the generator.
    #[export]
    size: Vector2i,
    /// How hard it is meant to be, from 0 to 1. It passes to the level's room.
    #[export(range = (0.0, 1.0, 0.01))]
    intensity: f64,
    /// Where the graph editor shows it. That has no effect on the level.
    #[var(usage_flags = [STORAGE])]
    #[init(val = Vector2::INF)]
    graph_position: Vector2,
    base: Base<Resource>,
}

#[godot_api]
impl IResource for MazewrightMissionRoom {
    fn on_set(&mut self, property: StringName, _value: Variant) -> bool {
        if property != "graph_position" {
            announce_change(self.to_gd().upcast(), false);
        }
        false
    }
}

impl MazewrightMissionRoom {
    pub fn of(room: &MissionRoom) -> Gd<Self> {
        Gd::from_init_fn(|base| Self {
            name: GString::from(&room.name),
            tags: List::of(&room.tags),
            keys: List::of(&room.keys),
            switches: List::of(&room.switches),
            size: room.size.map(vector).unwrap_or_default(),
            intensity: room.intensity,
            graph_position: Vector2::INF,
            base,
        })
    }

    pub fn read(&self) -> MissionRoom {
        MissionRoom {
            name: self.name.to_string(),
            tags: self.tags.names(),
            keys: self.keys.names(),
            switches: self.switches.names(),
            size: (self.size != Vector2i::ZERO).then(|| point(self.size)),
            intensity: self.intensity,
        }
    }
}
