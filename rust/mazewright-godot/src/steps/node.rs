//! What the built-in step nodes have in common. Rust classes cannot inherit from each other, so a
//! macro gives each the shared properties and methods.

use godot::obj::WithBaseField;
use godot::prelude::*;
use mazewright::Step;

/// What `step_node!` makes.
pub trait StepNode: WithBaseField + Inherits<Node> {
    type Settings: Step + Send + 'static;

    fn settings(&self) -> Result<Self::Settings, String>;
}

/// What is particular to one class of step in the Inspector.
pub trait Fields {
    /// Whether the field `name` has no effect as the others are now set.
    fn hides(&self, name: &str) -> bool;
}

pub fn warnings(step: &impl StepNode) -> PackedStringArray {
    let checked = step.settings().and_then(|it| it.validate().map_err(|error| error.to_string()));
    let stray = super::stray_warning(step.to_gd().upcast_ref());
    stray.iter().chain(checked.err().iter()).map(GString::from).collect()
}

/// Declares a node for a step of the core crate. Each property has the name and the default of the
/// struct's field, but for those in `beside`. With `in places`, it has the fields of `Places` too.
macro_rules! step_node {
    (
        $(#[$($class_attribute:tt)*])*
        $class:ident($settings:ident) in places { $($own:tt)* }
        $(beside { $($beside:tt)* })?
        constants { $($constants:tt)* }
    ) => {
        $crate::steps::node::declare_step! {
            [$(#[$($class_attribute)*])*] $class $settings [$($($beside)*)?] [$($own)*]
            [
                /// Rooms, corridors or both. Mazes and caves are all corridor.
                #[export_group(name = "Where")]
                #[export(enum = (Anywhere, Rooms, Corridors))]
                area: i64,
                /// If any are given, only rooms with one of these tags or names.
                #[export]
                room_tags: PackedStringArray,
                /// Whether hand-made rooms count even if `room_tags` doesn't ask for them.
                #[export]
                in_hand_made_rooms: bool,
                /// On or off the way that wins the level. See `GeneratedLevel.get_solution()`.
                #[export(enum = (Any, On, Off))]
                solution: i64,
                /// The fewest steps from the start, with every door open.
                #[export(range = (0.0, 200.0, or_greater, suffix = "tiles"))]
                min_distance: i64,
                /// The most steps from the start, or 0 for no bound.
                #[export(range = (0.0, 200.0, or_greater, suffix = "tiles"))]
                max_distance: i64,
            ]
            [
                $($constants)*
                /// For `area`: all floor.
                #[constant]
                const AREA_ANYWHERE: i64 = 0;
                /// For `area`: the floor of rooms.
                #[constant]
                const AREA_ROOMS: i64 = 1;
                /// For `area`: the floor outside rooms.
                #[constant]
                const AREA_CORRIDORS: i64 = 2;
                /// For `solution`: on it or off it.
                #[constant]
                const SOLUTION_ANY: i64 = 0;
                /// For `solution`: its own tiles.
                #[constant]
                const SOLUTION_ON: i64 = 1;
                /// For `solution`: neither its tiles, nor the rest of the width of their corridors.
                #[constant]
                const SOLUTION_OFF: i64 = 2;
            ]
        }

        impl $class {
            fn hides_place(&self, name: &str) -> bool {
                match name {
                    "room_tags" => self.area == Self::AREA_CORRIDORS && self.room_tags.is_empty(),
                    "in_hand_made_rooms" => self.area == Self::AREA_CORRIDORS,
                    _ => false,
                }
            }
        }
    };
    (
        $(#[$($class_attribute:tt)*])*
        $class:ident($settings:ident) { $($own:tt)* }
        constants { $($constants:tt)* }
    ) => {
        $crate::steps::node::declare_step! {
            [$(#[$($class_attribute)*])*] $class $settings [] [$($own)*] [] [$($constants)*]
        }
    };
}

macro_rules! declare_step {
    (
        [$($class_attributes:tt)*] $class:ident $settings:ident [$($beside:tt)*]
        [$($(#[$($own_attribute:tt)*])* $own:ident: $own_type:ty,)*]
        [$($(#[$($place_attribute:tt)*])* $place:ident: $place_type:ty,)*]
        [$($constants:tt)*]
    ) => {
        use godot::prelude::*;
        use godot::register::info::{PropertyInfo, PropertyUsageFlags};
        use $crate::setting::{self, Setting};
        use $crate::steps::node::{self, Fields, StepNode};

        $($class_attributes)*
        #[derive(GodotClass)]
        #[class(init, tool, base = Node)]
        pub struct $class {
            /// Whether its generator runs it.
            #[export]
            #[init(val = true)]
            enabled: bool,
            $($beside)*
            $(
                $(#[$($own_attribute)*])*
                #[init(val = $settings::default().$own.to_property())]
                $own: $own_type,
            )*
            $(
                $(#[$($place_attribute)*])*
                #[init(val = $settings::default().places.$place.to_property())]
                $place: $place_type,
            )*
            base: Base<Node>,
        }

        #[godot_api]
        impl $class {
            $($constants)*
        }

        #[godot_api]
        impl INode for $class {
            fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
                let names = [$(stringify!($own),)* $(stringify!($place),)*];
                let hidden = move |this: &Self| names.map(|name| this.hides(name));
                $crate::inspector::refresh_fields_if_changed(self, hidden);
                $crate::inspector::refresh_warnings(self.to_gd().upcast());
                false
            }

            fn on_validate_property(&self, property: &mut PropertyInfo) {
                if self.hides(&property.property_name.to_string()) {
                    property.usage = PropertyUsageFlags::NO_EDITOR;
                }
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                node::warnings(self)
            }
        }

        impl StepNode for $class {
            type Settings = $settings;

            fn settings(&self) -> Result<$settings, String> {
                let mut settings = $settings::default();
                $(settings.$own = setting::read(stringify!($own), &self.$own)?;)*
                $(settings.places.$place = setting::read(stringify!($place), &self.$place)?;)*
                Ok(settings)
            }
        }
    };
}

pub(super) use {declare_step, step_node};
