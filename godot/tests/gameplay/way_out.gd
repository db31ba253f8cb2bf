class_name WayOut
extends RefCounted
## Says whether an unlit ball with no relic can still win a live floor. It shares no code with the
## bots.
##
## The ball needs a way two tiles wide. It crosses a pit only by a ramp, breaks no wall and finds no
## secret. It may do all else that the gates allow, such as leave a key and drop off a ledge.

const SIDES = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]
## The most tiles from a thing, or from the ball, to a way that is wide enough.
const THING_REACH = 2
const BALL_REACH = 8

var _world: World
## The floor's rows, with a # wherever the ball cannot be.
var _rows: PackedStringArray
## For each row, the stretches of spots in it, each as its first x, its end and its number.
var _runs = []
var _parents = []
## Each is a gate's index, whether it is crossed forward, and the zones that it leads from and to.
var _crossings = []
## Each is the zone of a ramp and the zone of its landing.
var _jumps = []
## Each is a zone and the id of a key or a switch.
var _keys = []
var _switches = []
var _exit := -1


## Why the floor can be lost from where the ball is or would be sent back to, or "".
static func problem(world: World) -> String:
	var check = WayOut.new(world)
	var places = {"its safe ground": world.safe_ground}
	var ball = world.ball
	if not ball.is_airborne() and not world.ground.surface_at(ball.position).is_pit:
		places["the ball"] = ball.position
	for what in places:
		var found = check.problem_from(places[what])
		if found:
			return "from %s at %s, %s" % [what, Ground.tile_at(places[what]), found]
	return ""


## Makes the worst of a floor: all that can crumble, burn or break has. False if nothing can.
static func ruin(world: World) -> bool:
	var before = [world.things.size(), world.ground.surfaces.duplicate()]
	for thing in world.things.duplicate():
		if thing is Patch:
			var pit = thing.states.find_custom(func(surface): return surface.is_pit)
			for tile in thing.tiles if thing.states.size() > 1 else []:
				thing.set_state(tile, pit if pit >= 0 else thing.states.size() - 1)
		elif thing is not Gate and thing.barred_tiles() and thing.held_key() < 0:
			if (
				thing.answer_to(Blow.made(thing.position, Vector2.RIGHT, true))
				== Thing.Answer.FALLS
			):
				world.remove(thing)
	return before != [world.things.size(), world.ground.surfaces]


func _init(world: World):
	_world = world
	_rows = world.ground.level.get_rows()
	for tile in world.ground.surfaces:
		if world.ground.surfaces[tile].is_pit:
			_rows[tile.y][tile.x] = "#"
	for thing in world.things:
		for tile in thing.tiles if thing is Gate else thing.barred_tiles():
			_rows[tile.y][tile.x] = "#"
	_find_zones()
	for thing in world.things:
		if thing is Boss:
			var lair = Ground.centre_of(world.ground.level.get_key(thing.held_key()).at)
			_keys.append([_zone_near(lair, THING_REACH), thing.held_key()])
		elif thing.held_key() >= 0:
			_keys.append([_zone_near(thing.position, THING_REACH), thing.held_key()])
		if thing.held_switch() >= 0:
			_switches.append([_zone_near(thing.position, THING_REACH), thing.held_switch()])
		if thing.air_seconds() > 0.0:
			var landing = thing.position + thing.throw_of(Blow.new()) * thing.air_seconds()
			var ends = [_zone_near(thing.position, 0), _zone_near(landing, 0)]
			if -1 not in ends:
				_jumps.append(ends)
	for gate in world.gates:
		if not gate.is_hidden or not gate.is_shut:
			_note_crossings(gate)
	_exit = _zone_near(world.exit(), THING_REACH)


