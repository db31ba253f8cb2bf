//! The questions that a draft passes on to the level as it now stands.

use godot::classes::Image;
use godot::prelude::*;

use super::MazewrightDraft;
use crate::level::parts::{LevelKey, LevelProblem};
use crate::level::passage::MazewrightPassage;
use crate::level::sight::as_found;

/// Gives the draft these methods of `GeneratedLevel`, since Rust classes cannot inherit from each
/// other. A test fails if the level has a method that is missing here.
macro_rules! as_a_level_does {
    ($(
        $(#[doc = $doc:tt])*
        fn $name:ident($($(#[$($option:tt)*])? $argument:ident: $type:ty),*) -> $answer:ty;
    )*) => {
        #[godot_api(secondary)]
        impl MazewrightDraft {
            $(
                $(#[doc = $doc])*
                #[func]
                fn $name(&self, $($(#[$($option)*])? $argument: $type),*) -> $answer {
                    self.view.bind().$name($($argument),*)
                }
            )*
        }
    };
}

as_a_level_does! {
    /// See [method GeneratedLevel.to_json].
    fn to_json() -> GString;
    /// See [method GeneratedLevel.get_rows].
    fn get_rows() -> PackedStringArray;
    /// See [method GeneratedLevel.to_text].
    fn to_text() -> GString;
    /// See [method GeneratedLevel.to_image].
    fn to_image(#[opt(default = 1)] scale: i64) -> Option<Gd<Image>>;
    /// See [method GeneratedLevel.get_tile].
    fn get_tile(tile: Vector2i) -> i64;
    /// See [method GeneratedLevel.get_room_at].
    fn get_room_at(tile: Vector2i) -> i64;
    /// See [method GeneratedLevel.get_ground].
    fn get_ground(tile: Vector2i) -> StringName;
    /// See [method GeneratedLevel.get_ground_names].
    fn get_ground_names() -> PackedStringArray;
    /// See [method GeneratedLevel.get_passage].
    fn get_passage() -> Gd<MazewrightPassage>;
    /// See [method GeneratedLevel.get_key].
    fn get_key(id: i64) -> Option<Gd<LevelKey>>;
    /// See [method GeneratedLevel.get_strata_color].
    fn get_strata_color(tile: Vector2i) -> Color;
    /// See [method GeneratedLevel.get_solution].
    fn get_solution() -> Array<Vector2i>;
    /// See [method GeneratedLevel.get_solution_flips].
    fn get_solution_flips() -> PackedInt32Array;
    /// See [method GeneratedLevel.get_key_order].
    fn get_key_order() -> PackedInt32Array;
    /// See [method GeneratedLevel.find_path].
    fn find_path(
        from: Vector2i,
        to: Vector2i,
        #[opt(default = &PackedInt32Array::new())] held_keys: PackedInt32Array
    ) -> Array<Vector2i>;
    /// See [method GeneratedLevel.get_distance].
    fn get_distance(
        from: Vector2i,
        to: Vector2i,
        #[opt(default = &PackedInt32Array::new())] held_keys: PackedInt32Array
    ) -> i64;
    /// See [method GeneratedLevel.can_see].
    fn can_see(
        from: Vector2i,
        to: Vector2i,
        #[opt(default = &as_found())] open_doors: PackedInt32Array
    ) -> bool;
    /// See [method GeneratedLevel.get_visible_tiles].
    fn get_visible_tiles(
        from: Vector2i,
        radius: i64,
        #[opt(default = &as_found())] open_doors: PackedInt32Array
    ) -> Array<Vector2i>;
    /// See [method GeneratedLevel.get_metrics].
    fn get_metrics() -> VarDictionary;
    /// See [method GeneratedLevel.get_explorer_distances].
    fn get_explorer_distances(
        #[opt(default = 32)] count: i64,
        #[opt(default = 6)] sight: i64
    ) -> PackedInt32Array;
    /// See [method GeneratedLevel.verify].
    fn verify() -> Array<Gd<LevelProblem>>;
}
