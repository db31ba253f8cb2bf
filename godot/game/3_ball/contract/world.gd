class_name World
extends Node2D
## What the things of one floor share: the ground, the ball, the beat, fire and keys. It ticks them
## and settles their touches, and knows no kind of thing, no score and no lives.

signal happened(event: PlayEvent)

## Within this many pixels of the ball a thing acts on every tick.
const NEAR := 40.0
## Further off it acts once in this many ticks, which saves time.
const MIDDLE_TICKS := 4
## Past this, which is off the widest screen, things stand still.
const FAR := 720.0
## How often such a thing checks whether the ball has come nearer.
const FAR_TICKS := 60
## A kill lengthens the chain if it comes within this many ticks of the last.
const CHAIN_TICKS := 66
const LONGEST_PAID_CHAIN := 8
## The ball's place is noted as safe ground this often, in ticks.
const SAFE_EVERY := 30
## The ball falls once its centre is this many pixels over a pit.
const PIT_MERCY := 3.0

var ground: Ground
var ball: Ball
## Makes a thing of the kind that it is given.
var create: Callable
var things: Array[Thing] = []
var gates: Array[Gate] = []
## The things that a map may show.
var landmarks: Array[Thing] = []
## Null on a floor that has none, and once it has fallen.
var boss: Boss
var fire := FireField.new()
## The keys held and the doors opened.
var passage: MazewrightPassage
var flame := BallFlame.new(self)
var tick := 0
## The enemies' speed, in percent of their tuning.
var pace := 100
## The kinds that a boss may summon.
var minions: Array[String] = []
var chain := 0
var chain_ends_at := 0
## Where a ball that is sent back comes to.
var safe_ground := Vector2.ZERO
## The tile from which lava comes when it next rises.
var lava_source := Vector2i.ZERO
## The music's phrase starts at this tick, and comes round after this many.
var phrase_start := 0
var phrase_ticks := 12 * Beat.TICKS
## The colour of the walls, for things that pass for one.
var wall_color := Color.WHITE
## Set by the owner: whether Climb's rules hold, and whether the clock has run out.
var steals_fire := true
var is_time_up := false
## Left for the owner by [method step]: what hurt the ball, and whether it reached the exit.
var harm := ""
var harm_from := Vector2.ZERO
var harm_sends_back := false
var has_left := false

var _actors: Array[Thing] = []
var _targets: Array[Thing] = []
var _pullers: Array[Thing] = []
var _patches: Array[Patch] = []
var _still := Nearby.new()
## The things of each kind, in the order in which they were added.
var _by_kind: Dictionary[String, Array] = {}
## The things that each lesson points at.
var _by_lesson: Dictionary[String, Array] = {}


## The [JsonShape] of what [method save] gives. Each thing is checked against its own later.
static func shape() -> Dictionary:
	var ids := JsonShape.list(JsonShape.whole(0, 1 << 16))
	return (
		_plain_shape()
		. merged(
			{
				"passage": {"keys": ids, "switches": ids, "opened": ids},
				"things": JsonShape.list({"kind": TYPE_STRING}),
			}
		)
	)


static func _plain_shape() -> Dictionary:
	return {
		"tick": Fields.count(),
		"pace": JsonShape.whole(1, 1000),
		"minions": JsonShape.list(TYPE_STRING),
		"chain": Fields.count(),
		"chain_ends_at": Fields.count(),
		"safe_ground": Fields.point(),
		"phrase_ticks": JsonShape.whole(1, Fields.MAX_COUNT),
		"fire": FireField.shape(),
	}


func populate(on_ground: Ground, data: Dictionary) -> void:
	ground = on_ground
	passage = ground.level.get_passage()
	passage.restore(data.passage)
	lava_source = ground.level.start
	phrase_start = 0
	has_left = false
	is_time_up = false
	Fields.restore(self, _plain_shape(), data)
	for saved: Dictionary in data.things:
		spawn(saved)


func clear() -> void:
	things.clear()
	gates.clear()
	landmarks.clear()
	_actors.clear()
	_targets.clear()
	_pullers.clear()
	_patches.clear()
	_by_kind.clear()
	_by_lesson.clear()
	boss = null
	_still.clear()
	fire.put_out()
	for thing in get_children():
		thing.free()


func set_wall_color(color: Color) -> void:
	wall_color = color
	for thing in things:
		thing.queue_redraw()


## Adds a thing from what [method Thing.save] gives, of which only the kind and position are needed.
func spawn(saved: Dictionary) -> Thing:
	var thing: Thing = create.call(saved.kind)
	thing.restore(saved)
	thing.due = mini(thing.due, tick + FAR_TICKS)
	add(thing)
	return thing


