class_name PlayCase
extends TestCase
## Base of the suites that run a real [Play], on generated floors or on ones drawn as text.

const PLAY = preload("res://game/6_play/play.tscn")

var play: Play
var screen := SubViewport.new()
var hand := Hand.new()
var deaths = []


## Steers as a test tells it to, through the same input as a player.
class Hand:
	extends Bot
	var vector := Vector2.ZERO

	func steer(_play):
		return vector


func before_each():
	screen.size = Vector2i(640, 360)
	add_child(screen)
	play = PLAY.instantiate()
	screen.add_child(play)
	play.bot = hand
	play.died.connect(func(cause): deaths.append(cause))


func after_each():
	Settings.reset()


static func options(mode, run_seed := 1, first_floor := 1) -> RunOptions:
	var made := RunOptions.new()
	made.mode = mode
	made.seed = run_seed
	made.first_floor = first_floor
	return made


## A level of these rows. It starts at the bottom left and ends at the top right.
static func drawn(rows, extra := {}) -> GeneratedLevel:
	var size = Vector2i(rows[0].length(), rows.size())
	var data = {
		"format": 1,
		"seed": "1",
		"width": size.x,
		"height": size.y,
		"tiles": rows,
		"start": [1, size.y - 2],
		"exit": [size.x - 2, 1],
		"exit_key": null,
		"keys": [],
		"doors": [],
		"rooms": [],
		"markers": [],
	}
	data.merge(extra, true)
	var level = GeneratedLevel.from_json(JSON.stringify(data))
	assert(level, GeneratedLevel.get_parse_error())
	return level


## By the names under which they are heard.
static func things_own_sounds() -> Dictionary:
	var sounds = {}
	for kind in ThingKinds.names():
		var thing = ThingKinds.create(kind)
		for event in thing.sounds:
			sounds[StringName("%s/%s" % [kind, event])] = thing.sounds[event]
		thing.free()
	return sounds


## The own sounds of these kinds of thing that are not among those heard.
static func unheard(kinds, heard) -> Array:
	return things_own_sounds().keys().filter(
		func(event): return event.get_slice("/", 0) in kinds and event not in heard
	)


static func box(width, height := 2) -> Array:
	var rows = ["#".repeat(width + 2)]
	for row in height:
		rows.append("#%s#" % ".".repeat(width))
	return rows + [rows[0]]


static func can_be_won(world: World) -> bool:
	return WayOut.problem(world).is_empty()


## Starts Climb on this floor, with any other options by name.
func climb(first_floor, more := {}, run_seed := 1):
	var made = options(Run.Mode.CLIMB, run_seed, first_floor)
	for option in more:
		if more[option] is Array:
			made.get(option).assign(more[option])
		else:
			made.set(option, more[option])
	play.start(made)


## Starts a mode on a floor with nothing on it but Climb's lava, and gives the first input.
func enter(rows, extra := {}, mode := Run.Mode.CLIMB):
	play.start(options(mode))
	var plan = play.course().plan(1, 1)
	plan.things.clear()
	if mode != Run.Mode.ARCADE:
		plan.things[&"lava"] = 1.0
	play.enter(drawn(rows, extra), plan)
	await begin()


func begin():
	hand.vector = Vector2.ZERO
	await until(func(): return play.wait == 0)
	hand.vector = Vector2(0.0001, 0.0)
	await until(func(): return play.phase == Play.Phase.ROLLING)
	hand.vector = Vector2.ZERO


## Waits for the condition. The test fails if it takes longer than this in game time.
func until(condition: Callable, seconds := 10.0) -> bool:
	for tick in Ticks.of(seconds):
		if condition.call():
			return true
		await get_tree().physics_frame
	return check(false, "still waiting after %s s" % seconds)


func seconds_pass(seconds):
	await physics_ticks(Ticks.of(seconds))


## Kindles the cell at this spot, to erupt after this many seconds.
func kindle(spot: Vector2i, seconds := 1.2):
	return play.world.fire.kindle(spot, play.world.tick, Ticks.of(seconds))


func add_thing(kind, at: Vector2, fields := {}) -> Thing:
	return play.world.spawn(fields.merged({"kind": kind, "position": Fields.plain(at)}))


func add_enemy(kind, at: Vector2, toward := Vector2.INF) -> Enemy:
	var target = toward if toward.is_finite() else at
	var fields = {"home": Fields.plain(at), "target": Fields.plain(target), "is_posing": false}
	return add_thing(kind, at, fields)


func all_of(kind) -> Array:
	return play.world.things.filter(func(thing): return thing.kind == kind)


## How often this event has happened in the run.
func times(event) -> int:
	return play.run.stats.in_run.get(event, 0)


## Puts the ball here at top speed, and steers on.
func charge(from: Vector2, heading := Vector2.RIGHT):
	play.ball.place(from, heading * play.ball.tuning.top_speed)
	play.ball.ramming = true
	hand.vector = heading


func set_alight():
	play.ball.flame = Ticks.of(play.ball.flame_tuning.seconds)


func heard_sounds() -> Array:
	var heard = []
	Sound.played.connect(_hear.bind(heard))
	return heard


func _hear(event, heard):
	heard.append(event)
