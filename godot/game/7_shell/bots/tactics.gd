class_name Tactics
extends RefCounted
## A bot's choice of its next move: the route, or a wait or a swerve before it, whichever the
## [Forecast] rates highest. It keeps a move while it stays good, and tries a few others each time.

const WAITS: Array[float] = [0.1, 0.2, 0.35, 0.5, 0.7, 0.9, 1.15, 1.5]
const SWERVES: Array[float] = [0.25, 0.6]
const DIRECTIONS := 8
## How many other moves it tries at each look when it is in no danger, and when it is.
const IDLE_TRIES := 3
const URGENT_TRIES := 14
## Another move must be better by this much, or the bot would dither.
const LOYALTY := 12.0

var forecast: Forecast

## Zero is a wait.
var _heading := Vector2.ZERO
var _seconds := 0.0
## Each is a heading, and its seconds as z.
var _moves: Array[Vector3] = []
var _next := 0


func _init(of_forecast: Forecast) -> void:
	forecast = of_forecast
	var swerves: Array[Vector3] = []
	for turn in DIRECTIONS:
		var heading := Vector2.from_angle(TAU * (turn * 3) / DIRECTIONS)
		for seconds in SWERVES:
			swerves.append(Vector3(heading.x, heading.y, seconds))
	# Mixed, so that a few tries take in some of each sort.
	for index in WAITS.size():
		_moves.append(Vector3(0.0, 0.0, WAITS[index * 3 % WAITS.size()]))
		_moves.append_array(swerves.slice(2 * index, 2 * index + 2))


func choose(hesitates: bool) -> Vector2:
	_seconds = maxf(0.0, _seconds - Forecast.STEP)
	if _seconds < Forecast.STEP / 2.0:
		_heading = Vector2.ZERO
		_seconds = 0.0
	if forecast.is_quiet():
		_heading = Vector2.ZERO
		_seconds = Forecast.STEP if hesitates else 0.0
	elif hesitates and forecast.worth(Vector2.ZERO, 0.5) > Forecast.HARMFUL:
		_heading = Vector2.ZERO
		_seconds = Forecast.STEP
	else:
		_improve()
	return forecast.first_steering(_heading, _seconds)


func _improve() -> void:
	var best := forecast.worth(_heading, _seconds)
	var others: Array[Vector3] = []
	if _seconds > 0.0:
		others.append(Vector3.ZERO)
	var charge := forecast.charge()
	if charge:
		others.append(charge)
	for count in URGENT_TRIES:
		others.append(_moves[(_next + count) % _moves.size()])
	for count in others.size():
		if count >= IDLE_TRIES + others.size() - URGENT_TRIES and best > Forecast.HARMFUL:
			break
		_next += int(count >= others.size() - URGENT_TRIES)
		var move := others[count]
		var worth := forecast.worth(Vector2(move.x, move.y), move.z)
		if worth > best + (LOYALTY if move.z > 0.0 else 0.0):
			best = worth
			_heading = Vector2(move.x, move.y)
			_seconds = move.z