func add(thing: Thing) -> void:
	thing.world = self
	# Things of one kind share a draw call only if nothing is drawn between them.
	var kin: Array = _by_kind.get_or_add(thing.kind, [])
	if kin:
		(kin[-1] as Node).add_sibling(thing)
	else:
		add_child(thing)
	kin.append(thing)
	things.append(thing)
	for lesson in thing.lessons:
		_by_lesson.get_or_add(lesson, []).append(thing)
	thing.begin()
	ground.set_barred(thing.barred_tiles(), true)
	if thing.acts:
		_actors.append(thing)
	else:
		_still.add(thing, thing.reach)
	if thing.is_target:
		_targets.append(thing)
	if thing.pulls:
		_pullers.append(thing)
	if thing.is_landmark or thing is Gate:
		landmarks.append(thing)
	if thing is Patch:
		_patches.append(thing)
	elif thing is Gate:
		gates.append(thing)
		# A restored floor adds them in another order than a new one.
		gates.sort_custom(func(one: Gate, other: Gate) -> bool: return one.index < other.index)
	elif thing is Boss:
		boss = thing


func remove(thing: Thing) -> void:
	ground.set_barred(thing.barred_tiles(), false)
	thing.is_gone = true
	things.erase(thing)
	_by_kind[thing.kind].erase(thing)
	for lesson in thing.lessons:
		_by_lesson[lesson].erase(thing)
	landmarks.erase(thing)
	_targets.erase(thing)
	_pullers.erase(thing)
	if thing == boss:
		boss = null
	_still.remove(thing)
	# A new list, since the old one may be in the middle of being walked.
	_actors = _actors.duplicate()
	_actors.erase(thing)
	remove_child(thing)
	thing.queue_free()


## The kinds of which it has a thing now.
func kinds() -> Array[String]:
	var found: Array[String] = []
	for kind in _by_kind:
		if _by_kind[kind]:
			found.append(kind)
	return found


## The things of this kind. Don't change the list.
func things_of(kind: String) -> Array:
	return _by_kind.get(kind, [])


## The things that this lesson points at. Don't change the list.
func things_teaching(lesson: String) -> Array:
	return _by_lesson.get(lesson, [])


## Moves the beat and the fire on by a tick. They go on through a hit-stop, as the music does.
func keep_time() -> void:
	tick += 1
	var nearest := Vector2.INF
	for burn in fire.step(tick):
		var centre := burn.centre()
		var ball_at := ball.position
		heat(centre, 1.25 * Ground.TILE, burn.is_earned)
		if centre.distance_to(ball_at) < nearest.distance_to(ball_at):
			nearest = centre
	if nearest.is_finite() and (tick % Beat.TICKS == 0 or not steals_fire):
		tell(&"eruption" if steals_fire else &"wave_eruption", nearest)
	if tick % Beat.TICKS == 0:
		var beat := floori(float(tick) / Beat.TICKS)
		for thing: Thing in things.duplicate():
			if not thing.is_gone:
				thing.on_beat(beat)


## Runs one tick. [param is_pressed] is the action button.
func step(steering: Vector2, is_pressed: bool) -> void:
	harm = ""
	harm_sends_back = false
	keep_time()
	if tick > chain_ends_at:
		chain = 0
	_meet_ground()
	if is_pressed and ball.is_lit():
		flame.dash(steering)
	elif is_pressed and usable():
		usable().use()
	flame.step()
	var ball_at := ball.position
	for thing: Thing in _still.around(ball_at):
		if not thing.is_gone and thing.gap_to(ball_at) < Ball.RADIUS:
			thing.touch(ball_blow())
	for thing in _actors:
		if thing.due <= tick and not thing.is_gone:
			_take_turn(thing)
	if steals_fire and tick % SAFE_EVERY == 0 and _is_safe(ball_at):
		safe_ground = ball_at


## Called when a lost life has put the ball back on safe ground.
func stand_down() -> void:
	fire.crossing = FireField.NOWHERE
	for thing in _actors:
		thing.stand_down()


func ball_blow() -> Blow:
	var blow := Blow.made(ball.position, ball.velocity().normalized(), ball.is_lit())
	blow.is_ram = ball.ramming or ball.is_lit()
	blow.speed = ball.velocity().length()
	blow.is_rebound = ball.rebound > 0
	blow.is_airborne = ball.is_airborne()
	return blow


## Warns of fire that erupts at this tick, unless the cell is in a wall, a pit or water.
func kindle(cell: Vector2i, erupts_at: int, is_earned := false) -> void:
	for offset in Ground.SPOT_TILES:
		var surface := ground.surface_of(cell + offset)
		if not ground.is_floor(cell + offset) or surface.is_wet or surface.is_pit:
			return
	var burn := fire.kindle(cell, tick, erupts_at - tick)
	if burn:
		burn.is_earned = is_earned


## Fire touches the ground within this many pixels, and changes what burns.
## [param is_earned] if the player brought that about.
func heat(point: Vector2, radius: float, is_earned: bool) -> void:
	if _patches.is_empty():
		return
	var surfaces := ground.surfaces
	var first := Ground.tile_at(point - Vector2.ONE * radius)
	var last := Ground.tile_at(point + Vector2.ONE * radius)
	for y in range(first.y, last.y + 1):
		for x in range(first.x, last.x + 1):
			var surface: Surface = surfaces.get(Vector2i(x, y))
			if surface and surface.burns:
				_burn(Vector2i(x, y), is_earned)


