class_name Zones
extends RefCounted
## The parts of a floor between its gates, as its map shows them, and the way from one to another.

const NONE := -1

var _world: World
## The zone of each tile. It is empty if there is no gate.
var _labels := PackedInt32Array()
## For each gate, the zones before and behind it.
var _sides: Dictionary[Gate, Vector2i] = {}
var _last := 0


## [param knows_secrets] is false for a bot that takes a hidden gate for wall.
func _init(world: World, knows_secrets: bool) -> void:
	_world = world
	if world.gates.is_empty():
		return
	_label()
	for gate in world.gates:
		var step := gate.ahead * Ground.TILE
		var middle := Ground.centre_of(gate.tiles[gate.tiles.size() >> 1])
		if knows_secrets or not gate.is_hidden:
			_sides[gate] = Vector2i(_zone_at(middle - step), _zone_at(middle + step))


## The zones on the way to this point as the gates stand, or nothing if there is no way.
func toward(goal: Vector2) -> Array[int]:
	var came_from := _reach(_zone_of_ball(), _world.passage)
	var zone := _zone_at(goal) if _zone_at(goal) != NONE else _last
	var way: Array[int] = []
	while came_from.has(zone):
		way.append(zone)
		zone = came_from[zone]
	return way


## The gates to keep out of: those that it cannot pass, and those that lead off this way. A passable
## gate beside the ball is left out, or the ball might find no way out of it.
func gates_off(way: Array[int]) -> Array[Gate]:
	return _world.gates.filter(
		func(gate: Gate) -> bool:
			if not _sides.has(gate) or not _world.passage.can_cross(gate.index):
				return gate.is_shut
			var is_by := gate.gap_to(_world.ball.position) < 3.0 * Ground.TILE
			return not is_by and (_sides[gate].x not in way or _sides[gate].y not in way)
	)


## The switch to throw first, to get to any of these points with the fewest throws, or null.
func switch_for(goals: Array[Vector2]) -> Thing:
	var switches := _world.things.filter(
		func(thing: Thing) -> bool: return thing.held_switch() >= 0
	)
	var states := [{"zone": _zone_of_ball(), "passage": _world.passage, "first": null}]
	var seen: Dictionary[Array, bool] = {}
	# The list grows as it is walked.
	for state: Dictionary in states:
		var reached := _reach(state.zone, state.passage)
		if goals.any(func(goal: Vector2) -> bool: return reached.has(_zone_at(goal))):
			return state.first
		for switch: Thing in switches:
			var zone := _zone_at(switch.position)
			var thrown := _world.ground.level.get_passage()
			thrown.restore(state.passage.to_dictionary())
			thrown.flip(switch.held_switch())
			var key := [zone, thrown.to_dictionary().switches]
			if reached.has(zone) and not seen.has(key):
				seen[key] = true
				var first: Thing = state.first if state.first else switch
				states.append({"zone": zone, "passage": thrown, "first": first})
	return null


## Each zone that can be reached, and the one before it.
func _reach(from: int, passage: MazewrightPassage) -> Dictionary[int, int]:
	var came_from: Dictionary[int, int] = {from: NONE}
	var edge: Array[int] = [from]
	for zone in edge:
		for gate in _sides:
			var is_forward := _sides[gate].x == zone
			var next := _sides[gate].y if is_forward else _sides[gate].x
			var is_new := (is_forward or _sides[gate].y == zone) and not came_from.has(next)
			if is_new and next != NONE and passage.can_cross(gate.index, is_forward):
				came_from[next] = zone
				edge.append(next)
	return came_from


func _zone_of_ball() -> int:
	if _zone_at(_world.ball.position) != NONE:
		_last = _zone_at(_world.ball.position)
	return _last


func _zone_at(point: Vector2) -> int:
	var tile := Ground.tile_at(point)
	var bounds := _world.ground.bounds
	return _labels[tile.y * bounds.size.x + tile.x] if _labels and bounds.has_point(tile) else NONE


func _label() -> void:
	var width := _world.ground.bounds.size.x
	var left := "".join(_world.ground.level.get_rows()).to_ascii_buffer()
	var floor_sign := ord(".")
	for gate in _world.gates:
		for tile in gate.tiles:
			left[tile.y * width + tile.x] = 0
	_labels.resize(left.size())
	_labels.fill(NONE)
	var count := 0
	while left.has(floor_sign):
		var edge: Array[int] = [left.find(floor_sign)]
		left[edge[0]] = 0
		for at in edge:
			_labels[at] = count
			for next: int in [at - 1, at + 1, at - width, at + width]:
				if left[next] == floor_sign:
					left[next] = 0
					edge.append(next)
		count += 1
