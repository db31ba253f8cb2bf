class_name Chaser
extends Enemy
## A bat or a mimic: it rests until the ball is near, warns, then chases along real paths.

## A resting chaser looks for a way to the ball only this often, in ticks.
const LISTEN_EVERY := 16
## Next to its goal it looks again after this many pixels, since the ball moves.
const LUNGE := 6.0

@export var resting_animation := &"sleep"
@export var waking_animation := &"wake"
@export var moving_animation := &"fly"


func act(enemies: Enemies, ball_at: Vector2, ticks: int) -> void:
	match state:
		&"resting":
			if enemies.tick % LISTEN_EVERY < ticks and _hears(enemies, ball_at):
				wake(enemies.tick)
		&"waking":
			if enemies.tick >= awake_at:
				_enter(&"chasing")
		_:
			if _advance(enemies.pace / 100.0, ticks):
				_choose_target(enemies, ball_at)


func wake(tick: int) -> void:
	awake_at = tick + Ticks.of(tuning.warning)
	target = position
	_enter(&"waking")
	stirred.emit(StringName(kind + "_wake"), position)


func is_dangerous() -> bool:
	return state == &"chasing" or state == &"returning"


func is_hurrying() -> bool:
	return state != &"resting"


func stand_down() -> void:
	position = home
	target = home
	reset_physics_interpolation()
	_enter(&"resting")


func restore(data: Dictionary) -> void:
	super(data)
	_enter(state)


func _enter(new_state: StringName) -> void:
	state = new_state
	match state:
		&"resting":
			play(resting_animation)
		&"waking":
			play(waking_animation)
		_:
			play(moving_animation)


func _hears(enemies: Enemies, ball_at: Vector2) -> bool:
	if position.distance_to(ball_at) > tuning.wake_distance * Ground.TILE:
		return false
	return _is_within(enemies.way_to_ball(position, ball_at), tuning.wake_distance)


func _choose_target(enemies: Enemies, ball_at: Vector2) -> void:
	var way := enemies.way_to_ball(position, ball_at)
	var range_tiles := tuning.give_up_distance if state == &"chasing" else tuning.wake_distance
	if _is_within(way, range_tiles):
		state = &"chasing"
		target = _next_point(enemies.ground, way, ball_at)
		return
	state = &"returning"
	way = enemies.way_between(position, home)
	if way.is_empty() or position == home:
		stand_down()
	else:
		target = _next_point(enemies.ground, way, home)


func _is_within(way: Array[Vector2i], tiles: int) -> bool:
	return not way.is_empty() and way.size() - 1 <= tiles


func _next_point(ground: Ground, way: Array[Vector2i], goal: Vector2) -> Vector2:
	if way.size() <= 2:
		return position.move_toward(goal, LUNGE)
	var can_cut_corner := ground.is_open(way[0] + way[2] - way[1])
	return Ground.centre_of(way[2] if can_cut_corner else way[1])
