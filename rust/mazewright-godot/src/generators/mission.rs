use mazewright::{Mission, MissionDungeon};

use crate::missions::MazewrightMission;
use crate::rooms::Templates;

super::node::generator_node! {
    /// Makes a dungeon that holds a mission exactly, and proves that no player can get stuck in it.
    ///
    /// Call `generate()`, or put it under a `LevelBuilder2D` or `LevelBuilder3D` to see the level.
    /// In the editor, the Mission panel shows its mission as a graph.
    MissionDungeonGenerator(MissionDungeon) {
        /// The rooms, links, gates and keys to lay out. If it is empty, the seed draws a random
        /// mission from the settings under Drawn Mission.
        #[export]
        mission: Option<Gd<MazewrightMission>>,
        /// The rooms of a drawn mission, from 4 to 200.
        #[export_group(name = "Drawn Mission")]
        #[export(range = (4.0, 200.0))]
        rooms in cycles: i64,
        /// How often the player sees a lock, goes the long way for its key, and drops back beside
        /// it. A drawn mission is made of such cycles, chosen by these weights. 0 turns one off.
        #[export(range = (0.0, 10.0, 0.1, or_greater))]
        lock_first_weight in cycles: f64,
        /// How often the player chooses a short, dangerous way or a long, safe one.
        #[export(range = (0.0, 10.0, 0.1, or_greater))]
        two_roads_weight in cycles: f64,
        /// How often the player sees the goal early through a gate, and comes round to it late.
        #[export(range = (0.0, 10.0, 0.1, or_greater))]
        glimpse_weight in cycles: f64,
        /// How often the player leaves one room by several loops, each of which gives a small key.
        #[export(range = (0.0, 10.0, 0.1, or_greater))]
        hub_weight in cycles: f64,
        /// How often the player throws a switch that opens the way on and shuts the way back.
        #[export(range = (0.0, 10.0, 0.1, or_greater))]
        flip_weight in cycles: f64,
        /// How often the player may find a hidden way to treasure, or past a hard stretch.
        #[export(range = (0.0, 10.0, 0.1, or_greater))]
        secret_weight in cycles: f64,
        /// The shortest side of a room. A room is also at least `corridor_width` + 2 across.
        #[export_group(name = "Rooms")]
        #[export(range = (3.0, 32.0, or_greater, suffix = "tiles"))]
        min_room_size: i64,
        /// The longest side of a room. One with more than four links, or many keys, may be longer.
        #[export(range = (3.0, 32.0, or_greater, suffix = "tiles"))]
        max_room_size: i64,
        /// The shapes that plain rooms take, from the `SHAPE_` flags of `RoomDungeonGenerator`. A
        /// room needs sides of `corridor_width` + 4 to be more than a rectangle.
        #[export(flags = (Rectangle, L, Cross, Round, Pillared, Cave))]
        room_shapes: i64,
        /// Rooms that are painted as scenes. One with tags stands in for rooms with those tags.
        #[export_group(name = "Hand-Made Rooms")]
        #[export]
        templates: Templates,
        /// How often a plain room is chosen, against the weights of `templates`. Plain rooms also
        /// stand in wherever no template is left or fits.
        #[export(range = (0.0, 10.0, 0.1, or_greater))]
        plain_room_weight: f64,
    }
    members {
        /// A copy of the mission that `generate()` lays out: `mission`, or else the one that the
        /// seed draws. With the copy as `mission`, the same seed gives the same level. Returns
        /// `null` and sets `last_error` if the settings allow none.
        #[func]
        fn draw_mission(&mut self) -> Option<Gd<MazewrightMission>> {
            let mission = self
                .settings()
                .and_then(|settings| settings.chosen_mission().map_err(|error| error.to_string()));
            self.run.last_error = mission.as_ref().err().map(GString::from).unwrap_or_default();
            mission.ok().as_ref().map(MazewrightMission::of)
        }
    }
    rules {
        fn hides(&self, name: &str) -> bool {
            let is_for_drawing = name == "rooms" || name.ends_with("_weight");
            self.mission.is_some() && is_for_drawing && name != "plain_room_weight"
        }
    }
}

impl Setting<Option<Gd<MazewrightMission>>> for Option<Mission> {
    /// This is called only for the default setting, which has no mission.
    fn to_property(&self) -> Option<Gd<MazewrightMission>> {
        None
    }

    fn from_property(mission: &Option<Gd<MazewrightMission>>) -> Result<Self, String> {
        mission.as_ref().map(|mission| mission.bind().read()).transpose()
    }
}
