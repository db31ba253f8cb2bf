use mazewright::Cave;

super::node::generator_node! {
    /// Makes caves by random walks, in an outline of rock or inside a mountain.
    ///
    /// Call `generate()`, or put it under a `LevelBuilder2D` or `LevelBuilder3D` to see the level.
    CaveGenerator(Cave) {
        /// Tiles across.
        #[export(range = (8.0, 256.0, or_greater, suffix = "tiles"))]
        width: i64,
        /// Tiles down.
        #[export(range = (8.0, 256.0, or_greater, suffix = "tiles"))]
        height: i64,
        /// Locked doors on the way to the exit. Each one's key lies off that way.
        #[export(range = (0.0, 12.0, or_greater))]
        locks: i64,
        /// Random walks, each from a random place. 0 chooses by the area.
        #[export_group(name = "Carving")]
        #[export(range = (0.0, 100.0, or_greater))]
        walks: i64,
        /// Steps in each walk. 0 chooses by the area and the number of walks.
        #[export(range = (0.0, 5000.0, or_greater))]
        walk_length: i64,
        /// Tiles of rock around the floor. Beyond them is void.
        #[export(range = (1.0, 32.0, suffix = "tiles"))]
        outline: i64,
        /// How far the clean-up looks around each rock. 0 turns it off.
        #[export(range = (0.0, 7.0, suffix = "tiles"))]
        cleanup_radius: i64,
        /// The clean-up removes rock with at least this many empty tiles within its radius.
        #[export(range = (1.0, 48.0, or_greater))]
        cleanup_threshold: i64,
        /// Separate pockets with fewer tiles than this are filled. The others are joined.
        #[export(range = (0.0, 200.0, or_greater, suffix = "tiles"))]
        min_pocket: i64,
        /// How far the tunnels between pockets wind from side to side. 0 takes the shortest way.
        #[export(range = (0.0, 1.0, 0.01))]
        winding: f64,
        /// Makes the rock a mountain seen from the side, with sky above it.
        #[export_group(name = "Rock")]
        #[export]
        mountain: bool,
        /// How jagged the mountain's skyline is.
        #[export(range = (0.0, 1.0, 0.01))]
        roughness: f64,
        /// The colours of the rock's layers from the top. See `GeneratedLevel.get_strata_color()`.
        #[export]
        strata_colors: PackedColorArray,
        /// Tiles in each layer. 0 spreads the layers over the height.
        #[export(range = (0.0, 64.0, or_greater, suffix = "tiles"))]
        strata_thickness: i64,
        /// How far each tile's brightness may stray from its layer's.
        #[export(range = (0.0, 1.0, 0.01))]
        color_jitter: f64,
    }
    shown_by mountain { roughness }
}
