class_name Play
extends Node2D
## One run, floor after floor. It holds the game's only physics tick, and calls down from there.
##
## It has no menus or HUD and touches no file. Pause it by pausing the tree.

signal floor_started
## A floor was cleared, or the run ended on it.
signal floor_finished(report: Dictionary)
## The cause is fire, time, slime, bat or mimic.
signal died(cause: String)
## A good moment to keep a [method snapshot].
signal save_point
signal run_ended(result: Dictionary)
## The floor's time has moved on by a tick.
signal ticked
## A floor's generator was given settings that it cannot meet.
signal failed(reason: String)
## The player has done what a lesson teaches.
signal lesson_learned(lesson: String)

enum Phase { IDLE, READY, ROLLING, DYING, LEAVING, OVER }

const TIME := "time"

@export var rules: RunRules
@export var arcade: Course
@export var climb: Course

@export_group("Pacing")
## A direction held over from the last floor starts the next only after this look at it.
@export_range(0, 3, 0.05, "suffix:s") var overview_seconds := 1.2
@export_range(0.1, 1, 0.05, "suffix:s") var dying_seconds := 0.8
@export_range(0.1, 2, 0.05, "suffix:s") var leaving_seconds := 0.65
@export_range(0, 0.3, 0.01, "suffix:s") var hit_stop_seconds := 0.05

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
var level: GeneratedLevel:
	get:
		return stage.level
var kind: String:
	get:
		return stage.kind

@onready var stage: Floor = $Floor
@onready var ball: Ball = $Ball
@onready var camera: FollowCamera = $Camera
@onready var feedback: Feedback = $Feedback
@onready var _assists: Assists = $Assists
@onready var _player_input: PlayerInput = $PlayerInput


func _ready() -> void:
	_player_input.steering = steering
	_player_input.ball = ball
	bot = bot
	stop()


func _physics_process(_delta: float) -> void:
	if not stage.is_built:
		ball.hold()
		return
	if bot:
		steering.vector = bot.steer(self)
	if phase == Phase.READY:
		_await_first_input()
	if phase == Phase.ROLLING and wait == 0:
		_roll()
		return
	if phase != Phase.ROLLING:
		steering.take_interact()
	ball.hold()
	wait = maxi(0, wait - 1)
	if wait == 0 and phase == Phase.DYING:
		_finish_dying()
	elif wait == 0 and phase == Phase.LEAVING:
		_begin_floor(run.advance())


func start(options: RunOptions) -> void:
	run = Run.new(rules, options)
	cause = ""
	_player_input.recenter()
	_begin_floor(0)


func stop() -> void:
	phase = Phase.IDLE
	set_physics_process(false)
	hide()
	stage.clear()
	ball.place(Vector2.ZERO)
	feedback.clear()
	_assists.apply()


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
	run = Run.new(rules)
	run.restore(data.run)
	phase = Snapshot.PHASES[data.phase]
	wait = data.wait
	cause = data.cause
	stage.populate(Ground.new(GeneratedLevel.from_json(data.floor.level)), data.floor, stratum())
	ball.restore(data.ball)
	_show_floor()
	return ""


## Plays [param new_level] as the run's present floor. Normally the course generates it.
func enter(new_level: GeneratedLevel, plan: FloorPlan) -> void:
	var ground := Ground.new(new_level)
	run.begin_floor(FairClock.seconds(new_level, plan, rules), plan.danger)
	stage.populate(ground, Furnishing.of(ground, plan), stratum())
	ball.place(stage.doors.checkpoint)
	phase = Phase.READY
	wait = Ticks.of(overview_seconds)
	_show_floor()
	feedback.floor_started()
	floor_started.emit()
	save_point.emit()


func course() -> Course:
	return arcade if run.mode == Run.Mode.ARCADE else climb


func stratum() -> Stratum:
	return Stratum.for_floor(run.floor_number, Settings.high_contrast)


func hit_stop() -> void:
	wait = Ticks.of(hit_stop_seconds)


func held_keys() -> Array[LevelKey]:
	return stage.doors.held_keys()


