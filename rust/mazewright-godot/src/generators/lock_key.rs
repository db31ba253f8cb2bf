use mazewright::LockKey;

super::node::generator_node! {
    /// Makes rooms inside rooms, each behind a locked door, with the exit in a deepest one.
    ///
    /// Call `generate()`, or put it under a `LevelBuilder2D` or `LevelBuilder3D` to see the level.
    LockKeyGenerator(LockKey) {
        /// How deep rooms are nested inside the outermost one.
        #[export(range = (1.0, 5.0, or_greater))]
        depth: i64,
        /// Rooms directly inside each room that is not a deepest one.
        #[export(range = (1.0, 4.0, or_greater))]
        branching: i64,
        /// Tiles across a deepest room. Each side may be up to 2 more.
        #[export_group(name = "Rooms")]
        #[export(range = (3.0, 32.0, or_greater, suffix = "tiles"))]
        room_size: i64,
        /// Doors into each room. One key opens them all.
        #[export(range = (1.0, 4.0))]
        entrances: i64,
        /// Where a room's key may lie: in a room around it, or in any room that opens earlier.
        #[export(enum = (Ancestor, AnyEarlier))]
        key_placement: i64,
    }
    members {
        /// A room's key lies in one of the rooms around it.
        #[constant]
        const KEY_PLACEMENT_ANCESTOR: i64 = 0;
        /// A room's key lies in any room that opens earlier, so the player crosses between branches.
        #[constant]
        const KEY_PLACEMENT_ANY_EARLIER: i64 = 1;
    }
}
