//! Finds the links to blame when a graph cannot be drawn without crossings.

use super::faces::faces;
use crate::layout::mission::graph::Graph;

/// More links than this are no help to a designer, and slow to find.
const MOST_NAMED: usize = 4;

pub(in crate::layout::mission) struct Crossings {
    /// Links to take out. There is just one whenever one can be enough.
    pub links: Vec<usize>,
    /// Whether nothing crosses without them.
    pub is_enough: bool,
}

/// `None` if no links need cross.
pub(in crate::layout::mission) fn crossings(graph: &Graph) -> Option<Crossings> {
    let mut kept: Vec<usize> = (0..graph.links.len()).collect();
    if is_planar(graph, &kept) {
        return None;
    }
    let mut links = Vec::new();
    while links.len() < MOST_NAMED {
        if let Some(last) = single_culprit(graph, kept.clone()) {
            links.push(last);
            return Some(Crossings { links, is_enough: true });
        }
        links.push(kept.remove(planar_count(graph, &kept)));
    }
    Some(Crossings { links, is_enough: false })
}

/// A link of `order` without which the rest don't cross. It must be in every set of links that
/// cross, so each such set that is found clears all links outside it.
fn single_culprit(graph: &Graph, mut order: Vec<usize>) -> Option<usize> {
    let mut cleared = 0;
    loop {
        let count = planar_count(graph, &order);
        if count < cleared {
            return None;
        }
        if is_planar(graph, &[&order[..count], &order[count + 1..]].concat()) {
            return Some(order[count]);
        }
        let outside = order.len() - count;
        order.rotate_right(outside);
        cleared += outside;
    }
}

/// How many of `links`, from the first, can be drawn together.
fn planar_count(graph: &Graph, links: &[usize]) -> usize {
    let counts: Vec<usize> = (1..=links.len()).collect();
    counts.partition_point(|&count| is_planar(graph, &links[..count]))
}

fn is_planar(graph: &Graph, links: &[usize]) -> bool {
    let (graph, weights) = (graph.with_links(links), vec![1; graph.rooms()]);
    let mut loops = graph.blocks().into_iter().filter(|block| block.len() > 1);
    loops.all(|block| faces(&graph.with_links(&block), &weights).is_some())
}
