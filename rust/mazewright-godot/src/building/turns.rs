//! Builders take turns within the frame's budget, one piece of work each.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Instant;

use godot::prelude::*;

use crate::frame_budget;

/// Does one piece of a builder's work, or says that there is none to do now.
type Work = fn(InstanceId) -> bool;

thread_local! {
    /// It lasts from frame to frame, so whoever got no turn in one comes first in the next.
    static QUEUE: RefCell<VecDeque<(InstanceId, Work)>> = RefCell::default();
}

/// Queues `builder`, and works for all who are queued while this frame's budget lasts.
pub(super) fn share(builder: InstanceId, work: Work) {
    QUEUE.with_borrow_mut(|queue| {
        if queue.iter().all(|&(queued, _)| queued != builder) {
            queue.push_back((builder, work));
        }
    });
    frame_budget::spend(|deadline| {
        while Instant::now() < deadline
            && let Some((builder, work)) = QUEUE.with_borrow_mut(VecDeque::pop_front)
        {
            if work(builder) {
                QUEUE.with_borrow_mut(|queue| queue.push_back((builder, work)));
            }
        }
    });
}
