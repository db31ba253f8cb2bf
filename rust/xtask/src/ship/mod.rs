//! What leaves the checkout: the addon's package and the exported games.

mod export;
mod licenses;
mod package;
mod templates;
mod web;

pub use export::export;
pub use licenses::{check_licenses, write_licenses};
pub use package::package;
pub use templates::{find as find_template, install_templates};
