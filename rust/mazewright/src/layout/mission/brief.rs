//! Chooses what the layout aims at: a size for each room, and a length for each corridor.

use std::collections::BTreeSet;

use super::MissionDungeon;
use super::graph::Graph;
use super::plan::Brief;
use super::wish::{Wish, side_for};
use crate::limits::{MAX_ROOM_SIDE, MAX_TILES};
use crate::random::Random;
use crate::{Error, Gate, GraphLink, Mission, MissionGraph, MissionRoom, Point};

/// Most neighbours share a wall or nearly do. A few passages between them break up the block.
const LENGTHS: [i32; 8] = [1, 1, 1, 2, 2, 3, 3, 4];

pub(super) fn brief(
    dungeon: &MissionDungeon,
    mission: &Mission,
    numbered: &MissionGraph,
    random: &mut Random,
) -> Brief {
    let (graph, things) = (Graph::of(numbered), numbered.things_by_room());
    let wish = |(index, room): (usize, &MissionRoom)| match room.size {
        Some(size) => Wish::Sized(size),
        None => free_wish(Sides::of(dungeon, &graph, index, things[index]), room, random),
    };
    let wishes = mission.rooms.iter().enumerate().map(wish).collect();
    // A secret door shows on neither side only if it is the whole of its corridor.
    let length = |link: &GraphLink| match link.gate {
        Some(Gate::Secret) => 1,
        _ => LENGTHS[random.below(LENGTHS.len())],
    };
    let lengths = numbered.links.iter().map(length).collect();
    Brief { graph, wishes, lengths, width: dungeon.common.corridor_width }
}

/// Refuses a `size` that cannot be, and returns about how many tiles the map will have.
pub(super) fn check(
    dungeon: &MissionDungeon,
    mission: &Mission,
    numbered: &MissionGraph,
) -> Result<i64, Error> {
    let (graph, things) = (Graph::of(numbered), numbered.things_by_room());
    let mut tiles = 0;
    for (index, room) in mission.rooms.iter().enumerate() {
        if let Some(size) = room.size {
            check_size(size, graph.ends[index].len(), things[index], dungeon.common.corridor_width)
                .map_err(|reason| {
                    let Point { x, y } = size;
                    let reason = format!("the size of {:?}, {x}×{y}, {reason}", room.name);
                    Error::setting("mission", reason)
                })?;
        }
        let most = Sides::of(dungeon, &graph, index, things[index]).most;
        let size = room.size.unwrap_or(Point::new(most, most));
        tiles += 2 * i64::from(size.x + 2) * i64::from(size.y + 2);
    }
    if tiles > MAX_TILES {
        let reason = format!("the rooms need about {tiles} tiles, past the limit of {MAX_TILES}");
        return Err(Error::setting("max_room_size", reason));
    }
    Ok(tiles)
}

fn check_size(size: Point, links: usize, things: usize, width: i32) -> Result<(), String> {
    if size.x.max(size.y) > MAX_ROOM_SIDE {
        return Err(format!("is past the limit of {MAX_ROOM_SIDE} on a side"));
    }
    let side = side_for(links.div_ceil(4), width);
    if !Wish::Sized(size).holds(links, width) {
        return Err(format!(
            "has too little wall for its {links} links at corridor_width {width}; {side}×{side} has enough"
        ));
    }
    if (size.x * size.y) < things as i32 {
        return Err(format!("has too little floor for the {things} things that stand in it"));
    }
    Ok(())
}

/// The sides that a room with no `size` can have.
struct Sides {
    least: i32,
    /// Long enough for its neighbours to stand side by side along it.
    roomy: i32,
    most: i32,
    /// What it may be stretched to, to reach its neighbours.
    stretched: i32,
}

impl Sides {
    fn of(dungeon: &MissionDungeon, graph: &Graph, room: usize, things: usize) -> Self {
        let (width, ends) = (dungeon.common.corridor_width, &graph.ends[room]);
        let smallest = dungeon.min_room_size.max(side_for(1, width));
        // Things stand in rows, with a free tile all round each.
        let rows = (0..).find(|rows| rows * rows >= things).unwrap_or(0) as i32;
        let least = smallest.max(2 * rows + 1);
        let neighbors: BTreeSet<usize> = ends.iter().map(|end| graph.room_of(end ^ 1)).collect();
        let beside = neighbors.len().saturating_sub(1) as i32 / 4;
        let for_doors = side_for(ends.len().div_ceil(4), width);
        let roomy = (beside * (smallest + 1) + side_for(1, width)).max(for_doors).max(least);
        // Up to two neighbours on a side can stick out past its corners instead.
        let needed = if beside > 1 { roomy } else { for_doors.max(least) };
        let most = dungeon.max_room_size.max(needed);
        let extra = neighbors.len().saturating_sub(4) as i32 * (smallest + 1);
        let stretched = (dungeon.max_room_size + extra).min(2 * most.max(32));
        Self { least, roomy: roomy.min(most), most, stretched }
    }
}

fn free_wish(
    Sides { least, roomy, most, stretched }: Sides,
    room: &MissionRoom,
    random: &mut Random,
) -> Wish {
    let has_tag = |tag: &str| room.tags.iter().any(|own| own.trim().eq_ignore_ascii_case(tag));
    let third = (most - roomy) / 3;
    let (low, high) = if has_tag("boss") {
        (most, most)
    } else if has_tag("fight") {
        (roomy + third, most)
    } else if has_tag("treasure") || has_tag("rest") {
        (roomy, roomy + third)
    } else {
        (roomy, most)
    };
    let one = random.between(low, high);
    let other = random.between(low.max(one * 2 / 3), high.min(one * 3 / 2));
    Wish::Free { size: Point::new(one, other), least, most: most.max(stretched) }
}
