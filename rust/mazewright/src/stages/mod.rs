//! What happens to every layout after it is drawn.

mod chests;
pub(crate) mod furniture;
pub(crate) mod locks;
pub(crate) mod populate;
pub(crate) mod regions;
