//! Cancelled work stops at once, at whatever stage it is.

use std::sync::atomic::{AtomicBool, Ordering};

use mazewright::{Cave, Dungeon, Error, Generator, Level, LockKey, Maze, cancel};

/// Whether `work`, when it is cancelled just as it begins, is left before its end.
fn is_left_early<T>(work: impl FnOnce() -> T) -> bool {
    let mut has_ended = false;
    let result = cancel::until(&AtomicBool::new(true), || {
        work();
        has_ended = true;
    });
    result == Err(Error::Cancelled) && !has_ended
}

#[test]
fn every_generator_stops() {
    let generators: [&dyn Generator; 4] =
        [&Maze::default(), &Dungeon::default(), &LockKey::default(), &Cave::default()];
    for generator in generators {
        assert!(is_left_early(|| generator.generate()));
        assert_eq!(generator.generate_until(&AtomicBool::new(true)), Err(Error::Cancelled));
        assert_eq!(generator.generate_until(&AtomicBool::new(false)), generator.generate());
    }
}

#[test]
fn questions_about_a_level_stop() {
    let level = Maze { width: 150, height: 150, locks: 3, ..Maze::default() }.generate().unwrap();
    let questions: [fn(&Level); 3] = [
        |level| drop(level.verify()),
        |level| drop(level.solution()),
        |level| _ = level.explorer_effort(),
    ];
    for question in questions {
        assert!(is_left_early(|| question(&level)));
    }
}

#[test]
fn a_billion_steps_of_a_walk_stop_within_one_draw() {
    let cave = Cave { walks: 1, walk_length: 1_000_000_000, ..Cave::default() };
    let (cancelled, mut steps) = (AtomicBool::new(false), 0);
    let visit = |_| {
        steps += 1;
        cancelled.store(steps >= 1000, Ordering::Relaxed);
    };
    assert_eq!(cancel::until(&cancelled, || cave.trace_walks(visit)), Err(Error::Cancelled));
    assert!((1000..=1032).contains(&steps), "{steps}");
}

#[test]
#[should_panic(expected = "a real fault")]
fn a_panic_is_not_taken_for_a_cancellation() {
    _ = cancel::until(&AtomicBool::new(true), || panic!("a real fault"));
}
