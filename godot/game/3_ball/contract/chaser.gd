class_name Chaser
extends Enemy
## An enemy that rests until the ball is near, warns, then chases along real paths.

const STATES: Array[String] = ["resting", "waking", "chasing", "returning"]
## A resting chaser looks for a way to the ball only this often, in ticks.
const LISTEN_EVERY := 16
## Next to its goal it looks again after this many pixels, since the ball moves.
const LUNGE := 6.0

@export var resting_animation := &"sleep"
@export var waking_animation := &"wake"
@export var moving_animation := &"fly"

var state := &"resting"


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	var perch := Vector2(spot) * Ground.TILE
	# In a corridor it would close the gap that a run-up needs.
	var is_fair := plot.is_open(Plot.around(spot).grow(1)) and plot.is_far_from_start(perch)
	return is_fair and plot.claim(Plot.around(spot), 1) and post(plot, perch, perch)


func begin() -> void:
	_enter(state)
	super()


func behave(ticks: int) -> void:
	match state:
		&"resting":
			if world.tick % LISTEN_EVERY < ticks and _hears():
				wake()
		&"waking":
			_enter(&"chasing")
		_:
			if advance(ticks):
				_choose_target()


func wake() -> void:
	awake_at = world.tick + Ticks.of(tuning.warning)
	target = position
	_enter(&"waking")
	tell(&"wake")


func is_dangerous() -> bool:
	return super() and (state == &"chasing" or state == &"returning")


func is_hurrying() -> bool:
	return super() or state != &"resting"


func stand_down() -> void:
	if flight == 0:
		position = home
		target = home
		reset_physics_interpolation()
		_enter(&"resting")


func place_after(seconds: float, ball_at: Vector2) -> Vector2:
	return position.move_toward(ball_at, speed() * seconds if is_dangerous() else 0.0)


func fields() -> Dictionary:
	return super().merged({"state": JsonShape.one_of(STATES)})


func _enter(new_state: StringName) -> void:
	state = new_state
	match state:
		&"resting":
			sprite.play(resting_animation)
		&"waking":
			sprite.play(waking_animation)
		_:
			sprite.play(moving_animation)


func _hears() -> bool:
	var ball_at := world.ball.position
	if position.distance_to(ball_at) > tuning.wake_distance * Ground.TILE:
		return false
	return _is_within(world.way_between(position, ball_at), tuning.wake_distance)


func _choose_target() -> void:
	var way := world.way_between(position, world.ball.position)
	var range_tiles := tuning.give_up_distance if state == &"chasing" else tuning.wake_distance
	if _is_within(way, range_tiles):
		state = &"chasing"
		target = _next_point(way, world.ball.position)
		return
	state = &"returning"
	way = world.way_between(position, home)
	if way.is_empty() or position == home:
		stand_down()
	else:
		target = _next_point(way, home)


func _is_within(way: Array[Vector2i], tiles: int) -> bool:
	return not way.is_empty() and way.size() - 1 <= tiles


func _next_point(way: Array[Vector2i], goal: Vector2) -> Vector2:
	if way.size() <= 2:
		return position.move_toward(goal, LUNGE)
	var can_cut_corner := world.ground.is_open(way[0] + way[2] - way[1])
	return Ground.centre_of(way[2] if can_cut_corner else way[1])
