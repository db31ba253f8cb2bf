//! What the generator nodes have in common. Rust classes cannot inherit from each other, so a
//! macro gives each the shared settings, methods and signals.

/// Declares a node for a settings struct of the core crate.
///
/// Each property has the name and the default of the struct's field, which for `name in part` is a
/// field of its `part`. The other blocks are optional. `members` has the class's own constants and
/// methods. `shown_by` names a `bool` property, and those that the Inspector shows only while it is
/// true. `beside` has properties that the settings struct lacks. `rules` overrides methods of
/// `GeneratorNode`, and `callbacks` adds methods of `INode`.
macro_rules! generator_node {
    (
        $(#[$($class_attribute:tt)*])*
        $class:ident($settings:ident) { $($own:tt)* }
        $(members { $($members:tt)* })?
        $(shown_by $flag:ident { $($dependent:ident),* })?
        $(beside { $($beside:tt)* })?
        $(rules { $($rules:tt)* })?
        $(callbacks { $($callbacks:tt)* })?
    ) => {
        $crate::generators::node::declare_generator! {
            [$(#[$($class_attribute)*])*] $class $settings
            [
                /// The same settings and seed give the same level on every system. It may be any
                /// 64-bit integer, but the Inspector keeps only 15 digits exactly.
                #[export]
                seed: i64,
                /// Tiles across the narrowest way.
                #[export(range = (1.0, 16.0))]
                corridor_width: i64,
            ]
            [$($own)*]
            [
                /// Chests to place against walls, mimics included. Fewer if no more fit.
                #[export_group(name = "Markers")]
                #[export(range = (0.0, 100.0, or_greater))]
                max_chests: i64,
                /// The chance that a chest without a key is a mimic.
                #[export(range = (0.0, 1.0, 0.01))]
                mimic_chance: f64,
                /// Enemy spawns to place away from the start. Fewer if no more fit.
                #[export(range = (0.0, 100.0, or_greater))]
                max_enemies: i64,
                /// The chance of a column on each free stretch of wall that faces down.
                #[export(range = (0.0, 1.0, 0.01))]
                column_chance: f64,
                /// The chance of a fountain on each free stretch of wall that faces down.
                #[export(range = (0.0, 1.0, 0.01))]
                fountain_chance: f64,
                /// The least explorer effort to accept: the tiles walked by a player who doesn't
                /// know the way. See `GeneratedLevel.get_metrics()`.
                #[export_group(name = "Difficulty")]
                #[export(range = (0.0, 2000.0, or_greater, suffix = "tiles"))]
                min_difficulty: i64,
                /// The most explorer effort to accept, or 0 for no bound.
                #[export(range = (0.0, 2000.0, or_greater, suffix = "tiles"))]
                max_difficulty: i64,
                /// How many levels to try for the range of difficulty before giving up.
                #[export(range = (1.0, 256.0, or_greater))]
                max_candidates: i64,
            ]
            [$($($members)*)?]
            [$($($beside)*)?]
            [
                $(fn hides(&self, name: &str) -> bool {
                    !self.$flag && [$(stringify!($dependent)),*].contains(&name)
                })?
                $($($rules)*)?
            ]
            [$($($callbacks)*)?]
        }
    };
}

macro_rules! declare_generator {
    (
        [$($class_attributes:tt)*] $class:ident $settings:ident
        [$($(#[$($first_attribute:tt)*])* $first:ident: $first_type:ty,)*]
        [$($(#[$($own_attribute:tt)*])* $own:ident $(in $part:ident)?: $own_type:ty,)*]
        [$($(#[$($last_attribute:tt)*])* $last:ident: $last_type:ty,)*]
        [$($members:tt)*]
        [$($beside:tt)*]
        [$($rules:tt)*]
        [$($callbacks:tt)*]
    ) => {
        use godot::prelude::*;
        use $crate::generators::running::{self, GeneratorNode, RunState};
        use $crate::setting::{self, Setting};
        use $crate::level::GeneratedLevel;

        $($class_attributes)*
        #[derive(GodotClass)]
        #[class(init, tool, base = Node)]
        pub struct $class {
            $(
                $(#[$($first_attribute)*])*
                #[init(val = $settings::default().common.$first.to_property())]
                $first: $first_type,
            )*
            $(
                $(#[$($own_attribute)*])*
                #[init(val = $settings::default()$(.$part)?.$own.to_property())]
                $own: $own_type,
            )*
            $($beside)*
            $(
                $(#[$($last_attribute)*])*
                #[init(val = $settings::default().common.$last.to_property())]
                $last: $last_type,
            )*
            /// Why the latest level could not be made, naming the setting or the step. Empty after
            /// a success.
            #[var(get = get_last_error, no_set)]
            last_error: PhantomVar<GString>,
            run: RunState,
            base: Base<Node>,
        }

        #[godot_api]
        impl $class {
            $($members)*

            /// A level is ready, from `generate()` or `generate_async()`.
            #[signal]
            fn generated(level: Gd<GeneratedLevel>);

            /// No level could be made. `reason` is the same as `last_error`.
            #[signal]
            fn failed(reason: GString);

            /// Makes a level that is proved winnable, or returns `null` and sets `last_error`.
            /// Its children that are steps run in order. It cancels a job that is under way.
            #[func(gd_self)]
            fn generate(this: Gd<Self>) -> Option<Gd<GeneratedLevel>> {
                running::generate(this)
            }

            /// Makes the same level as `generate()` on a thread, from the settings as they are now,
            /// and later emits `generated` or `failed`. It cancels a job that is under way. On the
            /// web, it works between two frames instead.
            #[func(gd_self)]
            fn generate_async(this: Gd<Self>) {
                running::generate_async(this);
            }

            /// Stops the job of `generate_async()`, which then emits nothing.
            #[func]
            fn cancel(&mut self) {
                self.run.job = None;
            }

            /// Whether the result of `generate_async()` is still to come.
            #[func]
            fn is_generating(&self) -> bool {
                self.run.job.is_some()
            }

            /// For tools that preview the level. Compare two results to learn whether a step, its
            /// script or a painted layer has changed between them.
            #[func(gd_self)]
            fn get_watched_values(this: Gd<Self>) -> VarArray {
                $crate::steps::watched_values(&this.upcast())
            }

            #[func]
            fn get_last_error(&self) -> GString {
                self.run.last_error.clone()
            }
        }

        #[godot_api]
        impl INode for $class {
            fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
                $crate::inspector::refresh_warnings(self.to_gd().upcast());
                let hidden = |this: &Self| [$(this.hides(stringify!($own))),*];
                $crate::inspector::refresh_fields_if_changed(self, hidden);
                false
            }

            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                if self.hides(&property.property_name.to_string()) {
                    property.usage = godot::register::info::PropertyUsageFlags::NO_EDITOR;
                }
            }

            $($callbacks)*

            fn get_configuration_warnings(&self) -> PackedStringArray {
                running::warnings(self)
            }
        }

        impl GeneratorNode for $class {
            type Settings = $settings;

            fn settings(&self) -> Result<$settings, String> {
                let mut settings = $settings::default();
                $(settings.common.$first = setting::read(stringify!($first), &self.$first)?;)*
                $(settings$(.$part)?.$own = setting::read(stringify!($own), &self.$own)?;)*
                $(settings.common.$last = setting::read(stringify!($last), &self.$last)?;)*
                Ok(settings)
            }

            fn run(&mut self) -> &mut RunState {
                &mut self.run
            }

            $($rules)*
        }
    };
}

pub(super) use {declare_generator, generator_node};