## Strikes the targets in sight of the point, as [param source] would if it flew into each.
## With no source it is the ball's own blast, and throws only enemies.
func blast(point: Vector2, radius: float, is_fiery: bool, source: Thing = null) -> void:
	for thing in targets_near(point, radius):
		if thing == source or thing.is_gone:
			continue
		var blow := Blow.made(point, point.direction_to(thing.position), is_fiery, source)
		var is_struck := (
			source != null or (thing is Enemy and thing.answer_to(blow) == Thing.Answer.FALLS)
		)
		if is_struck and (thing.barred_tiles() or ground.is_clear(point, thing.position)):
			thing.touch(blow)
	if is_fiery:
		heat(point, radius / 2.0, true)


## The acceleration that wind and the like give at this point, this many seconds from now.
func pull_at(point: Vector2, seconds := 0.0) -> Vector2:
	var total := Vector2.ZERO
	for thing in _pullers:
		total += thing.pull_at(point, seconds)
	return total


func has_pulls() -> bool:
	return not _pullers.is_empty()


## Hurts the ball from this point. What [param sends_back] passes any shield or protection.
func hurt(cause: String, from: Vector2, sends_back := false) -> void:
	if not harm_sends_back:
		harm = cause
		harm_from = from
		harm_sends_back = sends_back


func tell(event_name: StringName, at: Vector2, count := 1, color := Color.WHITE) -> void:
	var event := PlayEvent.new(event_name, at, count)
	event.color = color
	happened.emit(event)


## Counts a kill, and returns how many times over it pays.
func lengthen_chain(at: Vector2) -> int:
	chain += 1
	chain_ends_at = tick + CHAIN_TICKS
	flame.feed_on_kill()
	tell(&"chain", at, chain)
	return mini(chain, LONGEST_PAID_CHAIN)


func take_key(id: int, at: Vector2) -> void:
	if id < 0 or passage.get_key_count(id) > 0:
		return
	passage.take_key(id)
	tell(&"key", at, 1, ground.level.get_key(id).color)


## The targets whose edge is within this distance of the point.
func targets_near(point: Vector2, distance: float) -> Array[Thing]:
	var near: Array[Thing] = []
	var rough := (distance + 4.0 * Ground.TILE) ** 2
	# On another scripted node, the property takes four times as long as its getter.
	for thing in _targets:
		if thing.get_position().distance_squared_to(point) < rough:
			if thing.gap_to(point) < distance:
				near.append(thing)
	return near


## The nearest thing that the action button would use, or null.
func usable() -> Thing:
	var nearest: Thing = null
	for thing in targets_near(ball.position, 2.0 * Ground.TILE):
		var is_nearer := (
			nearest == null or thing.gap_to(ball.position) < nearest.gap_to(ball.position)
		)
		if is_nearer and thing.is_usable_from(ball.position):
			nearest = thing
	return nearest


## The tiles of the shortest way. Empty if there is none, or if a gate shuts it.
func way_between(from: Vector2, to: Vector2) -> Array[Vector2i]:
	var way := passage.find_path(Ground.tile_at(from), Ground.tile_at(to))
	for gate in gates:
		if gate.is_shut and gate.tiles.any(way.has):
			way.clear()
	return way


func exit() -> Vector2:
	return ground.place_for(ground.level.exit)


func save() -> Dictionary:
	var saved := []
	for thing in things:
		if thing.is_saved():
			saved.append(thing.save())
	return Fields.save(self, _plain_shape()).merged(
		{"passage": passage.to_dictionary(), "things": saved}
	)


func _meet_ground() -> void:
	var at := ball.position
	if _pullers:
		ball.pull(pull_at(at))
	if ball.is_airborne() or _patches.is_empty():
		ball.surface = ground.bare
		return
	if ball.is_lit() and ground.surface_at(at).burns:
		heat(at, Ball.RADIUS, true)
	ball.surface = ground.surface_at(at)
	if ball.surface.is_pit and ground.is_in_pit(at, PIT_MERCY):
		hurt(ball.surface.name, at, true)


func _burn(tile: Vector2i, is_earned: bool) -> void:
	for patch in _patches:
		if patch.tiles.has(tile):
			patch.on_fire(tile, is_earned)
			return


func _is_safe(point: Vector2) -> bool:
	return not harm and not ball.is_airborne() and not fire.burn_at(point) and ground.is_firm(point)


func _take_turn(thing: Thing) -> void:
	var gap := thing.gap_to(ball.get_position())
	var ticks := 1
	if gap >= NEAR and not thing.is_hurrying():
		ticks = MIDDLE_TICKS if gap < FAR else FAR_TICKS
	thing.due = tick + ticks
	if gap < Ball.RADIUS:
		thing.touch(ball_blow())
	if ticks != FAR_TICKS and not thing.is_gone:
		thing.act(ticks)
