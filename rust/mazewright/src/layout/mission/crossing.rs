use std::fmt;

use super::graph::Graph;
use super::planar::{Crossings, crossings};
use crate::limits::MAX_LAID_OUT_ROOMS;
use crate::{Error, Mission};

/// Why a mission cannot be laid out on one floor: some of its links must cross.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissionCrossing {
    /// The indices of links to take out. There is just one whenever one can be enough.
    pub links: Vec<usize>,
    /// Whether nothing crosses without them. If not, they are only the first few.
    pub is_enough: bool,
    /// Those links by their rooms' names.
    titles: Vec<String>,
}

impl Mission {
    /// Whether links must cross, and which to take out. This lays no tiles, so it is quick enough
    /// to ask after every edit. A mission that is invalid or too large to lay out is an error.
    ///
    /// ```
    /// use mazewright::{Link, Mission, MissionRoom};
    ///
    /// // Five rooms that are all linked to each other cannot lie on one floor.
    /// let names = ["a", "b", "c", "d", "e"];
    /// let links = (0..5).flat_map(|to| (0..to).map(move |from| Link::new(names[from], names[to], None)));
    /// let mission = Mission {
    ///     start: "a".into(),
    ///     exit: "e".into(),
    ///     rooms: names.map(MissionRoom::new).into(),
    ///     links: links.collect(),
    ///     ..Mission::default()
    /// };
    /// assert_eq!(mission.crossing()?.unwrap().links.len(), 1);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn crossing(&self) -> Result<Option<MissionCrossing>, Error> {
        let graph = Graph::of(&self.graph()?);
        let busiest = graph.ends.iter().map(Vec::len).max().unwrap_or(0);
        for (things, count, limit) in [
            ("rooms", self.rooms.len(), MAX_LAID_OUT_ROOMS),
            ("links", self.links.len(), 3 * MAX_LAID_OUT_ROOMS),
            ("links at one room", busiest, MAX_LAID_OUT_ROOMS),
        ] {
            if count > limit {
                let reason = format!("{count} {things} are past the layout's limit of {limit}");
                return Err(Error::setting("mission", reason));
            }
        }
        let title = |&link: &usize| {
            format!("from {:?} to {:?}", self.links[link].from, self.links[link].to)
        };
        Ok(crossings(&graph).map(|Crossings { links, is_enough }| MissionCrossing {
            titles: links.iter().map(title).collect(),
            links,
            is_enough,
        }))
    }
}

impl fmt::Display for MissionCrossing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (count, titles) = (self.links.len(), self.titles.join(", "));
        write!(formatter, "links must cross, however the rooms are placed; ")?;
        match (count, self.is_enough) {
            (1, _) => write!(formatter, "taking out the link {titles} mends that"),
            (_, true) => {
                write!(
                    formatter,
                    "taking out one link is not enough, but these {count} are: {titles}"
                )
            }
            (_, false) => {
                write!(formatter, "taking out one link is not enough; begin with those {titles}")
            }
        }
    }
}
