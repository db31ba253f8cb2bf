class_name Play
extends Node2D
## One run, floor after floor. It holds the game's only physics tick, runs the phases, and
## announces what happens. Score, statistics, sound and effects listen.
##
## It has no menus or HUD and touches no file. Pause it by pausing the tree.

signal floor_started
## A floor was cleared, or the run ended on it.
signal floor_finished(report: Dictionary)
## A floor lies behind, and the next is not yet made. It waits while [member is_held] is set.
signal between_floors
signal happened(event: PlayEvent)
## A life was lost: to fire, time, or a kind of thing.
signal died(cause: String)
signal lesson_learned(lesson: String)
## A good moment to keep a [method snapshot].
signal save_point
signal run_ended(result: Dictionary)
## The floor's time has moved on by a tick.
signal ticked
## A floor's recipe is wrong, or its generator was given settings that it cannot meet.
signal failed(reason: String)

enum Phase { IDLE, READY, ROLLING, DYING, LEAVING, BETWEEN, CHOOSING, OVER }

const TIME := "time"
## No saved wait is obeyed for longer.
const LONGEST_WAIT := 10 * Ticks.PER_SECOND

@export var arcade: Course
@export var climb: Course
@export var high_contrast_look: Stratum

@export_group("Pacing")
## A direction held over from the last floor starts the next only after this look at it.
@export_range(0, 3, 0.05, "suffix:s") var overview_seconds := 1.2
@export_range(0.1, 1, 0.05, "suffix:s") var dying_seconds := 0.8
@export_range(0.1, 2, 0.05, "suffix:s") var leaving_seconds := 0.65
## In Climb, leaving a floor takes this long instead, while its medal is shown.
@export_range(0.5, 2, 0.05, "suffix:s") var ceremony_seconds := 1.5
## Seconds for which each of these events stops the ball and all things.
@export var hit_stops: Dictionary[StringName, float] = {
	&"ram": 0.04,
	&"smash": 0.05,
	&"strike": 0.08,
	&"shield_break": 0.05,
	&"light": 0.1,
	&"catch": 0.15,
	&"hurt": 0.15,
	&"secret": 0.08,
	&"treasure": 0.4,
	&"boss_hit": 0.12,
	&"boss_fall": 0.6,
}
@export_range(0, 300, 1, "suffix:px/s") var knockback := 140.0

var run: Run
## Steers in the player's place, if set.
var bot: Bot:
	set = _set_bot
var steering := Steering.new()
var phase := Phase.IDLE
## Ticks until the phase, or in [constant Phase.ROLLING] a hit-stop, is over.
var wait := 0
## What took the last life.
var cause := ""
var is_held := false
var level: GeneratedLevel:
	get:
		return stage.level
var kind: String:
	get:
		return stage.kind

## What the floor had when it began or was restored.
var _kinds_of_thing: Array[String] = []

## The floor in play. It cannot be called "floor", which is a function of GDScript.
@onready var stage: Floor = $Floor
@onready var world: World = $Floor/World
@onready var ball: Ball = $Ball
@onready var camera: FollowCamera = $Camera
@onready var feedback: Feedback = $Feedback
@onready var build: Build = $Build
@onready var ascent: Ascent = $Ascent
@onready var _assists: Assists = $Assists
@onready var _player_input: PlayerInput = $PlayerInput


func _ready() -> void:
	_player_input.steering = steering
	_player_input.ball = ball
	world.ball = ball
	world.happened.connect(_on_happened)
	ball.bumped.connect(build.bump)
	build.relic_gained.connect(_assists.apply)
	for layer in climb.strata:
		RoomDeck.prepare(layer.floors)
	bot = bot
	stop()


func _physics_process(_delta: float) -> void:
	stage.masonry.follow_ball()
	if bot:
		steering.vector = bot.steer(self)
	if phase == Phase.READY:
		_await_first_input()
	if phase == Phase.ROLLING and wait == 0:
		_roll()
		return
	if phase == Phase.ROLLING:
		world.keep_time()
		build.deliver_events()
	else:
		steering.take_interact()
	ball.hold()
	wait = maxi(0, wait - 1)
	if wait == 0:
		_end_wait()


func start(options: RunOptions) -> void:
	run = Run.new(_course_of(options.mode).rules, options)
	if run.rules.steals_fire and options.has_offers:
		run.relic_pool = options.relic_pool.duplicate() if options.relic_pool else Relics.names()
	build.assemble()
	build.outfit()
	cause = ""
	is_held = false
	_player_input.recenter()
	ascent.begin_floor(0, 0.0)


