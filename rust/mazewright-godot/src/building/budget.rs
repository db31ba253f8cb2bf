//! The time in each frame that all builders share. They take turns, one piece of work each.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

use godot::classes::Engine;
use godot::prelude::*;

/// No further piece starts once a frame's work has taken this long.
const FRAME_BUDGET: Duration = Duration::from_millis(3);

/// Does one piece of a builder's work, or says that there is none to do now.
type Work = fn(InstanceId) -> bool;

thread_local! {
    /// It lasts from frame to frame, so whoever got no turn in one comes first in the next.
    static QUEUE: RefCell<VecDeque<(InstanceId, Work)>> = RefCell::default();
    /// A frame's number, and how much of its budget is gone.
    static SPENT: Cell<(u64, Duration)> = Cell::default();
}

/// Queues `builder`, and works for all who are queued while this frame's budget lasts.
pub(super) fn share(builder: InstanceId, work: Work) {
    QUEUE.with_borrow_mut(|queue| {
        if queue.iter().all(|&(queued, _)| queued != builder) {
            queue.push_back((builder, work));
        }
    });
    let frame = Engine::singleton().get_process_frames();
    let (last_frame, spent) = SPENT.get();
    let before = if last_frame == frame { spent } else { Duration::ZERO };
    let started = Instant::now();
    while before + started.elapsed() < FRAME_BUDGET
        && let Some((builder, work)) = QUEUE.with_borrow_mut(VecDeque::pop_front)
    {
        if work(builder) {
            QUEUE.with_borrow_mut(|queue| queue.push_back((builder, work)));
        }
    }
    SPENT.set((frame, before + started.elapsed()));
}
