//! Tiles, walls, occluders and navigation are each a part: plain data that is planned piece by
//! piece, and nodes that show each piece. A build plans every piece, and a change only a few.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use godot::prelude::*;
use mazewright::shapes::{Chunks, Survey};
use mazewright::{Point, Rect};

use super::{BuildStep, Site};

/// Works out a part's pieces. It may go to another thread.
pub trait Plan: Send + 'static {
    type Piece: Send + 'static;

    fn all(&mut self, survey: &Survey) -> Vec<Self::Piece>;

    /// The pieces that may be different now that `tiles` have changed.
    fn around(&mut self, survey: &Survey, tiles: &[Point]) -> Vec<Self::Piece>;
}

/// Builds a part, and keeps it for later changes. `show` makes a piece's nodes, or brings them up
/// to date.
pub fn steps<P: Plan>(
    site: &Site,
    plan: impl FnOnce(&Survey) -> P + Send + 'static,
    show: impl FnMut(&Site, P::Piece) + 'static,
) -> Vec<BuildStep> {
    let survey = site.changes.survey();
    let show = Rc::new(RefCell::new(show));
    site.plan(
        move |data| {
            let survey = survey.get_or_init(|| data.survey());
            let mut plan = plan(survey);
            (plan.all(survey), plan)
        },
        move |site, (pieces, mut plan)| {
            let step = |piece| {
                let show = Rc::clone(&show);
                site.step(move |site| show.borrow_mut()(site, piece))
            };
            let steps = pieces.into_iter().map(step).collect();
            site.changes.follow(move |site, survey, tiles| {
                for piece in plan.around(survey, tiles) {
                    if site.root.is_instance_valid() {
                        show.borrow_mut()(site, piece);
                    }
                }
            });
            steps
        },
    )
}

/// A plan with a piece for each chunk, which comes with the chunk's number.
pub struct ByChunk<Make, Reach> {
    chunks: Chunks,
    make: Make,
    reach: Reach,
}

/// `make` plans one chunk, and `reach` gives the areas whose chunks a changed tile may alter.
pub fn by_chunk<T, Make, Reach>(
    side: i32,
    make: Make,
    reach: Reach,
) -> impl FnOnce(&Survey) -> ByChunk<Make, Reach>
where
    Make: Fn(&Survey, Rect) -> T,
    Reach: Fn(&Survey, Point) -> Vec<Rect>,
{
    move |survey| ByChunk { chunks: Chunks::new(survey.walls.bounds(), side), make, reach }
}

/// A `reach` for parts in which a changed tile affects only its eight neighbours.
pub fn next_to(_: &Survey, tile: Point) -> Vec<Rect> {
    vec![Rect::around(tile, 1)]
}

impl<T, Make, Reach> Plan for ByChunk<Make, Reach>
where
    T: Send + 'static,
    Make: Fn(&Survey, Rect) -> T + Send + 'static,
    Reach: Fn(&Survey, Point) -> Vec<Rect> + Send + 'static,
{
    type Piece = (usize, T);

    fn all(&mut self, survey: &Survey) -> Vec<Self::Piece> {
        let piece = |index| (index, (self.make)(survey, self.chunks.area(index)));
        (0..self.chunks.count()).map(piece).collect()
    }

    fn around(&mut self, survey: &Survey, tiles: &[Point]) -> Vec<Self::Piece> {
        let areas = tiles.iter().flat_map(|&tile| (self.reach)(survey, tile));
        let reached: BTreeSet<_> = areas.flat_map(|area| self.chunks.over(area)).collect();
        let piece = |index| (index, (self.make)(survey, self.chunks.area(index)));
        reached.into_iter().map(piece).collect()
    }
}

/// Takes out of `wanted` what is shown already, and out of `shown` what is no longer wanted, which
/// it gives back. So a change leaves most of a chunk's nodes and shapes as they are.
pub fn take_outdated<T, Key: PartialEq, Handle>(
    shown: &mut Vec<(Key, Handle)>,
    wanted: &mut Vec<T>,
    key_of: impl Fn(&T) -> &Key,
) -> Vec<Handle> {
    let is_outdated = |(key, _): &mut (Key, Handle)| {
        let index = wanted.iter().position(|other| key_of(other) == key);
        index.map(|index| wanted.remove(index)).is_none()
    };
    shown.extract_if(.., is_outdated).map(|(_, handle)| handle).collect()
}

/// Frees a node of a part, unless a script has.
pub fn free<T: Inherits<Node>>(node: Gd<T>) {
    if node.is_instance_valid() {
        node.upcast::<Node>().free();
    }
}