func can_interact() -> bool:
	return phase == Phase.ROLLING and stage.pickups.chest_in_reach(ball.position) != null


func ball_tile() -> Vector2:
	return ball.position / Ground.TILE


func outgrows_screen() -> bool:
	return level != null and not camera.fits()


func map_marks() -> Array[Dictionary]:
	return stage.map_marks()


func exit_position() -> Vector2:
	return stage.doors.exit


## What this floor teaches, in order.
func lessons() -> Array[String]:
	return [stage.lesson]


## Where a lesson applies at this moment.
func lesson_subjects(lesson: String) -> Array[Vector2]:
	var places: Array[Vector2] = []
	match lesson:
		"roll" when phase == Phase.READY:
			places.append(ball.position)
		"fire" when stage.fire.phase != FireWaves.Phase.CLEAR:
			for cell in stage.fire.wave:
				places.append(Vector2(cell) * Ground.TILE)
		"ram":
			for enemy in stage.enemies.living:
				places.append(enemy.position)
		"chest":
			for chest in stage.pickups.chests:
				places.append(chest.position)
		"door":
			for door in stage.doors.shut_doors:
				places.append(door.position)
	return places


## The share of the ball's flame that is left.
func flame() -> float:
	return 0.0


func can_dash() -> bool:
	return false


## The links in the running chain of kills.
func chain() -> int:
	return 0


func lava_is_rising() -> bool:
	return false


## From 0 to 1, or -1 where there is no boss.
func boss_health() -> float:
	return -1.0


func boss_name() -> String:
	return ""


func stratum_name() -> String:
	return "cinder"


func opens_stratum() -> bool:
	return run.mode != Run.Mode.ARCADE and run.floor_number == 1


func _set_bot(value: Bot) -> void:
	bot = value
	steering.clear()
	if _player_input:
		_player_input.enabled = bot == null
		_assists.apply()


func _begin_floor(lean: int) -> void:
	var plan := course().plan(run.seed, run.floor_number, lean if Settings.adaptation else 0, rules)
	var new_level := plan.generate()
	if new_level:
		enter(new_level, plan)
	else:
		stop()
		failed.emit(plan.error)


func _show_floor() -> void:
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


func _roll() -> void:
	run.tick()
	run.assisted = run.assisted or _assists.in_use
	var met := stage.step(ball, steering.take_interact())
	if met == Floor.EXIT:
		_leave()
	elif run.clock.left == 0:
		_die(TIME)
	elif met and run.protection == 0 and not _is_saved_by_shield():
		_die(met)
	else:
		ball.step(steering.vector)
		feedback.tick()
		ticked.emit()


func _is_saved_by_shield() -> bool:
	if not run.use_shield():
		return false
	feedback.show_event(&"shield_break", ball.position)
	hit_stop()
	return true


func _leave() -> void:
	phase = Phase.LEAVING
	wait = Ticks.of(leaving_seconds)
	ball.place(ball.position)
	feedback.cleared(run.clear_floor())
	lesson_learned.emit(stage.lesson)
	floor_finished.emit(_report(true))


func _die(of: String) -> void:
	phase = Phase.DYING
	wait = Ticks.of(dying_seconds)
	cause = of
	ball.place(ball.position)
	run.lose_life()
	feedback.died(cause)
	died.emit(cause)
	save_point.emit()


func _finish_dying() -> void:
	if run.lives > 0:
		phase = Phase.ROLLING
		run.respawn()
		stage.enemies.stand_down()
		stage.fire.crossing = FireWaves.NOWHERE
		ball.place(stage.doors.checkpoint)
		feedback.respawned()
		return
	phase = Phase.OVER
	_assists.apply()
	var result := run.result(cause)
	floor_finished.emit(_report(false))
	run_ended.emit(result)


func _report(cleared: bool) -> Dictionary:
	return {
		"level": run.floor_number,
		"kind": kind,
		"width": level.size.x,
		"height": level.size.y,
		"cleared": cleared,
		"seconds": snappedf(Ticks.to_seconds(run.floor_ticks), 0.01),
		"clock": snappedf(run.seconds_allowed(), 0.01),
		"lives": run.lives,
	}
