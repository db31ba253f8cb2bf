class_name Tactics
extends RefCounted
## A bot's choice of its next [Move]: whichever the [Forecast] rates highest. It keeps a move while
## that stays good, and tries a few others each time.

const WAITS: Array[float] = [0.15, 0.5, 1.3, 0.3, 0.75, 1.0, 0.1, 0.4]
const SWERVES: Array[float] = [0.25, 0.6]
## While its best move would cost a life, it tries up to this many others at once, and else one.
const URGENT_TRIES := 10
## Another move must be better by this much, or the bot would dither.
const LOYALTY := 12.0

var forecast: Forecast

var _move := Move.new()
var _stock: Array[Move] = []
var _next := 0
var _looks := 0
var _was_safe := false


func _init(of_forecast: Forecast) -> void:
	forecast = of_forecast
	# Mixed, so that a few tries take in some of each sort.
	for index in WAITS.size():
		_stock.append(Move.new(WAITS[index]))
		for seconds in SWERVES:
			_stock.append(
				Move.new(0.0, Vector2.from_angle(TAU * index * 3 / WAITS.size()), seconds)
			)


func choose(hesitates: bool) -> Vector2:
	_looks += 1
	_move = _move.after(Forecast.STEP)
	if _looks % 2 == 0 and _was_safe:
		return forecast.first_steering(_move)
	forecast.look_around()
	_was_safe = true
	if forecast.is_quiet():
		_move = Move.new(2.0 * Forecast.STEP if hesitates else 0.0)
	elif hesitates and forecast.worth(Move.new(0.5)) > Forecast.HARMFUL:
		_move = Move.new(2.0 * Forecast.STEP)
	else:
		_improve()
	return forecast.first_steering(_move)


func _improve() -> void:
	var best := forecast.worth(_move)
	for move: Move in [
		null if _move.is_over() else Move.new(), forecast.charge(), forecast.lunge()
	]:
		best = _consider(move, best)
	for count in URGENT_TRIES:
		if count > 0 and best > Forecast.HARMFUL:
			break
		_next = (_next + 1) % _stock.size()
		best = _consider(_stock[_next], best)
	_was_safe = best > Forecast.HARMFUL


## Takes the move if it beats [param best], and returns the better worth.
func _consider(move: Move, best: float) -> float:
	if move == null:
		return best
	var worth := forecast.worth(move)
	if worth <= best + (0.0 if move.is_over() else LOYALTY):
		return best
	_move = move
	return worth
