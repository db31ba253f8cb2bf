//! What a builder must offer, and what it remembers between frames.

use std::collections::VecDeque;

use godot::obj::WithBaseField;
use godot::prelude::*;

use super::agents::Fit;
use super::peers::Peers;
use super::watch::Watch;
use super::{BuildStep, Purpose, Site};
use crate::level::GeneratedLevel;
use crate::signal::Subscription;

/// A node with the signals `built(level)`, `placed(node)` and `previewed(level)`.
pub trait Builder: WithBaseField + Inherits<Node> {
    fn driver(&mut self) -> &mut Driver;

    /// Whether it builds its child generator's level unasked, for this purpose.
    fn is_automatic(&self, purpose: Purpose) -> bool;

    /// An empty node to build in.
    fn new_root() -> Gd<Node>;

    /// How navigation agents should be set for its levels.
    fn agent_fit(&self) -> Fit;

    /// What it takes to build `site`. This only plans: the steps make the nodes.
    fn steps(&mut self, site: &Site) -> Vec<BuildStep>;
}

/// A builder's state between frames.
#[derive(Default)]
pub struct Driver {
    pub(super) site: Option<Site>,
    pub(super) steps: VecDeque<BuildStep>,
    pub(super) is_built: bool,
    /// Roots of earlier builds that still take part in the game.
    pub(super) replaced: Vec<Gd<Node>>,
    /// Roots of earlier large builds that are switched off, and still to be freed.
    pub(super) retired: Vec<Gd<Node>>,
    /// The latest physics tick whose callbacks are known to be over.
    pub(super) settled_tick: u64,
    pub(super) following: Following,
    pub(super) opening: Option<Opening>,
    pub(super) peers: Peers,
}

impl Driver {
    /// The latest build, finished or not.
    pub fn site(&self) -> Option<&Site> {
        self.site.as_ref().filter(|site| site.root.is_instance_valid())
    }

    pub fn level(&self) -> Option<Gd<GeneratedLevel>> {
        self.site().map(super::changes::current_level)
    }

    pub fn is_built(&self) -> bool {
        self.is_built && self.site().is_some()
    }
}

/// `None` once the user's code has freed the builder.
pub(super) fn with_driver<B: Builder, T>(
    builder: &mut Gd<B>,
    work: impl FnOnce(&mut Driver) -> T,
) -> Option<T> {
    builder.is_instance_valid().then(|| work(builder.bind_mut().driver()))
}

/// A builder's ties to its tree and to its child generator.
#[derive(Default)]
pub(super) struct Following {
    pub frames: Vec<Subscription>,
    pub generator: Option<(InstanceId, [Subscription; 2])>,
    /// The generator has not been asked for a level yet.
    pub is_new: bool,
    /// How many levels the generators have emitted.
    pub levels: u64,
    /// The settings that the editor's preview shows.
    pub previewed: Watch,
    /// Why the editor shows no preview.
    pub failure: Option<String>,
}

/// What the level that was built on ready was built from, while scripts may still change that.
pub(super) struct Opening {
    pub settings: Watch,
    /// The handlers of `placed` that know of this level's nodes.
    pub told: Vec<Callable>,
    pub reads: u32,
    pub _scene_ready: Option<Subscription>,
}
