//! `MazewrightMission`, with its rooms, links and problems, and its file.

mod file;
mod link;
mod problem;
mod room;

use std::cell::RefCell;

pub use file::{add_file_format, remove_file_format};
use godot::classes::Engine;
use godot::prelude::*;
use link::MazewrightMissionLink;
use mazewright::{Key, Link, Mission, MissionRoom, Switch};
use problem::MazewrightMissionProblem;
use room::MazewrightMissionRoom;

use crate::convert::color;
use crate::inspector::announce_change;
use crate::list::List;
use crate::reading::is_same_name;

/// The colour of a key or a switch that no room has.
const NOWHERE: Color = Color::from_rgb(0.6, 0.6, 0.6);

thread_local! {
    static PARSE_ERROR: RefCell<String> = RefCell::default();
}

/// What a dungeon is to hold: named rooms, the links between them, and their gates, keys and
/// switches. A `MissionDungeonGenerator` lays it out.
///
/// Draw it in the editor's Mission panel, or build it with `add_room()` and `add_link()`. It is
/// saved like any resource, or as a mission file: `load()` and `ResourceSaver` read and write
/// those whose names end in `.mission.json`. Names match in any letter case.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct MazewrightMission {
    /// The name of the room where the player begins.
    #[export]
    start: GString,
    /// The name of the room with the exit.
    #[export]
    exit: GString,
    /// The name of the key that the exit needs. Empty for an open exit.
    #[export]
    exit_key: GString,
    /// The names of the keys that a door spends. Any other key is kept.
    #[export]
    used_up: List<GString>,
    /// The rooms. The level has them in the same order.
    #[export]
    rooms: List<Option<Gd<MazewrightMissionRoom>>>,
    /// The ways between the rooms.
    #[export]
    links: List<Option<Gd<MazewrightMissionLink>>>,
    base: Base<Resource>,
}

#[godot_api]
impl MazewrightMission {
    /// Reads a mission file's text. Returns `null` if it has an unknown field, or names a room, key
    /// or switch that it lacks: see `get_parse_error()`. A mission that can be read may still be
    /// unsound: see `verify()`.
    #[func]
    fn from_json(text: GString) -> Option<Gd<Self>> {
        let mission = Mission::from_json(&text.to_string());
        PARSE_ERROR.set(mission.as_ref().err().map(ToString::to_string).unwrap_or_default());
        mission.ok().as_ref().map(Self::of)
    }

    /// Why the latest `from_json()` returned `null`, with the line. Empty after a success.
    #[func]
    fn get_parse_error() -> GString {
        PARSE_ERROR.with_borrow(|reason| reason.into())
    }

    /// The text of a mission file. It holds everything but the rooms' places in the graph editor.
    #[func]
    fn to_json(&self) -> GString {
        let mission =
            self.read().map_err(|reason| godot_error!("Cannot write a mission: {reason}"));
        mission.map(|mission| GString::from(&mission.to_json())).unwrap_or_default()
    }

    /// Every reason why the mission cannot be laid out or a player could get stuck, whatever they
    /// do. Empty if it is sound.
    #[func]
    fn verify(&self) -> Array<Gd<MazewrightMissionProblem>> {
        MazewrightMissionProblem::all_of(self.read())
    }

    /// Adds an empty room, and returns it so that it can be given tags, keys and switches.
    #[func]
    fn add_room(&mut self, name: GString) -> Gd<MazewrightMissionRoom> {
        let room = MazewrightMissionRoom::of(&MissionRoom::new(name.to_string()));
        self.rooms.add(&room);
        self.follow(room.clone().upcast());
        room
    }

    /// Adds an open way between two rooms, and returns it so that it can be given a gate.
    #[func]
    fn add_link(&mut self, from: GString, to: GString) -> Gd<MazewrightMissionLink> {
        let link = MazewrightMissionLink::of(&Link::new(from.to_string(), to.to_string(), None));
        self.links.add(&link);
        self.follow(link.clone().upcast());
        link
    }

    /// The room of this name, or `null`.
    #[func]
    fn get_room(&self, name: GString) -> Option<Gd<MazewrightMissionRoom>> {
        self.rooms.parts().find(|room| is_same_name(&room.bind().name, &name))
    }

    /// Renames a room, also in its links and as the start or the exit.
    #[func]
    fn rename_room(&mut self, name: GString, new_name: GString) {
        let Some(mut room) = self.room_or_error(&name) else { return };
        if self.get_room(new_name.clone()).is_some_and(|other| other != room) {
            return godot_error!("Another room is named \"{new_name}\".");
        }
        room.bind_mut().name = new_name.clone();
        for mut link in self.links.parts() {
            let link = &mut *link.bind_mut();
            replace([&mut link.from, &mut link.to], &name, &new_name);
        }
        replace([&mut self.start, &mut self.exit], &name, &new_name);
        announce_change(self.to_gd().upcast(), false);
    }