func stop() -> void:
	phase = Phase.IDLE
	set_physics_process(false)
	hide()
	stage.clear()
	ball.place(Vector2.ZERO)
	feedback.clear()
	_assists.apply()


func fail(reason: String) -> void:
	stop()
	failed.emit(reason)


## Whether the summit's floor lies just behind. The run goes on from there unless it is paused.
func is_at_summit() -> bool:
	return phase == Phase.BETWEEN and run.floor_number == course().summit_floor()


## Ends a run that [method is_at_summit].
func rest() -> void:
	phase = Phase.OVER
	# A save from before there was a summit may have passed the last exit already.
	run.won = true
	run_ended.emit(run.result(""))


func can_save() -> bool:
	return phase != Phase.IDLE and phase != Phase.OVER


## The whole state as plain JSON data.
func snapshot() -> Dictionary:
	return Snapshot.of(self)


## Returns why the data is refused, in which case nothing has changed, or "".
func restore(data: Variant) -> String:
	var problem := Snapshot.problem(data)
	if problem:
		return problem
	run = Run.new(_course_of(Run.MODE_NAMES.find(data.run.mode)).rules)
	if run.rules.steals_fire:
		# A climb from before there were relics may be offered any.
		run.relic_pool = Relics.names()
	run.restore(data.run)
	build.assemble()
	build.restore(data.build if data.get("build") else [])
	phase = Snapshot.PHASES[data.phase]
	wait = mini(data.wait, LONGEST_WAIT)
	cause = data.cause
	is_held = false
	ball.restore(data.ball)
	_populate(GeneratedLevel.from_json(data.floor.level), data.floor)
	_show_floor()
	if phase == Phase.BETWEEN:
		between_floors.emit()
	return ""


## Plays [param new_level] as the run's present floor. Normally the course generates it.
func enter(new_level: GeneratedLevel, planned: FloorPlan, spare_seconds := 0.0) -> void:
	run.begin_floor(FairClock.seconds(new_level, planned, run.rules, spare_seconds), planned.danger)
	_arrive(new_level, planned, overview_seconds)
	ascent.open_floor(planned)
	_show_floor()
	build.begin_floor()
	feedback.floor_started()
	floor_started.emit()
	save_point.emit()


## The forge is no floor: it leaves the clock as it is, and is not announced.
func enter_forge(new_level: GeneratedLevel, planned: FloorPlan) -> void:
	run.is_at_forge = true
	run.second_exit = Vector2.ZERO
	_arrive(new_level, planned, 0.0)
	ascent.forge.stock()
	build.end_rests()
	_show_floor()
	save_point.emit()


func plan(lean := 0) -> FloorPlan:
	var made := course().plan(run.seed_name(), run.floor_number, lean, run.took_second_exit)
	build.multiply(made, "plan")
	return made


func course() -> Course:
	return _course_of(run.mode)


## The look that the floor should have.
func stratum() -> Stratum:
	return high_contrast_look if Settings.high_contrast else plan().stratum


func stratum_name() -> String:
	return plan().stratum.name


func opens_stratum() -> bool:
	return plan().opens_stratum and not run.is_at_forge


## The kind of the floor's boss while it lives, or "".
func boss_name() -> String:
	return world.boss.kind if world.boss else ""


## From 0 to 1, or -1 if there is no boss.
func boss_health() -> float:
	return world.boss.boss_health() if world.boss else -1.0


## The share of the ball's flame that is left.
func flame() -> float:
	return ball.flame_share()


func can_dash() -> bool:
	return phase == Phase.ROLLING and world.flame.can_dash()


## The kills in the chain that is running.
func chain() -> int:
	return world.chain


## Whether the end of the floor is being marked with its medal.
func has_ceremony() -> bool:
	return phase == Phase.LEAVING and run.rules.steals_fire and not run.is_at_forge


func lava_is_rising() -> bool:
	return run.rules.steals_fire and run.has_clock() and run.clock.left == 0


func exit_position() -> Vector2:
	return world.exit()


func lessons() -> Array[String]:
	return stage.lessons


func lesson_subjects(lesson: String) -> Array[Vector2]:
	return Lessons.subjects(lesson, self)


func held_keys() -> Array[LevelKey]:
	var keys: Array[LevelKey] = []
	for id in world.passage.get_keys():
		keys.append(level.get_key(id))
	return keys


## Whether the action button would open something.
func can_interact() -> bool:
	return phase == Phase.ROLLING and not ball.is_lit() and world.usable() != null


func ball_tile() -> Vector2:
	return ball.position / Ground.TILE


func outgrows_screen() -> bool:
	return level != null and not camera.fits()


func map_marks() -> Array[Dictionary]:
	return stage.map_marks()


