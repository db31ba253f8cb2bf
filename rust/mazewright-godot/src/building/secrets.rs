//! Dresses a default secret door as the level's own wall. Whatever draws walls offers a way to do
//! that, and the results go under the door's `Look`, which takes them away when it opens.

use std::cell::RefCell;

use godot::prelude::*;
use mazewright::shapes::{Look, Survey};
use mazewright::{Door, Grid, Level, Point, Rect, Tile};

use super::prop::door_corners;
use super::{Site, parts};

/// A wall beside the door depends on its own neighbours in turn.
const MARGIN: i32 = 2;

/// The surroundings of a secret door, as a small level in which the door is wall.
pub struct Secret {
    pub survey: Survey,
    pub door: Rect,
    /// From the door's middle to the small level's corner, in tiles.
    pub corner: Vector2,
    /// That corner, in the whole level.
    pub first: Point,
}

type Cover = Box<dyn Fn(&Site, &Secret) -> Vec<Gd<Node>>>;

/// The ways to make a part of a secret door's disguise.
#[derive(Default)]
pub struct Covers(RefCell<Vec<Cover>>);

impl Covers {
    pub fn offer(&self, cover: impl Fn(&Site, &Secret) -> Vec<Gd<Node>> + 'static) {
        self.0.borrow_mut().push(Box::new(cover));
    }
}

pub(super) fn disguise(site: &Site, scene: &Gd<Node>, door: &Door) {
    let Some(look) = scene.get_node_or_null("Look") else { return };
    site.canvas.adopt(scene);
    let door = door.clone();
    let mut worn = dress(site, &look, &surroundings(&door, |at| site.data.level.tile(at)));
    // The disguise takes in the walls beside the door, which may be dug away.
    let area = area_of(&door);
    site.changes.follow(move |site, survey, tiles| {
        if look.is_instance_valid() && tiles.iter().any(|&at| area.contains(at)) {
            worn.drain(..).for_each(parts::free);
            worn = dress(site, &look, &surroundings(&door, |at| tile_of(survey.look(at))));
        }
    });
}

fn dress(site: &Site, look: &Gd<Node>, secret: &Secret) -> Vec<Gd<Node>> {
    let covers = site.covers.0.borrow();
    let mut nodes: Vec<_> = covers.iter().flat_map(|cover| cover(site, secret)).collect();
    for (index, node) in nodes.iter_mut().enumerate() {
        node.set_name(&format!("Cover{index}"));
        look.clone().add_child(&*node);
    }
    nodes
}

/// The tiles that a door's disguise depends on.
fn area_of(door: &Door) -> Rect {
    let [[left, top], [right, bottom]] = door_corners(door);
    Rect::new(left, top, right - left + 1, bottom - top + 1).grown(MARGIN)
}

fn tile_of(look: Look) -> Tile {
    match look {
        Look::Void => Tile::Void,
        Look::Wall => Tile::Solid,
        Look::Floor | Look::Ground(_) => Tile::Floor,
    }
}

fn surroundings(door: &Door, tile: impl Fn(Point) -> Tile) -> Secret {
    let area = area_of(door);
    let first = Point::new(area.x, area.y);
    let mut tiles = Grid::from_fn(area.width, area.height, |at| tile(at + first));
    door.tiles.iter().for_each(|&at| tiles[at - first] = Tile::Solid);
    let door = tiles.bounds().grown(-MARGIN);
    let corner = Vector2::new(area.width as f32, area.height as f32) / -2.0;
    Secret { survey: Survey::new(&Level { tiles, ..Level::default() }, None), door, corner, first }
}
