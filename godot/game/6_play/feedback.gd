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
const NO_CUE := {}
const DEATHS: Dictionary[String, StringName] = {
	"fire": &"death_fire", "lava": &"death_fire", "time": &"death_time"
}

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
	play.happened.connect(_on_happened)


func _process(_delta: float) -> void:
	if play.run:
		_dress_ball()


## Plays the event's cue in [constant Cues.OF], and any sound of its own.
func show_event(event: PlayEvent) -> void:
	var cue: Dictionary = Cues.OF.get(event.name, NO_CUE)
	var at := event.at
	var strength := Sound.strength_at(at - ball.position) if cue.has(&"distant") else 1.0
	if event.sound:
		Sound.play_own("%s/%s" % [event.subject, event.name], event.sound, strength)
	elif cue.has(&"sound"):
		Sound.play(cue.sound, strength)
	if cue.has(&"burst"):
		effects.burst(cue.burst, to_global(at), event.color)
	if cue.has(&"loot"):
		effects.float_loot(cue.loot, to_global(at))
	if cue.has(&"flash"):
		effects.flashes_enabled = Settings.flashes
		effects.flash(cue.flash)
	if cue.has(&"shake"):
		_shake(cue.shake)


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
	ball.look.visible = play.phase == Play.Phase.READY or play.phase == Play.Phase.ROLLING
	if ball.look.visible:
		ball.look.appear()
	_dress_ball()
	camera.is_arena = play.kind == "boss"
	var is_seen_whole := play.phase == Play.Phase.READY or play.run.is_at_forge
	camera.frame(stage.area(), is_seen_whole and stage.masonry.is_whole())
	stage.flames.refresh()
	var tune := "boss" if play.kind == "boss" else play.stratum_name()
	Sound.music.choose_tune(tune if play.run.rules.steals_fire else "")


func floor_started() -> void:
	Sound.play(&"floor_start")


func began_rolling() -> void:
	if not play.run.is_at_forge:
		camera.follow()


func tick() -> void:
	var run := play.run
	var left := run.clock.left
	var is_counted := left > 0 and left <= Ticks.of(COUNTED_SECONDS) and run.has_clock()
	if is_counted and left % Ticks.PER_SECOND == 0:
		Sound.play(&"clock_tick")
	if run.floor_ticks % SLOW_TICKS != 0:
		return
	var world := stage.world
	var phrase := Music.TUNE_BEATS * Beat.TICKS if Sound.music.tune else world.phrase_ticks
	var into_phrase := posmod(world.tick - world.phrase_start, phrase)
	Sound.follow_fire(Ticks.to_seconds(into_phrase), Ticks.to_seconds(phrase))
	if run.score.multiplier > _multiplier:
		Sound.play(&"multiplier_up")
	_multiplier = run.score.multiplier
	if play.steering.vector.dot(ball.linear_velocity) < -SKID_SPEED:
		effects.dust(ball.global_position, -play.steering.vector)


func died(cause: String) -> void:
	if ball.surface.is_pit:
		ball.look.vanish()
		show_event(PlayEvent.new(&"death_fall", ball.position))
		return
	ball.look.hide()
	effects.burst(&"death", ball.global_position)
	show_event(PlayEvent.new(DEATHS.get(cause, &"death_enemy"), ball.position))


func respawned() -> void:
	ball.look.show()
	ball.look.appear()
	camera.catch_up()
	show_event(PlayEvent.new(&"respawn", ball.position))


func cleared(points: int, exit: Vector2) -> void:
	show_event(PlayEvent.new(&"floor_clear", exit))
	if points > 0:
		effects.add_points(points, to_global(exit))
	ball.look.vanish()
	var focus := get_global_transform_with_canvas() * exit / get_viewport_rect().size
	_leaving = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	_leaving.tween_property(ball.look, ^"position", exit - ball.position, SLIDE_SECONDS)
	# Relics are chosen with the floor still in view.
	if play.run.offer.is_empty():
		var watching := Ticks.to_seconds(play.wait) - SLIDE_SECONDS - COVER_SECONDS - 0.05
		_leaving.tween_interval(maxf(0.0, watching))
		_leaving.tween_callback(_transition.cover.bind(COVER_SECONDS, focus))


## Closes the view, which the next floor opens.
func cover() -> void:
	_leaving = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	_leaving.tween_callback(_transition.cover.bind(COVER_SECONDS))


func _dress_ball() -> void:
	if ball.look.shielded != play.run.shield:
		ball.look.shielded = play.run.shield
	ball.look.protected = play.run.protection > 0
	ball.look.beat_ring.progress = float(stage.world.tick % Beat.TICKS) / Beat.TICKS
	ball.look.beat_ring.is_on_beat = stage.world.flame.is_on_beat()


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


func _on_happened(event: PlayEvent) -> void:
	show_event(event)
	match event.name:
		&"points":
			effects.add_points(event.count, to_global(event.at))
		&"coin" when event.count > 1:
			effects.float_loot(&"coin", to_global(event.at))
		&"chain" when event.count > 1:
			var step := mini(event.count - 2, CoinScale.SCALE.size() - 1)
			Sound.play(&"chain", 1.0, pow(2.0, CoinScale.SCALE[step] / 12.0))
			effects.show_chain(event.count, to_global(event.at))
