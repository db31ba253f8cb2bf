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

	func plan(_play, _from):
		pass

	func create_map(_stage):
		return null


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


static func box(width, height := 2) -> Array:
	var rows = ["#".repeat(width + 2)]
	for row in height:
		rows.append("#%s#" % ".".repeat(width))
	return rows + [rows[0]]


## Starts Climb on a floor with no coins, fire or enemies, and gives the first input.
func enter(rows, extra := {}):
	play.start(options(Run.Mode.CLIMB))
	play.enter(drawn(rows, extra), play.arcade.plan(1, 1))
	play.stage.fire.share = 0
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


## Lights the cell at this spot, this many seconds into its warning.
func light(spot: Vector2i, seconds := 0.0):
	var data = play.stage.fire.save()
	data.wave = [[spot.x, spot.y]]
	data.beat = Ticks.of(seconds)
	play.stage.fire.populate(play.stage.ground, data)


func add_enemy(kind, at: Vector2, toward := Vector2.INF) -> Enemy:
	return play.stage.enemies.add(Enemy.first_state(kind, at, toward if toward.is_finite() else at))


func heard_sounds() -> Array:
	var heard = []
	Sound.played.connect(_hear.bind(heard))
	return heard


func _hear(event, heard):
	heard.append(event)
