//! The four generator nodes, and the endless stream.

mod cave;
mod dungeon;
mod lock_key;
mod maze;
mod node;
mod running;
mod setting;
mod stream;

pub use running::deliver_finished;
