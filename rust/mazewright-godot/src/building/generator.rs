//! Finds a builder's generator and calls it. It may be any script, so no call is sure to work.

use godot::prelude::*;

/// The first child that can generate. A script with the same signals and either method counts too.
pub fn generator_of(builder: &Node) -> Option<Gd<Node>> {
    builder.get_children().iter_shared().find(is_generator)
}

pub(super) fn is_generator(node: &Gd<Node>) -> bool {
    node.has_signal("generated")
        && node.has_signal("failed")
        && (node.has_method("generate") || node.has_method("generate_async"))
}

pub(super) fn is_generating(generator: &mut Gd<Node>) -> bool {
    generator.has_method("is_generating")
        && generator.try_call("is_generating", &[]).is_ok_and(|answer| answer.booleanize())
}

/// Asks for a level in the way that is `preferred`, or else in the other. It gives what the method
/// returned, or `None` if the level is still to come.
pub(super) fn ask(generator: &mut Gd<Node>, preferred: &str) -> Result<Option<Variant>, String> {
    let mut methods = [preferred, "generate", "generate_async"].into_iter();
    let method = methods.find(|&method| generator.has_method(method)).unwrap_or(preferred);
    let name = generator.get_name();
    match generator.try_call(method, &[]) {
        Ok(answer) => Ok((method == "generate").then_some(answer)),
        Err(_) => Err(format!(
            "Cannot call {method}() on {name}. It must take no arguments, and its script needs \
             @tool for a preview."
        )),
    }
}