## Tries every state that play can bring about from this point, and wants a way out of each.
func problem_from(point: Vector2) -> String:
	var passage = _world.passage.to_dictionary()
	for gate in _world.gates:
		if gate.area.has_point(point):
			point += gate.ahead * Ground.TILE
	var states = [[_zone_near(point, BALL_REACH), passage]]
	var sources = {states[0]: []}
	var winning = []
	var rule = _world.ground.level.get_passage()
	for state in states:
		rule.restore(state[1])
		if state[0] == _exit and _exit >= 0 and rule.can_leave():
			winning.append(state)
		for next in _moves(state, rule):
			if not sources.has(next):
				states.append(next)
			sources.get_or_add(next, []).append(state)
	if winning.is_empty():
		return "the exit cannot be reached"
	for state in winning:
		if sources.has(state):
			winning.append_array(sources[state])
			sources.erase(state)
	return "the ball can get stuck with %s" % sources.keys()[0][1] if sources else ""


func _moves(state, rule) -> Array:
	var moves = []
	for crossing in _crossings:
		if crossing[2] == state[0]:
			rule.restore(state[1])
			if rule.cross(crossing[0], crossing[1]):
				moves.append([crossing[3], rule.to_dictionary()])
	for jump in _jumps:
		if jump[0] == state[0]:
			moves.append([jump[1], state[1]])
	for key in _keys:
		if key[0] == state[0] and key[0] >= 0 and key[1] not in state[1].keys:
			rule.restore(state[1])
			rule.take_key(key[1])
			moves.append([state[0], rule.to_dictionary()])
	for switch in _switches:
		if switch[0] == state[0] and switch[0] >= 0:
			rule.restore(state[1])
			rule.flip(switch[1])
			moves.append([state[0], rule.to_dictionary()])
	return moves


## Follows the spots that the gate takes while it is shut, to the zones before and behind it.
func _note_crossings(gate):
	var is_open = func(tile): return tile in gate.tiles or _rows[tile.y][tile.x] == "."
	var left = {}
	for tile in gate.tiles:
		for offset in Ground.SPOT_TILES:
			if Ground.tiles_in(Plot.around(tile - offset)).all(is_open):
				left[tile - offset] = true
	while left:
		var edge = left.keys().slice(0, 1)
		var zones = {true: {}, false: {}}
		left.erase(edge[0])
		for spot in edge:
			for side in SIDES:
				if left.erase(spot + side):
					edge.append(spot + side)
				elif _zone_of(spot + side) >= 0:
					var offset = Vector2(spot + side) * Ground.TILE - gate.position
					zones[offset.dot(gate.ahead) < 0.0][_zone_of(spot + side)] = true
		for before in zones[true]:
			for behind in zones[false]:
				_crossings.append([gate.index, true, before, behind])
				_crossings.append([gate.index, false, behind, before])


## Joins each row's stretches of spots to those above them.
func _find_zones():
	var above = []
	for row in _rows:
		var open = []
		var from = row.find(".")
		while from >= 0:
			var end = row.find("#", from)
			open.append(Vector2i(from, end))
			from = row.find(".", end)
		var runs = []
		for own in open:
			for other in above:
				var run = Vector3i(maxi(own.x, other.x) + 1, mini(own.y, other.y), _parents.size())
				if run.x < run.y:
					runs.append(run)
					_parents.append(run.z)
					for earlier in _runs[-1]:
						if earlier.x < run.y and run.x < earlier.y:
							_parents[_root(run.z)] = _root(earlier.z)
		_runs.append(runs)
		above = open


func _root(run: int) -> int:
	while _parents[run] != run:
		run = _parents[run]
	return run


func _zone_of(spot: Vector2i) -> int:
	for run in _runs[spot.y] if spot.y < _runs.size() else []:
		if run.x <= spot.x and spot.x < run.y:
			return _root(run.z)
	return -1


## The zone of the nearest spot, within this many steps over open floor, or -1.
func _zone_near(point: Vector2, reach: int) -> int:
	var steps = {Ground.tile_at(point): 0}
	var edge = steps.keys()
	for tile in edge:
		for offset in Ground.SPOT_TILES:
			if _zone_of(tile - offset) >= 0:
				return _zone_of(tile - offset)
		for side in SIDES if steps[tile] < reach else []:
			var next = tile + side
			if (
				not steps.has(next)
				and _world.ground.is_floor(next)
				and _rows[next.y][next.x] == "."
			):
				steps[next] = steps[tile] + 1
				edge.append(next)
	return -1
