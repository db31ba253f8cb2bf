//! The time in each frame that all builders and users' step scripts share, so that together they
//! cannot make a frame late.

use std::cell::Cell;
use std::time::{Duration, Instant};

use godot::classes::Engine;
use godot::obj::Singleton;

const FRAME_BUDGET: Duration = Duration::from_millis(3);

thread_local! {
    /// A frame's number, and how much of its budget is gone.
    static SPENT: Cell<(u64, Duration)> = Cell::default();
}

/// Runs `work` and charges its time to this frame. `work` is given the moment at which the budget
/// runs out, and should start nothing after that.
pub fn spend(work: impl FnOnce(Instant)) {
    let frame = Engine::singleton().get_process_frames();
    let (last_frame, spent) = SPENT.get();
    let before = if last_frame == frame { spent } else { Duration::ZERO };
    let started = Instant::now();
    work(started + FRAME_BUDGET.saturating_sub(before));
    SPENT.set((frame, before + started.elapsed()));
}
