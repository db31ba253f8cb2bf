extends RefCounted
## What the players of one level have done: the keys that they hold and the switches that are on.
## They share it, so nothing is lost with a body. It also says which bodies are players.
##
## A builder's [code]get_progress()[/code] gives it. The default scenes get this script through a
## property and not by its path, so that a baked scene can carry its own copy.

## A key was taken or spent, or a switch was flipped.
signal changed

const GROUP := &"player"
const LEVEL := &"_mazewright_level"
const PROGRESS := &"_mazewright_progress"

## For each key id, the frame of gates.png and the colour that show it.
var icons: Dictionary[int, Array] = {}

var _level: Node
var _key_counts: Dictionary[int, int] = {}
var _switches: Dictionary[int, bool] = {}


## The progress of the level in which [param node] stands. Nodes outside any level share one for
## their scene.
static func of(node: Node) -> RefCounted:
	while not node.has_meta(LEVEL) and node.get_parent() and node.get_parent().get_parent():
		node = node.get_parent()
	if not node.has_meta(PROGRESS):
		node.set_meta(PROGRESS, new(node))
	return node.get_meta(PROGRESS)


## Whether [param node] is a body that goes about by itself, in 2D or 3D.
static func is_mover(node: Node) -> bool:
	return (
		node is CharacterBody2D
		or node is RigidBody2D
		or node is CharacterBody3D
		or node is RigidBody3D
	)


func _init(level: Node = null) -> void:
	_level = level


func get_key_count(id: int) -> int:
	return _key_counts.get(id, 0)


## Gives the players keys of this id, or with a negative count takes some away.
func add_key(id: int, count := 1) -> void:
	_key_counts[id] = maxi(get_key_count(id) + count, 0)
	changed.emit()


## The id of each key held, as often as it is held, in rising order.
func get_keys() -> PackedInt32Array:
	var ids := PackedInt32Array()
	for id in _key_counts:
		for copy in _key_counts[id]:
			ids.append(id)
	ids.sort()
	return ids


func is_on(switch_id: int) -> bool:
	return _switches.get(switch_id, false)


func flip(switch_id: int) -> void:
	_switches[switch_id] = not is_on(switch_id)
	changed.emit()


## A player is a moving body in the group "player", or one of the start scene. While there is none
## of those, any moving body is, unless it was placed for a marker.
func is_player(body: Node) -> bool:
	if not is_mover(body):
		return false
	var start := _level.get_node_or_null(^"Props/Start")
	var node := body
	# It looks upward, since a scene's root may be a plain node around its body. It stops at another
	# moving body, so that a bullet under the player is no player.
	while node and node != _level and (node == body or not is_mover(node)):
		if node.is_in_group(GROUP) or _is_like(node, start):
			return true
		if node.has_meta(&"marker_data"):
			return false
		node = node.get_parent()
	var named := body.get_tree().get_nodes_in_group(GROUP)
	return not _holds_mover(start) and not named.any(_could_play_here.bind(body))


static func _is_like(node: Node, start: Node) -> bool:
	if not start or start.scene_file_path.is_empty():
		return node == start
	return node.scene_file_path == start.scene_file_path


static func _holds_mover(node: Node) -> bool:
	return node and (is_mover(node) or node.get_children().any(_holds_mover))


## Whether a member of the group could be this level's player. One of the other dimension cannot,
## nor can one that another builder has placed.
static func _could_play_here(node: Node, body: Node) -> bool:
	var is_alike := (node is Node3D) == (body is Node3D)
	return is_alike and not node.has_meta(&"level_kind") and _holds_mover(node)
