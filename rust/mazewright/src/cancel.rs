//! Stops long work soon after another thread asks for that.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use mazewright::{Cave, Error, Generator, cancel};
//!
//! let level = Cave::default().generate()?;
//! let cancelled = AtomicBool::new(true);
//! assert_eq!(cancel::until(&cancelled, || level.metrics()), Err(Error::Cancelled));
//! # Ok::<(), Error>(())
//! ```
//!
//! The work is left by unwinding, so no function on the way needs a flag or a `Result`, and none
//! can hand on half an answer. Where panics abort, work runs to its end instead.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Error;

scoped_tls::scoped_thread_local!(static CANCELLED: AtomicBool);

/// A loop that does a few nanoseconds of work a turn may take this many between checks.
pub(crate) const TURNS: usize = 1 << 14;

/// Tells our own unwinding from a panic's.
struct Stop;

/// Runs `work` on this thread, and leaves it at its first [`check`] after `cancelled` is set.
/// Whatever `work` was changing may then be half changed.
pub fn until<T>(cancelled: &AtomicBool, work: impl FnOnce() -> T) -> Result<T, Error> {
    match catch_unwind(AssertUnwindSafe(|| CANCELLED.set(cancelled, work))) {
        Ok(result) if !cancelled.load(Ordering::Relaxed) => Ok(result),
        Err(panic) if !panic.is::<Stop>() => resume_unwind(panic),
        _ => Err(Error::Cancelled),
    }
}

/// Leaves the innermost [`until`] if its flag is set. Outside one it does nothing.
///
/// Making a [`Grid`](crate::Grid), going through a [`Rect`](crate::Rect)'s points and drawing
/// random numbers all call this. Any other loop that grows with the job must call it itself.
#[inline]
pub fn check() {
    let is_cancelled = || CANCELLED.with(|cancelled| cancelled.load(Ordering::Relaxed));
    if cfg!(panic = "unwind") && CANCELLED.is_set() && is_cancelled() {
        stop();
    }
}

/// [`check`] for a tight loop, which passes the number of its turn.
#[inline]
pub fn check_every(turn: usize) {
    if turn.is_multiple_of(TURNS) {
        check();
    }
}

/// A stable sort that can be cancelled.
pub(crate) fn sort_by_key<T: Copy, K: Ord + Copy>(items: &mut [T], key: impl Fn(&T) -> K) {
    let with_key = |item: &T| {
        check();
        (key(item), *item)
    };
    let mut keyed: Vec<(K, T)> = items.iter().map(with_key).collect();
    let mut turns = 0;
    keyed.sort_by(|one, other| {
        turns += 1;
        check_every(turns);
        one.0.cmp(&other.0)
    });
    for (turn, (item, (_, sorted))) in items.iter_mut().zip(keyed).enumerate() {
        check_every(turn);
        *item = sorted;
    }
}

/// Unlike `panic!`, this prints nothing.
#[cold]
fn stop() -> ! {
    resume_unwind(Box::new(Stop))
}
