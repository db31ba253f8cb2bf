//! Turns a plan into tiles, rooms and gates.

use super::graph::Graph;
use super::plan::{Brief, Corridor, Plan, heading, shifted};
use crate::settings::check_map_size;
use crate::{
    Door, Error, Gate, GraphLink, Grid, Level, Mission, MissionGraph, Point, Rect, Room, Tile,
};

/// A level whose rooms are bare rectangles, with nothing in them yet.
pub(super) fn dig(
    mission: &Mission,
    numbered: &MissionGraph,
    brief: &Brief,
    plan: &Plan,
) -> Result<Level, Error> {
    let map = plan.bounds().grown(1);
    // A mission this large is the cause, so the error is of a kind that asks for no redraw.
    check_map_size("mission", map.width.into(), map.height.into())
        .map_err(|error| Error::File(error.to_string()))?;
    let mut tiles = Grid::new(map.width, map.height, Tile::Solid);
    let legs = plan.corridors.iter().flat_map(|corridor| corridor.legs(brief.width));
    for rect in plan.rooms.iter().map(|room| room.rect).chain(legs) {
        tiles.fill(rect, Tile::Floor);
    }
    let rooms = mission.rooms.iter().zip(&plan.rooms).map(|(room, placed)| Room {
        rect: placed.rect,
        name: room.name.trim().into(),
        tags: room.tags.clone(),
        intensity: room.intensity,
        ..Room::default()
    });
    Ok(Level {
        tiles,
        rooms: rooms.collect(),
        doors: doors(mission, numbered, brief, plan),
        exit_key: numbered.exit_key,
        used_up: numbered.used_up.clone(),
        ..Level::default()
    })
}

/// A door for each link that has a gate, in the order of the links.
fn doors(mission: &Mission, numbered: &MissionGraph, brief: &Brief, plan: &Plan) -> Vec<Door> {
    let is_shown = |link: usize| numbered.links[link].gate != Some(Gate::Secret);
    let shown = brief.graph.reach(numbered.start, is_shown);
    let door = |(index, link): (usize, &GraphLink)| {
        let gate = link.gate?;
        // A secret door stands in the wall of the room that the player sees first.
        let is_at_end =
            gate == Gate::Secret && shown.contains(&link.to) && !shown.contains(&link.from);
        let (opening, facing) = doorway(&plan.corridors[index], is_at_end, brief.width);
        Some(Door {
            facing: Some(facing),
            optional: has_way_round(numbered, &brief.graph, index),
            tags: mission.links[index].tags.clone(),
            ..Door::new(gate, opening.points().collect())
        })
    };
    numbered.links.iter().enumerate().filter_map(door).collect()
}

/// The first or last row of tiles across a corridor, and the step forward through it.
fn doorway(corridor: &Corridor, is_at_end: bool, width: i32) -> (Rect, Point) {
    let points = corridor.points();
    let (inside, next) = if is_at_end { (points.len() - 1, points.len() - 2) } else { (0, 1) };
    let (square, outward) =
        (Rect::square(points[inside], width), heading(points[inside], points[next]));
    let opening = shifted(square, outward).overlap(shifted(square, outward * width));
    (opening, if is_at_end { outward * -1 } else { outward })
}

/// Whether `link` is a lock whose rooms are also joined by a way past no door of its key.
fn has_way_round(mission: &MissionGraph, graph: &Graph, link: usize) -> bool {
    let GraphLink { from, to, gate } = mission.links[link];
    matches!(gate, Some(Gate::Lock { .. }))
        && graph.reach(from, |other| mission.links[other].gate != gate).contains(&to)
}