func _set_bot(value: Bot) -> void:
	bot = value
	steering.clear()
	if _player_input:
		_player_input.enabled = bot == null
		_assists.apply()


func _course_of(mode: int) -> Course:
	return arcade if mode == Run.Mode.ARCADE else climb


func _arrive(new_level: GeneratedLevel, planned: FloorPlan, look_seconds: float) -> void:
	_populate(new_level, Furnishing.of(new_level, planned))
	ball.flame = 0
	ball.surface = world.ground.bare
	ball.place(world.safe_ground)
	phase = Phase.READY
	wait = Ticks.of(look_seconds)


func _populate(new_level: GeneratedLevel, data: Dictionary) -> void:
	world.steals_fire = run.rules.steals_fire
	stage.populate(new_level, data, stratum())
	_kinds_of_thing = stage.kinds_of_thing()


func _show_floor() -> void:
	ascent.dress()
	show()
	set_physics_process(true)
	_assists.apply()
	feedback.show_floor()


func _await_first_input() -> void:
	if steering.vector == Vector2.ZERO:
		wait = 0
	elif wait == 0:
		phase = Phase.ROLLING
		feedback.began_rolling()
		lesson_learned.emit("roll")


func _end_wait() -> void:
	match phase:
		Phase.DYING:
			_finish_dying()
		Phase.LEAVING:
			phase = Phase.BETWEEN
			between_floors.emit()
		Phase.BETWEEN, Phase.CHOOSING when not is_held:
			ascent.go_on()


func _roll() -> void:
	run.tick()
	run.assisted = run.assisted or _assists.in_use
	world.is_time_up = lava_is_rising()
	world.step(steering.vector, steering.take_interact())
	build.step(steering.vector)
	if world.has_left:
		_leave()
	elif run.clock.left == 0 and not run.rules.steals_fire:
		_lose_life(TIME, true)
	elif _falls_again():
		_put_back()
	elif world.harm_sends_back and not build.spares():
		_lose_life(world.harm, true)
	elif world.harm and not world.harm_sends_back and not _is_spared():
		_lose_life(world.harm, not run.rules.steals_fire)
	else:
		ball.step(steering.vector)
		feedback.tick()
		if not run.is_at_forge:
			ticked.emit()
	build.deliver_events()


## A direction still held after a fall would roll the ball straight back in, life after life.
func _falls_again() -> bool:
	var falls := world.harm_sends_back and ball.surface.is_pit
	return falls and world.harm == cause and run.protection > 0


func _put_back() -> void:
	world.stand_down()
	ball.place(world.safe_ground)
	ball.surface = world.ground.surface_at(world.safe_ground)
	feedback.respawned()


## Whether protection, a shield or a modifier takes the harm in place of a life.
func _is_spared() -> bool:
	if run.protection > 0:
		return true
	if not run.use_shield():
		return build.spares()
	world.tell(&"shield_break", ball.position)
	return true


func _leave() -> void:
	phase = Phase.LEAVING
	wait = Ticks.of(ceremony_seconds if has_ceremony() else leaving_seconds)
	ball.flame = 0
	ball.place(ball.position)
	feedback.cleared(0 if run.is_at_forge else run.clear_floor(), ascent.take_exit())
	if not run.is_at_forge:
		floor_finished.emit(FloorReport.close(self, true, _kinds_of_thing))


func _lose_life(to: String, sends_back: bool) -> void:
	cause = to
	run.lose_life(sends_back)
	run.stats.add("lost_to_" + cause)
	ball.flame = 0
	if sends_back or run.lives == 0:
		phase = Phase.DYING
		wait = Ticks.of(dying_seconds)
		ball.place(ball.position)
		feedback.died(cause)
	else:
		run.respawn()
		ball.knock(world.harm_from.direction_to(ball.position) * knockback)
		ball.hold()
		world.tell(&"hurt", ball.position)
		build.revive()
	died.emit(cause)
	save_point.emit()


func _finish_dying() -> void:
	if run.lives > 0:
		phase = Phase.ROLLING
		run.respawn()
		_put_back()
		build.revive()
		return
	phase = Phase.OVER
	_assists.apply()
	var report := FloorReport.close(self, false, _kinds_of_thing)
	var result := run.result(cause)
	floor_finished.emit(report)
	run_ended.emit(result)


func _on_happened(event: PlayEvent) -> void:
	run.stats.hear(event)
	if phase == Phase.ROLLING and hit_stops.has(event.name):
		wait = clampi(Ticks.of(hit_stops[event.name]), wait, LONGEST_WAIT)
	happened.emit(event)
	for lesson in Lessons.learned_by(event):
		lesson_learned.emit(lesson)
