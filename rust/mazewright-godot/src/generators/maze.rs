use mazewright::Maze;

super::node::generator_node! {
    /// Makes perfect mazes, with one way between any two places, by Eller's algorithm.
    ///
    /// The start is at the bottom left and the exit at the top right. Call `generate()`, or put it
    /// under a `LevelBuilder2D` or `LevelBuilder3D` to see the level.
    EllerMazeGenerator(Maze) {
        /// Tiles across a wall.
        #[export(range = (1.0, 16.0))]
        wall_width: i64,
        /// Cells across. A cell is a square of `corridor_width` tiles, with walls between cells.
        #[export(range = (1.0, 100.0, or_greater, suffix = "cells"))]
        width: i64,
        /// Cells down.
        #[export(range = (1.0, 100.0, or_greater, suffix = "cells"))]
        height: i64,
        /// Locked doors on the way to the exit. Each one's key lies off that way.
        #[export(range = (0.0, 12.0, or_greater))]
        locks: i64,
        /// The chance that a cell joins its right neighbour. Higher gives longer horizontal
        /// corridors.
        #[export_group(name = "Corridors")]
        #[export(range = (0.0, 1.0, 0.01))]
        sideways_chance: f64,
        /// The chance that a cell opens downward when it need not. Higher gives longer vertical
        /// corridors.
        #[export(range = (0.0, 1.0, 0.01))]
        downward_chance: f64,
    }
}
