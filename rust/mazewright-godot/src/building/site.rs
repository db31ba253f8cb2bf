use std::cell::{Cell, RefCell};
use std::rc::Rc;

use godot::prelude::*;

use super::BuildStep;
use super::agents::{Fit, agents_in};
use super::canvas::{self, Canvas};
use super::changes::Changes;
use super::peers::{Peers, fingerprint};
use super::secrets::Covers;
use crate::job::{Errands, HAS_THREADS, Job};
use crate::level::{GeneratedLevel, LevelData};

/// A level with more tiles than this is built over several frames.
const MOST_TILES_AT_ONCE: i64 = 128 * 128;

/// With fewer tiles than this, starting a thread takes about as long as the plan that it would make.
const FEWEST_TILES_FOR_THREADS: i64 = 48 * 48;

/// The most tiles that a builder takes. So many need some gigabytes as nodes.
const MOST_TILES: i64 = 2048 * 2048;

pub(super) fn check_size(Vector2i { x, y }: Vector2i) -> Result<(), String> {
    if i64::from(x) * i64::from(y) <= MOST_TILES {
        return Ok(());
    }
    Err(format!(
        "Cannot build {x}×{y} tiles: a builder takes at most {MOST_TILES}, as in 2048×2048."
    ))
}

/// Why a level is built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// Only what can be seen is needed.
    Preview,
    /// At once, outside the tree, and in one piece.
    Bake,
}

/// One build: the level, the node to fill, and what went wrong.
#[derive(Clone)]
pub struct Site {
    pub root: Gd<Node>,
    pub level: Gd<GeneratedLevel>,
    pub data: LevelData,
    pub purpose: Purpose,
    pub changes: Rc<Changes>,
    pub canvas: Rc<Canvas>,
    pub covers: Rc<Covers>,
    /// For the agents in placed scenes, if the level has navigation.
    pub agent_fit: Rc<Cell<Option<Fit>>>,
    pub(super) peers: Peers,
    errands: Rc<RefCell<Errands>>,
    placed: Rc<RefCell<Vec<InstanceId>>>,
    warnings: Rc<RefCell<Vec<String>>>,
}

impl Site {
    pub fn new(
        mut root: Gd<Node>,
        level: Option<Gd<GeneratedLevel>>,
        purpose: Purpose,
    ) -> Option<Self> {
        let data = level.as_ref().and_then(|level| level.bind().data());
        let (Some(level), Some(data)) = (level, data) else {
            root.free();
            godot_error!(
                "Cannot build: the level is null or empty. See the generator's last_error."
            );
            return None;
        };
        if let Err(reason) = check_size(data.size()) {
            root.free();
            godot_error!("{reason}");
            return None;
        }
        root.set_name("Level");
        // The default scenes look for this metadata to find the level whose keys and switches they
        // share.
        root.set_meta("_mazewright_level", &true.to_variant());
        let (changes, canvas, covers, agent_fit, peers, errands, placed, warnings) =
            Default::default();
        Some(Self {
            root,
            level,
            data,
            purpose,
            changes,
            canvas,
            covers,
            agent_fit,
            peers,
            errands,
            placed,
            warnings,
        })
    }

    /// Whether the work is spread over threads and frames, and the nodes are split into pieces.
    pub fn is_gradual(&self) -> bool {
        self.purpose != Purpose::Bake && self.is_large()
    }

    pub fn is_large(&self) -> bool {
        self.data.level.tiles.bounds().area() > MOST_TILES_AT_ONCE
    }

    /// The names of the level's kinds of ground in their order, or none unless they `are_drawn`.
    pub fn ground_names(&self, are_drawn: bool) -> Vec<String> {
        let kinds = self.data.level.grounds.kinds().iter().filter(|_| are_drawn);
        kinds.map(|ground| ground.name.clone()).collect()
    }

