@tool
extends RefCounted
## What the tools work on, found from the selected node: a builder with its generator, a generator
## alone, a baked level, or nothing.

const BakedLevel := preload("baked_level.gd")

const GENERATORS: Array[String] = [
	"EllerMazeGenerator",
	"RoomDungeonGenerator",
	"LockKeyGenerator",
	"CaveGenerator",
	"MissionDungeonGenerator",
	"ScriptedLevelGenerator"
]

var builder: Node
var generator: Node
var baked: Node

var _ids: Array[int] = []


func _init(selected: Node = null) -> void:
	if selected is LevelBuilder2D or selected is LevelBuilder3D:
		builder = selected
		generator = builder.get_generator()
	elif _find_generator(selected):
		generator = _find_generator(selected)
		var parent := generator.get_parent()
		builder = parent if parent is LevelBuilder2D or parent is LevelBuilder3D else null
	else:
		baked = BakedLevel.find_above(selected)
	for node: Node in [builder, generator, baked]:
		if node:
			_ids.append(node.get_instance_id())


## False once one of the nodes has been deleted, baked away or left in another scene tab.
func is_alive() -> bool:
	return _ids.all(
		func(id: int) -> bool:
			return is_instance_id_valid(id) and instance_from_id(id).is_inside_tree()
	)


## Whether the seed browser can work the generator. A script of the user's own may lack the means.
func has_seeds() -> bool:
	var methods: Array[StringName] = [&"generate_async", &"cancel"]
	return generator and generator.get(&"seed") is int and methods.all(generator.has_method)


func is_3d() -> bool:
	return builder is Node3D or baked is Node3D


## A step or a painted layer stands for its generator.
static func _find_generator(node: Node) -> Node:
	while node and node.get_class() not in GENERATORS:
		node = node.get_parent()
	return node
