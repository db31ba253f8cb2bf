//! What leaves the checkout: the addon's package and the exported games.

mod export;
mod licenses;
mod package;
mod templates;

pub use export::export;
pub use licenses::{check_licenses, write_licenses};
pub use package::package;
pub use templates::install_templates;
