@tool
class_name ThingKinds
extends RefCounted
## Finds things by name: each folder of the things' layer is a kind, and holds a scene of its name.

const FOLDER := "res://game/4_things/"

static var _names: Array[String] = []
## Held, so that no floor has to load a thing's pictures and sounds again.
static var _scenes: Dictionary[String, PackedScene] = {}


static func names() -> Array[String]:
	# Listing the folder is slow, and only in the editor can it change.
	if _names.is_empty() or Engine.is_editor_hint():
		_names.clear()
		for entry in ResourceLoader.list_directory(FOLDER):
			var kind := entry.trim_suffix("/")
			if ResourceLoader.exists(_path_of(kind)):
				_names.append(kind)
	return _names.duplicate()


## [param kind] must be one of [method names], so that no save can choose what is loaded.
static func scene_of(kind: String) -> PackedScene:
	if not _scenes.has(kind):
		_scenes[kind] = load(_path_of(kind))
	return _scenes[kind]


static func create(kind: String) -> Thing:
	return scene_of(kind).instantiate()


## Why these cannot be saved things on this ground, or "".
static func problem(saved_things: Array, ground: Ground) -> String:
	var samples: Dictionary[String, Thing] = {}
	var shapes: Dictionary[String, Dictionary] = {}
	var known := names()
	var found := ""
	for saved: Dictionary in saved_things:
		if saved.kind in known and not samples.has(saved.kind):
			samples[saved.kind] = create(saved.kind)
			shapes[saved.kind] = samples[saved.kind].shape()
		if not samples.has(saved.kind) or not samples[saved.kind].is_saved():
			found = "a thing's kind is not a known value"
			break
		found = JsonShape.problem(saved, shapes[saved.kind])
		if found.is_empty():
			samples[saved.kind].restore(saved)
			found = samples[saved.kind].fault(ground)
		if found:
			found = "a %s %s" % [saved.kind, found]
			break
	for sample: Thing in samples.values():
		sample.free()
	return found


static func _path_of(kind: String) -> String:
	return "%s%s/%s.tscn" % [FOLDER, kind, kind]
