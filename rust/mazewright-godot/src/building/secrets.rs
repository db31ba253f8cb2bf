//! Dresses a default secret door as the level's own wall. Whatever draws walls offers a way to do
//! that, and the results go under the door's `Look`, which takes them away when it opens.

use std::cell::RefCell;

use godot::prelude::*;
use mazewright::shapes::Survey;
use mazewright::{Door, Grid, Level, Point, Rect, Tile};

use super::Site;
use super::prop::door_corners;

/// A wall beside the door depends on its own neighbours in turn.
const MARGIN: i32 = 2;

/// The surroundings of a secret door, as a small level in which the door is wall.
pub struct Secret {
    pub survey: Survey,
    pub door: Rect,
    /// From the door's middle to the small level's corner, in tiles.
    pub corner: Vector2,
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
    let Some(mut look) = scene.get_node_or_null("Look") else { return };
    let secret = surroundings(&site.layout.level, door);
    site.canvas.adopt(scene);
    let covers = site.covers.0.borrow();
    for (index, mut node) in covers.iter().flat_map(|cover| cover(site, &secret)).enumerate() {
        node.set_name(&format!("Cover{index}"));
        look.add_child(&node);
    }
}

fn surroundings(level: &Level, door: &Door) -> Secret {
    let [first, last] = door_corners(door).map(Point::from);
    let (width, height) = (last.x - first.x + 1, last.y - first.y + 1);
    let corner = first - Point::new(MARGIN, MARGIN);
    let mut tiles =
        Grid::from_fn(width + 2 * MARGIN, height + 2 * MARGIN, |at| level.tile(at + corner));
    door.tiles.iter().for_each(|&at| tiles[at - corner] = Tile::Solid);
    let corner = Vector2::new(tiles.width() as f32, tiles.height() as f32) / -2.0;
    let survey = Survey::new(&Level { tiles, ..Level::default() }, None);
    Secret { survey, door: Rect::new(MARGIN, MARGIN, width, height), corner }
}
