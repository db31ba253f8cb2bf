//! The stages that every layout shares: after its map is drawn, they add locks and markers. They
//! are built in, unlike the user's `steps`, which run after them.

mod chests;
pub(crate) mod furniture;
pub(crate) mod locks;
pub(crate) mod populate;
pub(crate) mod regions;
