use std::collections::VecDeque;

/// A piece of building that is short enough to share a frame with others.
pub enum BuildStep {
    Do(Box<dyn FnOnce()>),
    /// Asked once a frame until it gives the steps that come next. It runs none of the user's code.
    Await(Box<dyn FnMut() -> Option<Vec<BuildStep>>>),
}

impl BuildStep {
    pub fn new(work: impl FnOnce() + 'static) -> Self {
        Self::Do(Box::new(work))
    }

    /// Waits for `poll` to give something, and goes on with the steps that `then` makes of it.
    pub fn once_ready<T>(
        mut poll: impl FnMut() -> Option<T> + 'static,
        then: impl FnOnce(T) -> Vec<BuildStep> + 'static,
    ) -> Self {
        let mut then = Some(then);
        Self::Await(Box::new(move || poll().and_then(|value| Some(then.take()?(value)))))
    }

    /// Steps that can be listed only when their turn has come.
    pub fn later(steps: impl FnOnce() -> Vec<BuildStep> + 'static) -> Self {
        Self::once_ready(|| Some(()), |()| steps())
    }

    pub fn until(mut is_ready: impl FnMut() -> bool + 'static) -> Self {
        Self::Await(Box::new(move || is_ready().then(Vec::new)))
    }
}

/// The next work in the queue, or `None` if that is empty or must wait.
pub(super) fn next_work(queue: &mut VecDeque<BuildStep>) -> Option<Box<dyn FnOnce()>> {
    loop {
        match queue.pop_front()? {
            BuildStep::Do(work) => return Some(work),
            BuildStep::Await(mut poll) => {
                let Some(steps) = poll() else {
                    queue.push_front(BuildStep::Await(poll));
                    return None;
                };
                steps.into_iter().rev().for_each(|step| queue.push_front(step));
            }
        }
    }
}

/// Does steps that never wait, as those for `Purpose::Bake` don't.
pub(super) fn run_all(steps: Vec<BuildStep>) {
    let mut queue = steps.into();
    while let Some(work) = next_work(&mut queue) {
        work();
    }
}
