use godot::classes::Engine;
use godot::prelude::*;
use mazewright::{Draft, Error, Step};

use super::scripts::{ScriptCall, Scripts};
use crate::level::MazewrightDraft;

/// A step of your own: a script that changes each level of its generator before that is proved.
///
/// Extend it, write `_apply()`, and make the node a child of a generator. If the steps leave a
/// level unsound, another is tried. The seed and the node's name decide its `MazewrightDraft.rng`,
/// so adding other steps does not change this one's random numbers.
///
/// It runs in the editor's preview too. Without `@tool` it does so on a copy that has the same
/// exported values, but is outside the scene tree.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct MazewrightStep {
    /// Whether its generator runs it.
    #[export]
    #[init(val = true)]
    enabled: bool,
    /// Whether it runs in the editor as well. Turn it off if it needs the running game, such as an
    /// autoload. The preview and a bake then lack what it does.
    #[export]
    #[init(val = true)]
    runs_in_editor: bool,
    base: Base<Node>,
}

#[godot_api]
impl MazewrightStep {
    /// Changes `draft`. It is called for every level that the generator tries, on the main thread
    /// even for `generate_async()`. It must not `await`, and any error in it ends the generation.
    #[func(virtual)]
    #[allow(dead_code, unused_variables, reason = "only declared here, for the editor's help")]
    fn apply(&self, draft: Gd<MazewrightDraft>) {}
}

#[godot_api]
impl INode for MazewrightStep {
    fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
        crate::inspector::refresh_warnings(self.to_gd().upcast());
        false
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let node = self.to_gd().upcast::<Node>();
        // A script that lacks `_apply` is reported by the preview instead. A warning here would go
        // stale, as editing a script notifies no node.
        let idle = node.get_script().is_none().then(|| {
            "It needs a script with: func _apply(draft: MazewrightDraft) -> void".to_owned()
        });
        super::stray_warning(&node).iter().chain(&idle).map(GString::from).collect()
    }
}

/// A node that has no script yet does nothing.
pub(super) fn is_active(node: &Gd<Node>) -> bool {
    node.get_script().is_some()
        && (!Engine::singleton().is_editor_hint() || node.get("runs_in_editor").booleanize())
}

pub(super) fn step(node: &Gd<Node>, stream: String, scripts: &Scripts) -> Box<dyn Step + Send> {
    Box::new(Scripted { stream, call: scripts.call(node, "_apply") })
}

struct Scripted {
    stream: String,
    call: ScriptCall,
}

impl Step for Scripted {
    fn name(&self) -> String {
        self.stream.clone()
    }

    fn apply(&self, draft: &mut Draft) -> Result<(), Error> {
        self.call.run(draft)
    }
}
