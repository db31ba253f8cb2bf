use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use mazewright::{Gate, Link};

use crate::inspector::announce_change;
use crate::list::List;

const OPEN: &str = "open";

/// A way between two rooms of a `MazewrightMission`. `MazewrightMission.add_link()` makes one.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct MazewrightMissionLink {
    /// The name of the room that it leads from. The order matters for `one_way` and `shortcut`.
    #[export]
    pub from: GString,
    /// The name of the room that it leads to.
    #[export]
    pub to: GString,
    /// What bars it. `open`: nothing. `lock`: it needs `key`. `one_way`: it passes from `from` to
    /// `to`, and never back. `shortcut`: it opens only from `from`, and then stays open both ways.
    /// `secret`: it looks like wall. `switch`: it is open while `switch` is as `open_when` says.
    #[export]
    #[var(hint = ENUM, hint_string = &format!("{OPEN},{}", Gate::<String>::kinds().join(",")))]
    #[init(val = OPEN.into())]
    kind: StringName,
    /// The name of the key that opens a lock. Giving an open link a key makes it a lock.
    #[export]
    #[var(set)]
    key: GString,
    /// The name of the switch that moves it. Giving an open link a switch makes it a switch gate.
    #[export]
    #[var(set)]
    switch: GString,
    /// Whether it is open while its switch is on, or while it is off. Switches start off.
    #[export]
    #[init(val = true)]
    open_when: bool,
    /// Words for your game. The level has them as the `tags` of this link's door.
    #[export]
    tags: List<GString>,
    base: Base<Resource>,
}

#[godot_api]
impl MazewrightMissionLink {
    #[func]
    fn set_key(&mut self, key: GString) {
        self.imply("lock", &key);
        self.key = key;
    }

    #[func]
    fn set_switch(&mut self, switch: GString) {
        self.imply("switch", &switch);
        self.switch = switch;
    }
}

#[godot_api]
impl IResource for MazewrightMissionLink {
    fn on_set(&mut self, property: StringName, _value: Variant) -> bool {
        announce_change(self.to_gd().upcast(), property == "kind");
        false
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let needed_kind = match property.property_name.to_string().as_str() {
            "key" => "lock",
            "switch" | "open_when" => "switch",
            _ => return,
        };
        // Neither shown nor saved: a key left over from an earlier kind would turn an open link
        // back into a lock when it is loaded.
        if self.plain_kind() != needed_kind {
            property.usage = PropertyUsageFlags::NONE;
        }
    }
}

impl MazewrightMissionLink {
    pub fn of(Link { from, to, gate, tags }: &Link) -> Gd<Self> {
        let name = |pick: fn(Gate<String>) -> Option<String>| {
            GString::from(&gate.clone().and_then(pick).unwrap_or_default())
        };
        Gd::from_init_fn(|base| Self {
            from: from.into(),
            to: to.into(),
            kind: gate.as_ref().map_or(OPEN, Gate::kind).into(),
            key: name(Gate::key),
            switch: name(Gate::switch),
            open_when: gate.as_ref().and_then(Gate::open_when).unwrap_or(true),
            tags: List::of(tags),
            base,
        })
    }

    pub fn read(&self) -> Result<Link, String> {
        let (from, to, kind) = (self.from.to_string(), self.to.to_string(), self.kind.to_string());
        let gate = match self.plain_kind().as_str() {
            OPEN => None,
            "lock" => Some(Gate::Lock { key: self.key.to_string() }),
            "switch" => {
                Some(Gate::Switch { switch: self.switch.to_string(), open_when: self.open_when })
            }
            plain => Some(Gate::plain(plain).ok_or_else(|| {
                let kinds = Gate::<String>::kinds().join(", ");
                format!("from {from:?} to {to:?}: the kind {kind:?} is not one of {OPEN}, {kinds}")
            })?),
        };
        Ok(Link { from, to, gate, tags: self.tags.names() })
    }

    /// `kind` as the code spells it. A script may have written "Lock" or "one way".
    fn plain_kind(&self) -> String {
        self.kind.to_string().trim().to_lowercase().replace(['-', ' '], "_")
    }

    /// Gives an open link this `kind` once it has the `name` of a key or a switch.
    fn imply(&mut self, kind: &str, name: &GString) {
        if self.plain_kind() == OPEN && !name.is_empty() {
            self.kind = kind.into();
        }
    }
}
