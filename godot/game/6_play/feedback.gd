class_name Feedback
extends Node2D
## Gives each event of play its sound, effect and camera move. Nothing here changes the game.

const COUNTED_SECONDS := 10
## The music and the dust need no more than every few ticks.
const SLOW_TICKS := 8
## Steering against this much speed, in px/s, raises dust.
const SKID_SPEED := 80.0
const SPARKS_FROM := 0.55
## The rest of the exit's time, before the screen is covered, is for watching the ball leave.
const COVER_SECONDS := 0.25
const SLIDE_SECONDS := 0.25

@export var play: Play
@export var stage: Floor
@export var ball: Ball
@export var camera: FollowCamera
@export var player_input: PlayerInput

var _multiplier := 1
var _leaving: Tween

@onready var effects: Effects = $Effects
@onready var _transition: Transition = $Transition


func _ready() -> void:
	ball.bumped.connect(_on_bumped)
	ball.began_ramming.connect(Sound.play.bind(&"ram_ready"))
	stage.fire.warned.connect(Sound.play.bind(&"fire_warning"))
	stage.fire.ignited.connect(Sound.play.bind(&"fire_ignite"))
	stage.pickups.stirred.connect(show_event)
	stage.enemies.stirred.connect(show_event)
	stage.enemies.burned.connect(_on_burned)
	stage.doors.door_opened.connect(_on_door_opened)
	stage.doors.exit_unlocked.connect(func(at: Vector2) -> void: show_event(&"exit_unlock", at))
	stage.doors.refused.connect(func(at: Vector2) -> void: show_event(&"locked", at))


func _process(_delta: float) -> void:
	if play.run:
		_dress_ball()


## [param event] is one of [constant Cues.OF].
func show_event(event: StringName, at: Vector2, color := Color.WHITE) -> void:
	var cue := Cues.OF[event]
	if cue.has(&"distant"):
		Sound.play_at(cue.sound, at - ball.position)
	else:
		Sound.play(cue.sound)
	if cue.has(&"burst"):
		effects.burst(cue.burst, to_global(at), color)
	if cue.has(&"loot"):
		effects.float_loot(cue.loot, to_global(at))
	if cue.has(&"flash"):
		effects.flashes_enabled = Settings.flashes
		effects.flash(cue.flash)
	if cue.has(&"shake"):
		_shake(cue.shake)


func show_points(points: int, at: Vector2) -> void:
	if points > 0:
		effects.float_text("+%d" % points, to_global(at))


func clear() -> void:
	effects.clear()
	if _leaving:
		_leaving.kill()
		_leaving = null
		_transition.reveal()


## Shows a new or restored floor as it stands, even while the tree is paused.
func show_floor() -> void:
	clear()
	_multiplier = play.run.score.multiplier
	ball.look.position = Vector2.ZERO
	ball.look.visible = play.phase != Play.Phase.DYING and play.phase != Play.Phase.LEAVING
	if ball.look.visible:
		ball.look.appear()
	_dress_ball()
	camera.frame(stage.area(), play.phase == Play.Phase.READY)
	stage.flames.refresh()


func floor_started() -> void:
	Sound.play(&"floor_start")


func began_rolling() -> void:
	camera.follow()


func tick() -> void:
	var run := play.run
	var left := run.clock.left
	if left % Ticks.PER_SECOND == 0 and left <= Ticks.of(COUNTED_SECONDS) and run.has_clock():
		Sound.play(&"clock_tick")
	if run.floor_ticks % SLOW_TICKS != 0:
		return
	Sound.follow_fire(Ticks.to_seconds(stage.fire.beat), Ticks.to_seconds(stage.fire.cycle_ticks()))
	if run.score.multiplier > _multiplier:
		Sound.play(&"multiplier_up")
	_multiplier = run.score.multiplier
	if play.steering.vector.dot(ball.linear_velocity) < -SKID_SPEED:
		effects.dust(ball.global_position, -play.steering.vector)


func died(cause: String) -> void:
	ball.look.hide()
	effects.burst(&"death", ball.global_position)
	show_event("death_" + ("enemy" if cause in Enemy.KINDS else cause), ball.position)


func respawned() -> void:
	ball.look.show()
	ball.look.appear()
	camera.catch_up()
	show_event(&"respawn", ball.position)


func cleared(points: int) -> void:
	var exit := stage.doors.exit
	show_event(&"floor_clear", exit)
	show_points(points, exit)
	ball.look.vanish()
	var focus := get_global_transform_with_canvas() * exit / get_viewport_rect().size
	_leaving = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	_leaving.tween_property(ball.look, ^"position", exit - ball.position, SLIDE_SECONDS)
	_leaving.tween_interval(maxf(0.0, play.leaving_seconds - SLIDE_SECONDS - COVER_SECONDS - 0.05))
	_leaving.tween_callback(_transition.cover.bind(COVER_SECONDS, focus))


func _dress_ball() -> void:
	if ball.look.shielded != play.run.shield:
		ball.look.shielded = play.run.shield
	ball.look.protected = play.run.protection > 0


func _shake(strength: float) -> void:
	camera.shake(strength * Settings.shake)
	player_input.vibrate(strength)


func _on_bumped(normal: Vector2, strength: float) -> void:
	var at := ball.global_position - normal * Ball.RADIUS
	Sound.play(&"bump", strength)
	ball.look.squash(normal, strength)
	effects.dust(at, normal)
	if strength >= SPARKS_FROM:
		effects.sparks(at, normal, strength)
		_shake(strength * 0.25)


func _on_burned(_kind: String, at: Vector2) -> void:
	show_event(&"enemy_burn", at)


func _on_door_opened(key: LevelKey, at: Vector2) -> void:
	show_event(&"door_open", at, key.color)
	show_event(&"checkpoint", at)