    /// Works out plain data, on a thread unless the level is tiny, then turns that into steps.
    pub fn plan<T: Send + 'static>(
        &self,
        work: impl FnOnce(&LevelData) -> T + Send + 'static,
        then: impl FnOnce(&Site, T) -> Vec<BuildStep> + 'static,
    ) -> Vec<BuildStep> {
        let is_tiny = self.data.level.tiles.bounds().area() < FEWEST_TILES_FOR_THREADS;
        if !self.is_gradual() && (is_tiny || !HAS_THREADS) {
            return then(self, work(&self.data));
        }
        let (site, data) = (self.clone(), self.data.clone());
        let finish = move |result| match result {
            Ok(planned) => then(&site, planned),
            Err(reason) => {
                site.warn(reason);
                Vec::new()
            }
        };
        if !self.is_gradual() {
            // Meanwhile, the main thread makes the nodes of the parts before it.
            let wait = self.errands.borrow_mut().add(move || work(&data));
            return vec![BuildStep::later(move || finish(wait()))];
        }
        // One thread at a time, started when its turn comes: more would crowd out the main thread.
        vec![BuildStep::later(move || {
            let job = Job::start(move |_| work(&data));
            vec![BuildStep::once_ready(move || job.poll(), finish)]
        })]
    }

    /// A step that works on this site.
    pub fn step(&self, work: impl FnOnce(&Site) + 'static) -> BuildStep {
        let site = self.clone();
        BuildStep::new(move || work(&site))
    }

    /// Adds `node` to the root's child named `group`, which is made if it is not there yet.
    pub fn add<T: Inherits<Node>>(&self, group: &str, name: &str, node: Gd<T>) {
        let mut parent = self.root.get_node_or_null(group).unwrap_or_else(|| {
            let parent = match self.root.is_class("Node3D") {
                true => Node3D::new_alloc().upcast::<Node>(),
                false => Node2D::new_alloc().upcast(),
            };
            self.canvas.adopt(&parent);
            if ["Tiles", "Rooms", "Props"].contains(&group) {
                canvas::sort_like(&parent, &self.root);
            }
            self.add_to_root(group, parent.clone());
            parent
        });
        let mut node = node.upcast();
        node.set_name(name);
        parent.add_child(&node);
    }

    /// Like `add`, for an instance of a user's or a default scene. The builder emits `placed`.
    pub fn place<T: Inherits<Node>>(&self, group: &str, name: &str, node: Gd<T>) {
        let node = node.upcast::<Node>();
        let builder = self.root.get_parent().filter(|_| self.purpose == Purpose::Play);
        if builder.is_some() {
            self.peers.hold_back(&node, fingerprint(&self.data.level));
        }
        if group == "Rooms" {
            self.canvas.adopt_room(&node);
        }
        self.fitting_agents(&node, || self.add(group, name, node.clone()));
        if let Some(mut builder) = builder.filter(Gd::is_instance_valid)
            && node.is_instance_valid()
        {
            self.placed.borrow_mut().push(node.instance_id());
            builder.emit_signal("placed", &[node.to_variant()]);
        }
    }

    /// Fits the agents of a scene before its scripts run, and then those that the scripts make.
    fn fitting_agents(&self, node: &Gd<Node>, add: impl FnOnce()) {
        let Some(fit) = self.agent_fit.get() else { return add() };
        let own = agents_in(node);
        own.iter().for_each(|agent| fit.apply(agent.clone()));
        let own: Vec<_> = own.iter().map(Gd::instance_id).collect();
        add();
        let all = if node.is_instance_valid() { agents_in(node) } else { Vec::new() };
        all.into_iter().filter(|it| !own.contains(&it.instance_id())).for_each(|it| fit.apply(it));
    }

    /// The nodes for which `placed` has been emitted.
    pub(super) fn placed(&self) -> Vec<Gd<Node>> {
        self.placed.borrow().iter().copied().flat_map(Gd::try_from_instance_id).collect()
    }

    /// Adds the one node called `name` or, in a gradual build, one of a group of that name.
    pub fn add_piece<T: Inherits<Node>>(&self, name: &str, index: usize, node: Gd<T>) {
        if self.is_gradual() {
            return self.add(name, &format!("{name}{index}"), node);
        }
        self.add_to_root(name, node);
    }

    /// What [`Site::add_piece`] added.
    pub fn piece<T: Inherits<Node>>(&self, name: &str, index: usize) -> Option<Gd<T>> {
        match self.is_gradual() {
            true => self.root.try_get_node_as(&format!("{name}/{name}{index}")),
            false => self.root.try_get_node_as(name),
        }
    }

    pub fn add_to_root<T: Inherits<Node>>(&self, name: &str, node: Gd<T>) {
        let mut node = node.upcast();
        node.set_name(name);
        self.root.clone().add_child(&node);
    }

    /// Says it once: as a configuration warning of a preview, or else in the log.
    pub fn warn(&self, warning: String) {
        if self.warnings.borrow().contains(&warning) {
            return;
        }
        if self.purpose != Purpose::Preview {
            godot_warn!("{warning}");
        }
        self.warnings.borrow_mut().push(warning);
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings.borrow().clone()
    }

    /// A length that the user typed, or 0 with a warning if it is no length.
    pub fn length(&self, name: &str, value: f64) -> f32 {
        if value >= 0.0 && value.is_finite() {
            return value as f32;
        }
        self.warn(format!("{name} must be a number from 0 up, not {value}. Using 0."));
        0.0
    }
}
