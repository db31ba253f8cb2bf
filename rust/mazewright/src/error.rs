/// Why a level could not be made or read. Its text is one line, fit to show to a user.
///
/// ```
/// use mazewright::{Error, Generator, Maze};
///
/// let error = Maze { width: 0, ..Maze::default() }.generate().unwrap_err();
/// assert!(matches!(error, Error::Setting { name: "width", .. }));
/// assert_eq!(error.to_string(), "width: must be at least 1, not 0");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A setting is out of range, or cannot be met together with the others.
    #[error("{name}: {reason}")]
    Setting {
        /// The setting to change.
        name: &'static str,
        /// What is wrong with it.
        reason: String,
    },
    /// A level or a mission cannot be read, or contradicts itself.
    #[error("{0}")]
    File(String),
    /// A step failed, or never left a sound level.
    #[error("{step}: {reason}")]
    Step {
        /// The step's name, or `layout` for a layout of the user's own.
        step: String,
        /// What went wrong.
        reason: String,
    },
    /// A change to a draft was refused, or a user's own step gave up.
    #[error("{0}")]
    Draft(String),
    /// The caller asked the generator to stop.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    pub(crate) fn setting(name: &'static str, reason: impl Into<String>) -> Self {
        Self::Setting { name, reason: reason.into() }
    }
}
