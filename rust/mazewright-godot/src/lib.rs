//! The Mazewright GDExtension: thin Godot classes over the `mazewright` crate.

// Godot loads the library through this one unsafe entry point.
#![allow(unsafe_code)]

mod builder_2d;
mod builder_3d;
mod building;
mod convert;
mod editor_plugin;
mod frame_budget;
mod generators;
mod inspector;
mod job;
mod level;
mod list;
mod missions;
mod reading;
mod rooms;
mod setting;
mod signal;
mod steps;
mod tile_grid;

use godot::classes::Os;
use godot::prelude::*;

struct Mazewright;

#[gdextension]
unsafe impl ExtensionLibrary for Mazewright {
    fn on_main_loop_frame() {
        job::work_without_threads();
        generators::deliver_finished();
    }

    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Servers && cfg!(feature = "editor-docs") {
            allow_help_in_exports();
        }
        if stage == InitStage::Scene {
            missions::add_file_format();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            missions::remove_file_format();
        }
        if stage == InitStage::MainLoop {
            steps::shut_down();
        }
        job::wait_for_all();
    }
}

/// One library serves the editor and exported games. gdext warns of F1 help in an export, which
/// matters only to a closed source, and reads this variable before it does.
fn allow_help_in_exports() {
    let (os, variable) = (Os::singleton(), "GDRUST_SUPPRESSED_WARNINGS");
    let others = os.get_environment(variable);
    os.set_environment(variable, &format!("{others},RegisterDocsInExport"));
}
