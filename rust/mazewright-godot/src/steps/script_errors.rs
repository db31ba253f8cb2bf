//! Notices the errors of a script. The engine only logs them, and returns as if all were well.

use std::cell::RefCell;
use std::sync::{Mutex, PoisonError};

use godot::classes::logger::ErrorType;
use godot::classes::{ILogger, Logger, Os, ScriptBacktrace};
use godot::prelude::*;

/// The engine keeps the logger alive from its first use on.
static INSTALLED: Mutex<Option<InstanceId>> = Mutex::new(None);

thread_local! {
    /// The first error of each call that is under way on this thread, the innermost last.
    static ERRORS: RefCell<Vec<Option<String>>> = RefCell::default();
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = Logger)]
struct MazewrightErrorLogger;

#[godot_api]
impl ILogger for MazewrightErrorLogger {
    fn log_error(
        &mut self,
        _function: GString,
        file: GString,
        line: i32,
        code: GString,
        rationale: GString,
        _editor_notify: bool,
        error_type: i32,
        backtraces: Array<Gd<ScriptBacktrace>>,
    ) {
        let is_wanted = ERRORS.try_with(|errors| errors.borrow().last() == Some(&None));
        if is_wanted != Ok(true) || error_type == ErrorType::WARNING.ord() {
            return;
        }
        // An error in one of the engine's methods, or in ours, is of most use at the script's line.
        let in_script = backtraces.iter_shared().find(|trace| trace.get_frame_count() > 0);
        let place = match in_script {
            Some(trace) => format!(" ({}:{})", trace.get_frame_file(0), trace.get_frame_line(0)),
            None if error_type == ErrorType::SCRIPT.ord() => format!(" ({file}:{line})"),
            None => String::new(),
        };
        let message = if rationale.is_empty() { code } else { rationale };
        let error = format!("{}{place}", message.to_string().trim_end_matches('.'));
        ERRORS.with_borrow_mut(|errors| errors.last_mut().map(|first| first.replace(error)));
    }

    fn log_message(&mut self, _message: GString, _error: bool) {}
}

/// Runs `work`, and also returns the first error that it logs on this thread.
pub fn first_error_in<T>(work: impl FnOnce() -> T) -> (T, Option<String>) {
    INSTALLED.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(|| {
        // gdext panics if it first meets this class as the type of an array from the engine.
        ScriptBacktrace::class_id();
        let logger = MazewrightErrorLogger::new_gd();
        Os::singleton().add_logger(&logger);
        logger.instance_id()
    });
    ERRORS.with_borrow_mut(|errors| errors.push(None));
    let result = work();
    (result, ERRORS.with_borrow_mut(Vec::pop).flatten())
}

/// A logger that outlived the library would run unloaded code.
pub fn remove() {
    let installed = INSTALLED.lock().unwrap_or_else(PoisonError::into_inner).take();
    if let Some(logger) = installed.and_then(|id| Gd::<Logger>::try_from_instance_id(id).ok()) {
        Os::singleton().remove_logger(&logger);
    }
}
