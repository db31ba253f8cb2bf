class_name Geode
extends DrilledBoss
## Amethyst's boss. Only a rebound hurts it, and only while its eye is open: twice as much if fiery.
##
## It rings itself with fire, shoots spokes of it, wakes bats, and rolls at the ball.

## The radius, in cells, of each ring of fire.
const RINGS: Dictionary[String, int] = {"ring": 2, "wider": 4}
const CELL := 2.0 * Ground.TILE
const SPOKE_CELLS := 9
## A spoke takes this many ticks to pass each cell.
const SPREAD := 3
## Its middle keeps this far from the edge of the level, in pixels.
const BERTH := 68.0
const BROOD := 4
const RUN_UP := 40.0
## The middle of its eye, and how far the pupil strays from there.
const EYE := Vector2(0, 3)
const GAZE := Vector2(6, 3)
const AIM_TINT := Color(0.9, 0.22, 0.3, 0.22)

@export_range(50, 300, 1, "suffix:px/s") var roll_speed := 170.0
## Its speed on the way back to the middle, when it is harmless.
@export_range(50, 300, 1, "suffix:px/s") var return_speed := 120.0
@export_range(100, 600, 1, "suffix:px/s") var throw_speed := 260.0

## Where it rolls to.
var goal := Vector2.ZERO

@onready var _pupil: Sprite2D = $Sprite/Pupil


func _process(delta: float) -> void:
	super(delta)
	var pose := "open_%d" % due_phase()
	if _is_curled():
		pose = "roll"
	elif is_guarded():
		pose = "shut_%d" % due_phase()
	elif deed() != "wait":
		pose = "glare_%d" % due_phase()
	if sprite.animation != pose:
		sprite.play(pose)
	sprite.flip_h = pose == "roll" and goal.x < position.x
	_pupil.visible = pose != "roll" and not is_guarded()
	_pupil.position = EYE + (position.direction_to(world.ball.position) * GAZE).round()
	queue_redraw()


func _draw() -> void:
	if deed() in ["aim", "brace"]:
		var tint := Color(AIM_TINT, AIM_TINT.a * (1.5 if world.tick % 24 < 12 else 1.0))
		var end := goal - position
		var aside := end.normalized().orthogonal() * radius
		var tip := end + end.normalized() * radius
		if end.length() > 1.0:
			draw_colored_polygon([aside, end + aside, tip, end - aside, -aside], tint)


func perform(now: String) -> void:
	if RINGS.has(now):
		_ring(RINGS[now])
	match now:
		"ring":
			tell(&"boss_warning")
		"spokes":
			_spokes()
		"summon":
			_summon()
		"aim":
			goal = world.ball.position.clamp(_room().position, _room().end)
			goal = position.move_toward(goal, roll_speed * Ticks.to_seconds(2 * Beat.TICKS)).round()
			tell(&"wind_up")
		"roll":
			if position != goal:
				tell(&"boss_attack")


func act(_ticks: int) -> void:
	if deed() == "roll":
		position = position.move_toward(goal, roll_speed * Ticks.STEP)
	elif not _is_curled():
		position = position.move_toward(_room().get_center(), return_speed * Ticks.STEP)


func is_open() -> bool:
	return not is_guarded() and not _is_curled()


func answer_to(blow: Blow) -> Answer:
	if blow.is_rebound and is_open():
		return Answer.FALLS
	var is_rolling := deed() == "roll" or (deed() == "brace" and blow.after > 0.0)
	var crushes := is_rolling and position != goal and not blow.is_fiery and blow.missile == null
	return Answer.HURTS if crushes else Answer.REBOUNDS


func touch(blow: Blow) -> void:
	var answer := answer_to(blow)
	var away := position.direction_to(blow.from) if blow.from != position else Vector2.DOWN
	var missile := blow.missile as Enemy
	if answer == Answer.HURTS:
		world.hurt(kind, position)
	if missile and answer == Answer.FALLS:
		missile.burst()
	elif missile:
		missile.velocity = away * blow.speed
	elif blow.missile == null and world.ball.velocity().dot(away) < throw_speed / 2.0:
		world.ball.rebound = 0
		world.ball.knock(away * throw_speed)
		if answer == Answer.REBOUNDS:
			tell(&"rebound")
	if answer == Answer.FALLS:
		take_hit(2 if blow.is_fiery else 1)


func place_after(seconds: float, _ball_at: Vector2) -> Vector2:
	var waits := {"aim": 2 * Beat.TICKS, "brace": Beat.TICKS, "roll": 0}
	if not waits.has(deed()):
		return position
	var held := Ticks.to_seconds(maxi(0, waits[deed()] - world.tick % Beat.TICKS))
	return position.move_toward(goal, roll_speed * maxf(0.0, seconds - held))


## What bounces the ball, with those first that would throw it most nearly this way.
func hint_places() -> Array[Vector2]:
	var places: Array[Vector2] = []
	for thing in things_that(Answer.BOUNCES):
		places.append(thing.position)
	places.sort_custom(func(a: Vector2, b: Vector2) -> bool: return _detour(a) < _detour(b))
	return places


## Between a bouncer and itself for a run-up, then into the bouncer, and then at its eye.
func lures() -> Array[Vector2]:
	var places := hint_places()
	if places.is_empty() or (is_open() and world.ball.rebound > Ball.REBOUND_TICKS / 2.0):
		return [position]
	var is_lined_up := absf((world.ball.position - places[0]).angle_to(position - places[0])) < 1.0
	if not is_open() or not is_lined_up:
		places.push_front(places[0].move_toward(position, RUN_UP))
	return places


func fields() -> Dictionary:
	return super().merged({"goal": Fields.point()})


func _is_curled() -> bool:
	return deed() in ["aim", "brace", "roll"]


func _room() -> Rect2:
	return Rect2(Vector2.ZERO, Vector2(world.ground.bounds.size) * Ground.TILE).grow(-BERTH)


## The length in pixels of an attack by way of this bouncer. A bad angle counts as extra length.
func _detour(bouncer: Vector2) -> float:
	var to_ball := world.ball.position - bouncer
	var slant := absf(to_ball.angle_to(position - bouncer))
	return to_ball.length() + bouncer.distance_to(position) / 2.0 + 150.0 * slant


func _own_cell() -> Vector2i:
	return Vector2i((position / CELL).round()) * 2


func _ring(cells_out: int) -> void:
	for offset in Ground.tiles_in(Rect2i(Vector2i.ZERO, Vector2i.ONE).grow(cells_out)):
		if roundi(offset.length()) == cells_out:
			kindle(_own_cell() + offset * 2)


## One points at the ball.
func _spokes() -> void:
	tell(&"boss_warning")
	var count := 3 + phase
	for spoke in count:
		var heading := position.direction_to(world.ball.position).rotated(TAU * spoke / count)
		for along in range(2, SPOKE_CELLS):
			kindle(_own_cell() + Vector2i((heading * along).round()) * 2, along * SPREAD)


## They come out round its shell, and the ball gathers them as it passes.
func _summon() -> void:
	if breeds():
		for index in BROOD:
			var at := (position + Vector2.from_angle(TAU * index / BROOD) * 1.6 * radius).round()
			summon(world.minions[index % world.minions.size()], at, at)
