//! Calls a user's script on a draft. A generator at work on a thread hands the draft to the main
//! thread for that call, so a script may use the scene tree and gives the same level either way.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use godot::classes::Engine;
use godot::prelude::*;
use mazewright::{Draft, Error, Level, cancel};

use super::script_errors;
use super::watched::stored_properties;
use crate::frame_budget;
use crate::level::{GeneratedLevel, MazewrightDraft};

/// How often a waiting thread looks whether its job is still wanted.
const CANCEL_CHECK_INTERVAL: Duration = Duration::from_millis(2);
/// How deep scripts may nest generations. One that calls its own generator would otherwise never
/// end.
const DEEPEST: u32 = 8;

static IS_SHUT_DOWN: AtomicBool = AtomicBool::new(false);

thread_local! {
    static DEPTH: Cell<u32> = const { Cell::new(0) };
}

type Request = (ScriptCall, Draft, mpsc::Sender<Result<Draft, String>>);

/// The scripts of one job. Once it is dropped, none of them is called.
pub struct Scripts {
    /// An empty level that carries the job's assets: its hand-made rooms and its steps' scenes.
    pub assets: Gd<GeneratedLevel>,
    sender: RefCell<Option<mpsc::Sender<Request>>>,
    requests: mpsc::Receiver<Request>,
}

impl Scripts {
    pub fn new(assets: Gd<GeneratedLevel>) -> Self {
        let (sender, requests) = mpsc::channel();
        Self { assets, sender: Some(sender).into(), requests }
    }

    pub fn call(&self, node: &Gd<Node>, method: &'static str) -> ScriptCall {
        let (node, own_thread) = (node.instance_id(), thread::current().id());
        let to_main = self.sender.borrow().clone();
        ScriptCall { node, method, assets: self.assets.instance_id(), own_thread, to_main }
    }

    /// Runs the calls that the job's thread asks for, while `is_wanted` and the frame's budget
    /// lasts. One call runs even if the budget is gone, so that a long build cannot stall the job.
    pub fn serve(&self, is_wanted: impl Fn() -> bool) {
        // Drops our own sender, so that the channel closes when the job ends and the wait below
        // stops at once.
        self.sender.take();
        frame_budget::spend(|deadline| {
            let mut request = self.requests.try_recv().ok();
            while let Some((call, draft, reply)) = request.take() {
                // Sending fails only if the job has been cancelled.
                drop(reply.send(call.run_here(draft)));
                let left = deadline.checked_duration_since(Instant::now()).filter(|_| is_wanted());
                request = left.and_then(|left| self.requests.recv_timeout(left).ok());
            }
        });
    }
}

/// A method of a node's script. It may go to another thread.
#[derive(Clone)]
pub struct ScriptCall {
    node: InstanceId,
    method: &'static str,
    assets: InstanceId,
    own_thread: ThreadId,
    to_main: Option<mpsc::Sender<Request>>,
}

impl ScriptCall {
    pub fn run(&self, draft: &mut Draft) -> Result<(), Error> {
        let given = std::mem::replace(draft, Draft::new(Level::default()));
        let changed = match thread::current().id() == self.own_thread {
            true => self.run_here(given),
            false => self.run_on_main(given).ok_or(Error::Cancelled)?,
        };
        *draft = changed.map_err(Error::Draft)?;
        Ok(())
    }

    fn run_on_main(&self, draft: Draft) -> Option<Result<Draft, String>> {
        let (reply, answer) = mpsc::channel();
        let call = Self { to_main: None, ..self.clone() };
        self.to_main.as_ref()?.send((call, draft, reply)).ok()?;
        while !IS_SHUT_DOWN.load(Ordering::Relaxed) {
            match answer.recv_timeout(CANCEL_CHECK_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => cancel::check(),
                result => return result.ok(),
            }
        }
        None
    }

    fn run_here(&self, draft: Draft) -> Result<Draft, String> {
        let method = self.method;
        let node = Gd::<Node>::try_from_instance_id(self.node)
            .map_err(|_| "the node was freed while the level was being made")?;
        if !defines(&node, method) {
            return Err(format!("its script needs: func {method}(draft: MazewrightDraft) -> void"));
        }
        if DEPTH.get() == DEEPEST {
            return Err(format!("{method}() keeps starting generations inside generations"));
        }
        let needs_stand_in = Engine::singleton().is_editor_hint()
            && node.get_script().is_some_and(|script| !script.is_tool());
        // Without threads, a job that one of its own scripts has cancelled still runs on.
        let mut assets = Gd::<GeneratedLevel>::try_from_instance_id(self.assets)
            .map_err(|_| Error::Cancelled.to_string())?;
        let draft = MazewrightDraft::of(draft, &assets.bind());
        DEPTH.set(DEPTH.get() + 1);
        let (called, error) = script_errors::first_error_in(|| match needs_stand_in {
            true => call_stand_in(&node, method, &draft),
            false => call(node, method, &draft),
        });
        DEPTH.set(DEPTH.get() - 1);
        let advice = match needs_stand_in {
            true => " (without @tool, the editor runs it outside the scene tree)",
            false => "",
        };
        called?;
        match error {
            Some(error) => Err(format!("{error}{advice}")),
            None => Ok(draft.bind().hand_back(&mut assets.bind_mut())),
        }
    }
}

fn call(mut node: Gd<Node>, method: &str, draft: &Gd<MazewrightDraft>) -> Result<(), String> {
    let answer = node
        .try_call(method, &[draft.to_variant()])
        .map_err(|_| format!("{method}() must take one argument, a MazewrightDraft"))?;
    match answer.try_to::<Gd<Object>>().is_ok_and(|it| it.is_class("GDScriptFunctionState")) {
        true => Err(format!("{method}() must not await")),
        false => Ok(()),
    }
}

/// Calls the method on a temporary copy of the node. In the editor, a node whose script lacks
/// `@tool` holds its exported values but runs no code, whereas the script's `new()` makes an object
/// that does.
fn call_stand_in(node: &Gd<Node>, method: &str, draft: &Gd<MazewrightDraft>) -> Result<(), String> {
    let made = node.get_script().and_then(|mut script| script.try_call("new", &[]).ok());
    let mut stand_in: Gd<Node> = (made.and_then(|made| made.try_to().ok()))
        .ok_or("its script has an error, or needs @tool to run in the editor")?;
    for name in stored_properties(node).iter().filter(|name| **name != "script") {
        stand_in.set(name, &node.get(name));
    }
    stand_in.set_name(&node.get_name());
    let called = call(stand_in.clone(), method, draft);
    if stand_in.is_instance_valid() {
        stand_in.free();
    }
    called
}

/// Whether the node's script, or one that it extends, has `method`.
pub fn defines(node: &Gd<Node>, method: &str) -> bool {
    let methods = node.get_script().map(|it| it.get_script_method_list()).unwrap_or_default();
    methods.iter_shared().any(|about| about.get_or_nil("name").stringify() == method)
}

/// The main thread will serve no more calls.
pub fn shut_down() {
    IS_SHUT_DOWN.store(true, Ordering::Relaxed);
    script_errors::remove();
}
