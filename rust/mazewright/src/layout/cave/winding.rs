//! Bends a tunnel from side to side, between the same two ends.

use super::Cave;
use super::carving::Flags;
use crate::Point;
use crate::random::Random;

/// The most steps that a tunnel takes without a step to the side.
const LONGEST_RUN: i32 = 3;
/// Tries at a tunnel that stays in the rock. Near a jagged skyline, one may not.
const TRIES: usize = 8;

/// The places of a tunnel that strays from `direct` and keeps to `allowed`.
pub(super) fn wind(
    cave: &Cave,
    direct: Vec<Point>,
    allowed: &Flags,
    random: &mut Random,
) -> Vec<Point> {
    let reach = 1 + (cave.winding * f64::from(5 + cave.common.corridor_width)) as i32;
    let is_allowed = |at: Point| allowed.get(at) == Some(1);
    let mut tunnels = (0..TRIES).map(|_| stray(&direct, reach, is_allowed, random));
    tunnels.find(|tunnel| tunnel.iter().all(|&at| is_allowed(at))).unwrap_or(direct)
}

/// How far a tunnel lies to one side of the direct way.
struct Swing {
    side: Point,
    offset: i32,
    target: i32,
    run: i32,
    /// Steps of the direct way still to come across `side`. By the last, the offset is 0 again.
    steps_left: i32,
}

fn stray(
    direct: &[Point],
    reach: i32,
    is_allowed: impl Fn(Point) -> bool,
    random: &mut Random,
) -> Vec<Point> {
    let steps = || direct.windows(2).map(|pair| pair[1] - pair[0]);
    let mut swings = [Point::RIGHT, Point::DOWN].map(|side| {
        let steps_left = steps().filter(|step| step.x.abs() == side.y).count() as i32;
        Swing { side, offset: 0, target: 0, run: 0, steps_left }
    });
    let mut at = direct[0];
    let mut tunnel = vec![at];
    for step in steps() {
        let swing = &mut swings[step.x.unsigned_abs() as usize];
        at = at + step;
        tunnel.push(at);
        swing.steps_left -= 1;
        swing.run += 1;
        if swing.offset == swing.target {
            let way = if swing.offset == 0 {
                2 * random.between(0, 1) - 1
            } else {
                -swing.offset.signum()
            };
            swing.target = way * random.between(1, reach);
        }
        if swing.run < LONGEST_RUN && swing.offset.abs() <= swing.steps_left && random.chance(0.4) {
            continue;
        }
        let onward = (swing.target - swing.offset).signum();
        let can_go = |way: &i32| {
            (swing.offset + way).abs() <= swing.steps_left && is_allowed(at + swing.side * *way)
        };
        let way = [onward, -onward].into_iter().find(can_go).unwrap_or(-swing.offset.signum());
        swing.offset += way;
        swing.run = 0;
        if way != onward {
            swing.target = swing.offset;
        }
        at = at + swing.side * way;
        tunnel.push(at);
    }
    tunnel
}
