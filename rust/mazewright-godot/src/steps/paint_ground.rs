use mazewright::PaintGround;

super::node::step_node! {
    /// Paints patches, strips or whole rooms of a named ground, such as water, ice or lava.
    ///
    /// Make it a child of a generator. Builders draw the ground with the terrain or the item of
    /// that name, and `GeneratedLevel.get_ground()` says what lies on a tile. It leaves the ground
    /// of earlier steps as it is.
    PaintGroundStep(PaintGround) in places {
        /// The ground's name.
        #[export]
        ground: GString,
        /// Whether it is an obstacle. It then lies only where it cuts no way.
        #[export]
        blocks: bool,
        /// Whether the tiles of the start, the exit, keys, switches and doors stay plain.
        #[export]
        keep_clear: bool,
        /// Rounded pools, straight runs or whole rooms.
        #[export(enum = (Patches, Strips, Rooms))]
        shape: i64,
        /// The fewest tiles in a patch, or along a strip.
        #[export(range = (1.0, 100.0, or_greater, suffix = "tiles"))]
        min_size: i64,
        /// The most tiles in a patch, or along a strip.
        #[export(range = (1.0, 100.0, or_greater, suffix = "tiles"))]
        max_size: i64,
        /// Tiles across a strip.
        #[export(range = (1.0, 16.0, suffix = "tiles"))]
        strip_width: i64,
        /// Another number gives other places in the same level.
        #[export(range = (0.0, 100.0, or_greater))]
        variation: i64,
        /// Above 0, it replaces `count`: this share of the matching floor, or of the matching
        /// rooms, is painted, as far as it fits.
        #[export_group(name = "How Much")]
        #[export(range = (0.0, 1.0, 0.01))]
        coverage: f64,
        /// How many patches, strips or rooms. If they don't fit, the generator tries another level.
        #[export(range = (0.0, 50.0, or_greater))]
        count: i64,
        /// Accepts a level in which fewer than `count` fit.
        #[export]
        allow_fewer: bool,
    }
    constants {
        /// For `shape`: rounded pools.
        #[constant]
        const SHAPE_PATCHES: i64 = 0;
        /// For `shape`: straight runs, along a corridor rather than across it.
        #[constant]
        const SHAPE_STRIPS: i64 = 1;
        /// For `shape`: whole rooms. Blocking ground leaves paths through them.
        #[constant]
        const SHAPE_ROOMS: i64 = 2;
    }
}

impl Fields for PaintGroundStep {
    fn hides(&self, name: &str) -> bool {
        match name {
            "count" | "allow_fewer" => self.coverage > 0.0,
            "keep_clear" => self.blocks,
            "min_size" | "max_size" => self.shape == Self::SHAPE_ROOMS,
            "area" => self.shape == Self::SHAPE_ROOMS && self.area != Self::AREA_CORRIDORS,
            "strip_width" => self.shape != Self::SHAPE_STRIPS,
            _ => self.hides_place(name),
        }
    }
}
