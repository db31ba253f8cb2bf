//! The generator nodes, and the endless stream.

mod cave;
mod dungeon;
mod lock_key;
mod maze;
mod mission;
mod node;
mod painted;
mod running;
mod scripted;
mod stream;

pub use running::deliver_finished;
