use mazewright::OpenLoops;

super::node::step_node! {
    /// Digs through walls to give a level loops, but never one that bypasses a gate.
    ///
    /// Make it a child of a generator. Its ways are as wide as the generator's corridors. It leaves
    /// the walls of hand-made rooms, and those that a marker has its back to.
    OpenLoopsStep(OpenLoops) {
        /// Which walls to open: those at the end of blind alleys, or thin ones between places that
        /// are a long walk apart. Mazes have many blind alleys; dungeons and caves have few.
        #[export]
        #[var(hint = ENUM, hint_string = "Dead Ends,Thin")]
        walls: i64,
        /// The share of the dead ends to open, as far as they can be.
        #[export(range = (0.0, 1.0, 0.01))]
        share: f64,
        /// How many thin walls to open. If a level has too few, the generator tries another.
        #[export(range = (0.0, 50.0, or_greater))]
        count: i64,
        /// Accepts a level with fewer than `count` such walls.
        #[export]
        allow_fewer: bool,
        /// The fewest steps that it must take to walk round a thin wall, for it to be opened.
        #[export(range = (0.0, 200.0, or_greater, suffix = "tiles"))]
        min_detour: i64,
        /// The thickest wall to open. 0 means 3 tiles, or the level's thinnest wall if that is
        /// thicker.
        #[export(range = (0.0, 16.0, or_greater, suffix = "tiles"))]
        max_thickness: i64,
        /// Another number opens other walls of the same level.
        #[export(range = (0.0, 100.0, or_greater))]
        variation: i64,
    }
    constants {
        /// For `walls`: those at the end of blind alleys.
        #[constant]
        const WALLS_DEAD_ENDS: i64 = 0;
        /// For `walls`: thin ones between places that are a long walk apart.
        #[constant]
        const WALLS_THIN: i64 = 1;
    }
}

impl Fields for OpenLoopsStep {
    fn hides(&self, name: &str) -> bool {
        match name {
            "share" => self.walls == Self::WALLS_THIN,
            "count" | "allow_fewer" | "min_detour" => self.walls != Self::WALLS_THIN,
            _ => false,
        }
    }
}
