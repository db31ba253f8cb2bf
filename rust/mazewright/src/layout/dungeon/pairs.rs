//! Which rooms to join, as pairs of indices, in the order in which to try them.

use crate::{Point, Rect, Room, cancel};

pub(super) type Pair = (usize, usize);

/// Rooms that stand near each other, nearest first. Buckets of about one room each keep the
/// number of pairs in step with the number of rooms.
pub(super) fn nearby(rooms: &[Room], map: Rect) -> Vec<Pair> {
    let per_room = |tiles: i64| tiles / rooms.len() as i64;
    let side =
        per_room(map.area()).isqrt().max(per_room(map.width.max(map.height).into())) as i32 + 1;
    let buckets = Rect::new(0, 0, map.width / side + 1, map.height / side + 1);
    let index = |bucket: Point| (bucket.y * buckets.width + bucket.x) as usize;
    let mut members: Vec<Vec<usize>> = vec![Vec::new(); buckets.area() as usize];
    // Ties keep their order, as they would in a stable sort.
    let mut by_steps: Vec<Vec<[u32; 2]>> = Vec::new();
    for (room, center) in rooms.iter().map(|room| room.rect.center()).enumerate() {
        let bucket = Point::new(center.x / side, center.y / side);
        for near in Rect::around(bucket, 2).overlap(buckets).points() {
            for &other in &members[index(near)] {
                let steps = center.steps_to(rooms[other].rect.center()) as usize;
                by_steps.resize(by_steps.len().max(steps + 1), Vec::new());
                by_steps[steps].push([room as u32, other as u32]);
            }
        }
        members[index(bucket)].push(room);
    }
    let pairs = by_steps.into_iter().flatten().inspect(|_| cancel::check());
    pairs.map(|[room, other]| (room as usize, other as usize)).collect()
}

/// Each room with the one before it when they are sorted by `position`.
pub(super) fn sweep(rooms: &[Room], position: impl Fn(Point) -> i32) -> Vec<Pair> {
    let mut order: Vec<usize> = (0..rooms.len()).collect();
    cancel::sort_by_key(&mut order, |&room| position(rooms[room].rect.center()));
    order.windows(2).map(|pair| (pair[1], pair[0])).collect()
}
