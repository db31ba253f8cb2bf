//! Keeps the `MultiplayerSynchronizer`s in placed scenes silent toward a peer until that peer has
//! built the same level. The engine offers each one to a peer only once, and gives it up for good
//! if the peer has no such node yet.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use godot::classes::multiplayer_api::RpcMode;
use godot::prelude::*;
use mazewright::Level;

/// The builder's method by which its twins on other peers say what they have built.
const METHOD: &str = "_peer_built";

/// Stands for a level in messages.
pub(super) type Fingerprint = i64;

const NO_LEVEL: Fingerprint = -1;

/// What a builder and its twins have told each other, by peer id.
#[derive(Clone, Default)]
pub(super) struct Peers(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    /// Nothing is ever sent for a builder that has placed no synchronizer.
    is_needed: bool,
    synchronizers: Vec<InstanceId>,
    own: Option<Fingerprint>,
    heard: BTreeMap<i32, Fingerprint>,
    /// `None` for a peer that has asked to be told again.
    told: BTreeMap<i32, Option<Fingerprint>>,
}

pub(super) fn fingerprint(level: &Level) -> Fingerprint {
    let (size, ends) = ([level.tiles.width(), level.tiles.height()], [level.start, level.exit]);
    let numbers = size.into_iter().chain(ends.iter().flat_map(|end| [end.x, end.y])).map(i64::from);
    let counts = [level.keys.len(), level.doors.len(), level.markers.len()].map(|n| n as i64);
    let mix = |sum: i64, number: i64| sum.wrapping_mul(0x100_0000_01b3).wrapping_add(number);
    numbers.chain(counts).fold(level.seed, mix) & i64::MAX
}

pub(super) fn allow_messages(builder: &mut Node) {
    builder.rpc_config(METHOD, &vdict! { "rpc_mode" => RpcMode::ANY_PEER.ord() }.to_variant());
}

impl Peers {
    /// Call it before `scene` enters the tree.
    pub fn hold_back(&self, scene: &Gd<Node>, level: Fingerprint) {
        let found =
            scene.find_children_ex("*").type_("MultiplayerSynchronizer").owned(false).done();
        for mut synchronizer in found.iter_shared() {
            let state = Rc::clone(&self.0);
            let has_level = Callable::from_fn("has_level", move |arguments| {
                let peer = arguments.first().and_then(|peer| peer.try_to().ok());
                peer.is_some_and(|peer| state.borrow().heard.get(&peer) == Some(&level))
            });
            synchronizer.call("add_visibility_filter", &[has_level.to_variant()]);
            let mut state = self.0.borrow_mut();
            state.synchronizers.push(synchronizer.instance_id());
            state.is_needed = true;
        }
    }

    /// Once a frame: tells the peers who don't know yet which level is complete here.
    pub fn announce(&self, builder: &mut Node, level: Option<Fingerprint>) {
        if !self.0.borrow().is_needed || !builder.is_inside_tree() {
            return;
        }
        let network = builder.get_multiplayer().filter(|network| network.has_multiplayer_peer());
        let peers = network.as_ref().map(|network| network.get_peers()).unwrap_or_default();
        let is_server = !peers.is_empty() && network.is_some_and(|network| network.is_server());
        let mut state = self.0.borrow_mut();
        state.heard.retain(|&peer, _| peers.contains(peer));
        state.told.retain(|&peer, _| peers.contains(peer));
        let is_news = std::mem::replace(&mut state.own, level) != level;
        if is_news {
            state.synchronizers.retain(|id| id.lookup_validity());
        }
        let own = level.unwrap_or(NO_LEVEL);
        for &peer in peers.as_slice() {
            let told = state.told.get(&peer).copied();
            let is_due = match told {
                Some(told) => told != Some(own),
                // A client that has just joined may have no builder yet, so it speaks first.
                None => level.is_some() && (is_news || !is_server),
            };
            if is_due {
                state.told.insert(peer, Some(own));
                builder.rpc_id(peer.into(), METHOD, vslice![own, told.is_none()]);
            }
        }
    }

    /// A peer that greets has a new builder, which knows nothing that was sent before.
    pub fn hear(&self, peer: i32, level: Fingerprint, is_greeting: bool) {
        let synchronizers = {
            let mut state = self.0.borrow_mut();
            state.heard.insert(peer, level);
            if is_greeting {
                state.told.insert(peer, None);
            }
            state.synchronizers.clone()
        };
        let alive = synchronizers.into_iter().flat_map(Gd::<Node>::try_from_instance_id);
        alive.for_each(|mut synchronizer| {
            drop(synchronizer.call("update_visibility", vslice![peer]))
        });
    }
}
