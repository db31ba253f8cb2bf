//! The groups of rooms that are worth moving as one.

use crate::layout::mission::graph::{End, Graph};

pub(super) struct Piece {
    /// In rising order.
    pub rooms: Vec<usize>,
    /// The links among its rooms, which move with it.
    pub inner: Vec<usize>,
    /// Its own ends of the links to other rooms, which need new corridors.
    pub outer: Vec<End>,
}

impl Piece {
    fn new(graph: &Graph, rooms: Vec<usize>) -> Self {
        let ends = rooms.iter().flat_map(|&room| graph.ends[room].iter().copied());
        let (inner, outer): (Vec<End>, _) =
            ends.partition(|&end| rooms.binary_search(&graph.room_of(end ^ 1)).is_ok());
        let inner = inner.into_iter().filter(|end| end % 2 == 0).map(|end| end / 2).collect();
        Self { rooms, inner, outer }
    }
}

/// Each room alone, each wing that hangs on a single link, and each room with its wings.
pub(super) fn pieces(graph: &Graph) -> Vec<Piece> {
    let mut groups: Vec<Vec<usize>> = (0..graph.rooms()).map(|room| vec![room]).collect();
    let mut with_wings = groups.clone();
    for link in graph.blocks().into_iter().filter(|block| block.len() == 1).flatten() {
        for end in [2 * link, 2 * link + 1] {
            let wing = graph.reach(graph.room_of(end), |other| other != link);
            if 2 * wing.len() <= graph.rooms() {
                with_wings[graph.room_of(end ^ 1)].extend(&wing);
                groups.push(wing);
            }
        }
    }
    groups.extend(with_wings);
    groups.iter_mut().for_each(|rooms| rooms.sort_unstable());
    groups.sort();
    groups.dedup();
    let pieces = groups.into_iter().map(|rooms| Piece::new(graph, rooms));
    pieces.filter(|piece| !piece.outer.is_empty()).collect()
}