    /// Removes a room with its links. If it was the start or the exit, that is left empty.
    #[func]
    fn remove_room(&mut self, name: GString) {
        let Some(room) = self.room_or_error(&name) else { return };
        let touches = |link: &Gd<MazewrightMissionLink>| {
            is_same_name(&link.bind().from, &name) || is_same_name(&link.bind().to, &name)
        };
        self.links = self.links.parts().filter(|link| !touches(link)).map(Some).collect();
        self.rooms = self.rooms.parts().filter(|other| *other != room).map(Some).collect();
        replace([&mut self.start, &mut self.exit], &name, &GString::new());
        announce_change(self.to_gd().upcast(), false);
    }

    /// The names of the keys that rooms hold. A name's index is that key's id in the level.
    #[func]
    fn get_key_names(&self) -> PackedStringArray {
        self.names_in(|room| &room.keys)
    }

    /// The names of the rooms' switches. A name's index is that switch's id in the level.
    #[func]
    fn get_switch_names(&self) -> PackedStringArray {
        self.names_in(|room| &room.switches)
    }

    /// The colour that the key of this name has in the level. Grey if no room holds it.
    #[func]
    fn get_key_color(&self, name: GString) -> Color {
        color_among(&self.get_key_names(), &name, Key::color_of)
    }

    /// The colour that the switch of this name has in the level. Grey if no room has it.
    #[func]
    fn get_switch_color(&self, name: GString) -> Color {
        color_among(&self.get_switch_names(), &name, Switch::color_of)
    }
}

#[godot_api]
impl IResource for MazewrightMission {
    fn on_set(&mut self, _property: StringName, value: Variant) -> bool {
        if Engine::singleton().is_editor_hint() {
            announce_change(self.to_gd().upcast(), false);
            let list = value.try_to::<AnyArray>().into_iter();
            for entry in list.flat_map(|list| list.iter_shared().collect::<Vec<_>>()) {
                entry.try_to().into_iter().for_each(|part| self.follow(part));
            }
        }
        false
    }
}

impl MazewrightMission {
    pub fn of(mission: &Mission) -> Gd<Self> {
        let mut this = Self::new_gd();
        let rooms: Array<_> = mission.rooms.iter().map(MazewrightMissionRoom::of).collect();
        let links: Array<_> = mission.links.iter().map(MazewrightMissionLink::of).collect();
        // Through `set`, so that `on_set` connects the mission to each room's and link's `changed`.
        this.set("rooms", &rooms.to_variant());
        this.set("links", &links.to_variant());
        let mut fields = this.bind_mut();
        (fields.start, fields.exit) = (GString::from(&mission.start), GString::from(&mission.exit));
        fields.exit_key = mission.exit_key.as_ref().map(GString::from).unwrap_or_default();
        fields.used_up = List::of(&mission.used_up);
        drop(fields);
        this
    }

    /// The mission as plain data, whose names are not checked yet.
    pub fn read(&self) -> Result<Mission, String> {
        let rooms = self.rooms.entries().enumerate().map(|(index, room)| {
            Ok(room
                .ok_or(format!("rooms: entry {index} is no MazewrightMissionRoom"))?
                .bind()
                .read())
        });
        let links = self.links.entries().enumerate().map(|(index, link)| {
            let link = link.ok_or(format!("links: entry {index} is no MazewrightMissionLink"))?;
            link.bind().read().map_err(|reason| format!("links: {reason}"))
        });
        Ok(Mission {
            start: self.start.to_string(),
            exit: self.exit.to_string(),
            exit_key: Some(self.exit_key.to_string()).filter(|key| !key.trim().is_empty()),
            used_up: self.used_up.names(),
            rooms: rooms.collect::<Result<_, String>>()?,
            links: links.collect::<Result<_, _>>()?,
        })
    }

    /// In the editor, a change of `part` is from now on a change of the mission.
    fn follow(&mut self, part: Gd<Resource>) {
        let relay = Callable::from_object_method(&self.to_gd(), "emit_changed");
        announce_change(self.to_gd().upcast(), false);
        if Engine::singleton().is_editor_hint() && !part.is_connected("changed", &relay) {
            crate::signal::connect(&part, "changed", &relay);
        }
    }

    fn room_or_error(&self, name: &GString) -> Option<Gd<MazewrightMissionRoom>> {
        let room = self.get_room(name.clone());
        if room.is_none() {
            godot_error!("No room is named \"{name}\".");
        }
        room
    }

    fn names_in(&self, list: fn(&MazewrightMissionRoom) -> &List<GString>) -> PackedStringArray {
        let mut seen = std::collections::BTreeSet::new();
        let names = self.rooms.parts().flat_map(|room| list(&room.bind()).names());
        let first = names.filter(|name| seen.insert(name.trim().to_lowercase()));
        first.map(|name| GString::from(name.trim())).collect()
    }
}

fn replace(fields: [&mut GString; 2], name: &GString, new_name: &GString) {
    for field in fields.into_iter().filter(|field| is_same_name(field, name)) {
        *field = new_name.clone();
    }
}

fn color_among(
    names: &PackedStringArray,
    name: &GString,
    color_of: fn(u32) -> mazewright::Color,
) -> Color {
    let id = names.as_slice().iter().position(|other| is_same_name(other, name));
    id.map_or(NOWHERE, |id| color(color_of(id as u32)))
}
