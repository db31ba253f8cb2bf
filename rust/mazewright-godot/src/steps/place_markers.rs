use mazewright::PlaceMarkers;

use crate::level::MarkerData;

super::node::step_node! {
    /// Places markers of one kind, such as torches along walls or treasure in dead ends.
    ///
    /// Make it a child of a generator. Each marker gets a free tile that the player can reach, and
    /// a builder puts `scene` there.
    PlaceMarkersStep(PlaceMarkers) in places {
        /// What the markers are called in `GeneratedLevel.markers` and a builder's `marker_scenes`.
        #[export]
        kind: GString,
        /// What the walls around a marker must be like.
        #[export]
        #[var(hint = ENUM, hint_string = "Any,Walls,Corners,Dead Ends,Doorways,Open,Room Centers")]
        spot: i64,
        /// Whether they are obstacles to the proof, to paths and to navigation. They then stand
        /// only where they cut no way.
        #[export]
        solid: bool,
        /// Each marker's `data`, which its scene is given as `marker_data`. It may hold what JSON
        /// can.
        #[export]
        data: MarkerData,
        /// Another number gives other places in the same level.
        #[export(range = (0.0, 100.0, or_greater))]
        variation: i64,
        /// Above 0, it replaces `count`: this share of the matching tiles gets a marker, as far as
        /// they fit.
        #[export_group(name = "How Many")]
        #[export(range = (0.0, 1.0, 0.001))]
        density: f64,
        /// How many to place. If they don't fit, the generator tries another level.
        #[export(range = (0.0, 100.0, or_greater))]
        count: i64,
        /// Accepts a level in which fewer than `count` fit.
        #[export]
        allow_fewer: bool,
        /// Any two are at least this far apart, across or down.
        #[export(range = (1.0, 32.0, or_greater, suffix = "tiles"))]
        spacing: i64,
    }
    beside {
        /// What builders place for every marker of this `kind`, unless their `marker_scenes` has
        /// a scene for it.
        #[export]
        scene: Option<Gd<PackedScene>>,
    }
    constants {
        /// For `spot`: any floor.
        #[constant]
        const SPOT_ANY: i64 = 0;
        /// For `spot`: with its back to a wall.
        #[constant]
        const SPOT_WALLS: i64 = 1;
        /// For `spot`: where two walls meet.
        #[constant]
        const SPOT_CORNERS: i64 = 2;
        /// For `spot`: at the back of a blind alley, facing out.
        #[constant]
        const SPOT_DEAD_ENDS: i64 = 3;
        /// For `spot`: before a door, or where a way enters a room. That is outside the room, or
        /// inside if only rooms count.
        #[constant]
        const SPOT_DOORWAYS: i64 = 4;
        /// For `spot`: with floor on all eight sides.
        #[constant]
        const SPOT_OPEN: i64 = 5;
        /// For `spot`: the free tile nearest to the middle of a room.
        #[constant]
        const SPOT_ROOM_CENTERS: i64 = 6;
    }
}

impl PlaceMarkersStep {
    pub fn scene(&self) -> Option<Gd<PackedScene>> {
        self.scene.clone()
    }
}

impl Fields for PlaceMarkersStep {
    fn hides(&self, name: &str) -> bool {
        match name {
            "count" | "allow_fewer" => self.density > 0.0,
            _ => self.hides_place(name),
        }
    }
}
