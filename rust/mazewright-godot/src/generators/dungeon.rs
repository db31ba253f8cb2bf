use mazewright::Dungeon;

use crate::rooms::Templates;

super::node::generator_node! {
    /// Makes rooms joined by corridors, with a locked exit whose key lies in one of the chests.
    ///
    /// Call `generate()`, or put it under a `LevelBuilder2D` or `LevelBuilder3D` to see the level.
    RoomDungeonGenerator(Dungeon) {
        /// Tiles across.
        #[export(range = (10.0, 200.0, or_greater, suffix = "tiles"))]
        width: i64,
        /// Tiles down.
        #[export(range = (10.0, 200.0, or_greater, suffix = "tiles"))]
        height: i64,
        /// Locked doors on the way to the exit. Each one's key lies off that way.
        #[export(range = (0.0, 12.0, or_greater))]
        locks: i64,
        /// The fewest rooms.
        #[export_group(name = "Rooms")]
        #[export(range = (1.0, 100.0, or_greater))]
        min_rooms: i64,
        /// The most rooms.
        #[export(range = (1.0, 100.0, or_greater))]
        max_rooms: i64,
        /// The shortest side of a room. No room is narrower than a corridor.
        #[export(range = (3.0, 32.0, or_greater, suffix = "tiles"))]
        min_room_size: i64,
        /// The longest side of a room.
        #[export(range = (3.0, 32.0, or_greater, suffix = "tiles"))]
        max_room_size: i64,
        /// The fewest tiles between two rooms.
        #[export(range = (2.0, 16.0, or_greater, suffix = "tiles"))]
        room_spacing: i64,
        /// The shapes that plain rooms take. A room needs sides of `corridor_width` + 4 to be more
        /// than a rectangle, and shapes look best from 7 tiles up.
        #[export(flags = (Rectangle, L, Cross, Round, Pillared, Cave))]
        room_shapes: i64,
        /// The order in which rooms are joined: the nearest pairs first, or in a sweep from left to
        /// right or from top to bottom.
        #[export_group(name = "Corridors")]
        #[export(enum = (Nearest, Horizontal, Vertical))]
        connection: i64,
        /// The chance of an extra corridor between two nearby rooms. No such corridor bypasses a
        /// locked door.
        #[export(range = (0.0, 1.0, 0.01))]
        loop_chance: f64,
        /// Removes slivers of wall that are one tile thin.
        #[export]
        smoothing: bool,
        /// Rooms that are painted as scenes, to use beside the plain ones.
        #[export_group(name = "Hand-Made Rooms")]
        #[export]
        templates: Templates,
        /// How often a plain room is chosen, against the weights of `templates`. Plain rooms also
        /// stand in wherever no template is left or fits.
        #[export(range = (0.0, 10.0, 0.1, or_greater))]
        plain_room_weight: f64,
    }
    members {
        /// Joins the nearest pairs of rooms first, which gives short corridors.
        #[constant]
        const CONNECTION_NEAREST: i64 = 0;
        /// Joins each room to the one before it, from left to right.
        #[constant]
        const CONNECTION_HORIZONTAL: i64 = 1;
        /// Joins each room to the one before it, from top to bottom.
        #[constant]
        const CONNECTION_VERTICAL: i64 = 2;
        /// A flag of `room_shapes`: a full rectangle.
        #[constant]
        const SHAPE_RECTANGLE: i64 = 1;
        /// A flag of `room_shapes`: without one corner.
        #[constant]
        const SHAPE_L: i64 = 2;
        /// A flag of `room_shapes`: without its four corners.
        #[constant]
        const SHAPE_CROSS: i64 = 4;
        /// A flag of `room_shapes`: a circle or an oval.
        #[constant]
        const SHAPE_ROUND: i64 = 8;
        /// A flag of `room_shapes`: a hall with pillars.
        #[constant]
        const SHAPE_PILLARED: i64 = 16;
        /// A flag of `room_shapes`: with ragged walls.
        #[constant]
        const SHAPE_CAVE: i64 = 32;
        /// A flag of `room_shapes`: every shape.
        #[constant]
        const SHAPE_ALL: i64 = 63;
    }
}
