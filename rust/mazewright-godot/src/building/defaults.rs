//! Loads the files in the addon's `defaults` folder.

use godot::classes::ResourceLoader;
use godot::classes::resource_loader::ThreadLoadStatus;
use godot::global::Error;
use godot::prelude::*;

fn path_of(file: &str) -> String {
    format!("res://addons/mazewright/defaults/{file}")
}

pub fn load_default<T: Inherits<Resource>>(file: &str) -> Result<Gd<T>, String> {
    let path = path_of(file);
    try_load(&path).map_err(|_| format!("Cannot load {path}. Keep the addon in that folder."))
}

/// Files that the engine is loading on its own threads. They stay loaded while this lives.
pub(super) struct Loading(Vec<String>);

impl Loading {
    /// `None` if there is nothing to wait for.
    pub fn start(files: &[&str]) -> Option<Self> {
        let mut loader = ResourceLoader::singleton();
        let mut paths: Vec<_> = files.iter().map(|file| path_of(file)).collect();
        paths.retain(|path| !loader.has_cached(path) && loader.exists(path));
        paths.retain(|path| loader.load_threaded_request(path) == Error::OK);
        (!paths.is_empty()).then_some(Self(paths))
    }

    pub fn is_done(&self) -> bool {
        let mut loader = ResourceLoader::singleton();
        self.0
            .iter()
            .all(|path| loader.load_threaded_get_status(path) != ThreadLoadStatus::IN_PROGRESS)
    }
}

impl Drop for Loading {
    /// The engine holds each request until it is collected.
    fn drop(&mut self) {
        for path in &self.0 {
            ResourceLoader::singleton().load_threaded_get(path);
        }
    }
}
