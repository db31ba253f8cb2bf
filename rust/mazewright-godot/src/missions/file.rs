//! Makes a file named `*.mission.json` a resource, for `load()`, `ResourceSaver` and the editor.

use std::cell::RefCell;

use godot::classes::file_access::ModeFlags;
use godot::classes::{
    DirAccess, FileAccess, IResourceFormatLoader, IResourceFormatSaver, ResourceLoader,
    ResourceSaver,
};
use godot::global::Error;
use godot::prelude::*;
use mazewright::Mission;

use super::MazewrightMission;

/// Any other JSON file stays the engine's `JSON` resource.
const ENDING: &str = ".mission.json";
const CLASS: &str = "MazewrightMission";

type Formats = (Gd<MazewrightMissionLoader>, Gd<MazewrightMissionSaver>);

thread_local! {
    static FORMATS: RefCell<Option<Formats>> = RefCell::default();
}

pub fn add_file_format() {
    let (loader, saver) = (MazewrightMissionLoader::new_gd(), MazewrightMissionSaver::new_gd());
    ResourceLoader::singleton().add_resource_format_loader_ex(&loader).at_front(true).done();
    ResourceSaver::singleton().add_resource_format_saver(&saver);
    FORMATS.set(Some((loader, saver)));
}

pub fn remove_file_format() {
    if let Some((loader, saver)) = FORMATS.take() {
        ResourceLoader::singleton().remove_resource_format_loader(&loader);
        ResourceSaver::singleton().remove_resource_format_saver(&saver);
    }
}

fn ends_with(path: &GString, ending: &str) -> bool {
    path.to_string().to_lowercase().ends_with(ending)
}

/// Loads mission files.
#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatLoader)]
struct MazewrightMissionLoader;

#[godot_api]
impl IResourceFormatLoader for MazewrightMissionLoader {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        ["json".into()].into()
    }

    fn handles_type(&self, class: StringName) -> bool {
        class == CLASS
    }

    fn recognize_path(&self, path: GString, class: StringName) -> bool {
        ends_with(&path, if class == CLASS { ".json" } else { ENDING }) && class != "JSON"
    }

    fn get_resource_type(&self, path: GString) -> GString {
        if ends_with(&path, ENDING) { CLASS.into() } else { GString::new() }
    }

    /// A half-drawn mission loads with a warning, so that it can be finished.
    fn load(&self, path: GString, _original: GString, _threads: bool, _cache: i32) -> Variant {
        let Some(file) = FileAccess::open(&path, ModeFlags::READ) else {
            return FileAccess::get_open_error().to_variant();
        };
        let text = file.get_as_text().to_string();
        let mission = Mission::from_json(&text).or_else(|reason| {
            Mission::from_json_unchecked(&text).inspect(|_| godot_warn!("{path}: {reason}"))
        });
        match mission {
            Ok(mission) => MazewrightMission::of(&mission).to_variant(),
            Err(reason) => {
                godot_error!("Cannot load {path}: {reason}");
                Error::ERR_PARSE_ERROR.to_variant()
            }
        }
    }
}

/// Saves mission files.
#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatSaver)]
struct MazewrightMissionSaver;

#[godot_api]
impl IResourceFormatSaver for MazewrightMissionSaver {
    fn recognize(&self, resource: Option<Gd<Resource>>) -> bool {
        resource.is_some_and(|resource| resource.is_class(CLASS))
    }

    fn get_recognized_extensions(&self, resource: Option<Gd<Resource>>) -> PackedStringArray {
        self.recognize(resource).then(|| "json".into()).into_iter().collect()
    }

    fn save(&mut self, resource: Option<Gd<Resource>>, path: GString, _flags: u32) -> Error {
        let mission = resource.and_then(|resource| resource.try_cast::<MazewrightMission>().ok());
        let text = mission.map(|mission| mission.bind().to_json()).unwrap_or_default();
        if text.is_empty() { Error::ERR_INVALID_DATA } else { write(&path, &text) }
    }
}

/// Writes beside the old file and then renames, so that a failed save leaves the old one whole.
fn write(path: &GString, text: &GString) -> Error {
    let draft = format!("{path}.new");
    let Some(mut file) = FileAccess::open(&draft, ModeFlags::WRITE) else {
        return FileAccess::get_open_error();
    };
    file.store_string(text);
    file.close();
    // Read back, because the engine reports no error when a full disk fails the last flush.
    if FileAccess::get_file_as_string(&draft) == *text {
        return DirAccess::rename_absolute(&draft, path);
    }
    DirAccess::remove_absolute(&draft);
    Error::ERR_FILE_CANT_WRITE
}
