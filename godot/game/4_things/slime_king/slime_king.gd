class_name SlimeKing
extends DrilledBoss
## Moss's boss. He leaps at the ball and lands winded. A ram then splits pieces off him, which hurt
## him more when they are bowled back. Fire that the player lit scalds him, unless he is in water.

## His radius in each phase.
const SIZES: Array[float] = [34.0, 29.0, 24.0]
const LEAP_HEIGHT := 70.0
const LONGEST_LEAP := 230.0
## His landing hurts for this many ticks. A bot keeps clear for a little longer.
const CRUSH_TICKS := 14
## Marsh gas that a slam squeezes out, in tiles from him. There are gaps between.
const RING: Array[Vector2i] = [Vector2i(4, 0), Vector2i(3, 3)]
## The ways that pieces fly, in radians from the ball's, and how far from his edge they land.
const SPLIT_ANGLES: Array[float] = [0.0, 0.65, -0.65]
const SPLIT_REACH := 42.0
## A slower touch, in px/s, is ignored, so that he never pins the ball to a wall.
const NUDGE := 30.0
const LOB_TICKS := 50
const PIECE := preload("piece.png")
const POSES: Dictionary[String, String] = {"winded": "winded", "crouch": "crouch"}

@export_range(1, 10) var ram_harm := 1
@export_range(1, 10) var piece_harm := 2
@export_range(1, 10) var scald_harm := 2
## What fire adds to a ram or a piece.
@export_range(0, 10) var fiery_harm := 1
@export_range(1, 10) var most_pieces := 5
## After a split he sulks for this long, which is the time to bowl.
@export_range(1, 12, 1, "suffix:beats") var sulk_beats := 5
@export_range(100, 600, 1, "suffix:px/s") var throw_speed := 400.0

## Where his leap starts and ends, and the tick at which it does.
var leaps_from := Vector2.ZERO
var leaps_to := Vector2.ZERO
var lands_at := 0
var scalded_until := 0
## Where the pieces in the air will land, and the tick at which they left him.
var lobs: Array[Vector2] = []
var split_at := 0

@onready var _shadow: Sprite2D = $Shadow
@onready var _mark: Node2D = $Mark
@onready var _lobbed: Node2D = $Lobbed


func _ready() -> void:
	_mark.draw.connect(_draw_mark)
	_lobbed.draw.connect(_draw_lobs)


func _process(delta: float) -> void:
	super(delta)
	var height := sin(PI * _leap_share(world.tick))
	var pose: String = "leap" if _is_in_air(world.tick) else POSES.get(deed(), "idle")
	sprite.play("%s_%d" % ["crouch" if _has_just_landed(world.tick) else pose, phase])
	sprite.offset.y = -40.0 + radius * 0.6 - height * LEAP_HEIGHT
	_shadow.scale = Vector2.ONE * radius / SIZES[0] * (1.0 - 0.4 * height)
	_mark.queue_redraw()
	_lobbed.queue_redraw()


## Marks where he will land, with a ring that fills.
func _draw_mark() -> void:
	if world.tick < lands_at:
		var at := leaps_to - position
		var share := 1.0 - minf(1.0, (lands_at - world.tick) / (3.0 * Beat.TICKS))
		_mark.draw_circle(at, (radius + 2.0) * share, Color(Palette.RED, 0.4))
		_mark.draw_arc(at, radius + 3.0, 0.0, TAU, 32, Palette.INK, 4.0)
		_mark.draw_arc(at, radius + 3.0, 0.0, TAU, 32, Palette.RED, 2.0)


func begin() -> void:
	radius = SIZES[phase]


func perform(done: String) -> void:
	if radius != SIZES[phase]:
		begin()
		tell(&"boss_phase")
	if world.tick == lands_at:
		_land()
	if done == "crouch":
		_aim()
	elif done == "leap" or done == "slam":
		tell(&"leap")
		if done == "slam":
			_squeeze_gas()


func act(_ticks: int) -> void:
	if _is_in_air(world.tick):
		position = leaps_from.lerp(leaps_to, _leap_share(world.tick))
	elif world.tick >= scalded_until and _is_in_earned_fire():
		scalded_until = world.tick + 4 * Beat.TICKS
		take_hit(scald_harm)
	if lobs and world.tick >= split_at + LOB_TICKS and not is_gone:
		for at in lobs:
			var stroll := position.direction_to(at).orthogonal() * 10.0
			summon(world.minions[0], at, at + stroll if _has_room(at + stroll, 8.0) else at)
		lobs.clear()


func answer_to(blow: Blow) -> Answer:
	var then := world.tick + Ticks.of(blow.after)
	var margin := CRUSH_TICKS if blow.after > 0.0 else 0
	if (
		blow.missile == null
		and then >= lands_at - margin
		and _has_just_landed(then - margin, margin)
	):
		return Answer.HURTS
	if _is_in_air(then):
		return Answer.NOTHING
	var is_coming := blow.heading.dot(position - blow.from) > 0.0
	if blow.missile or (blow.is_ram and is_coming and _is_winded(then)):
		return Answer.FALLS
	return Answer.REBOUNDS


func touch(blow: Blow) -> void:
	var answer := answer_to(blow)
	var away := position.direction_to(blow.from) if blow.from != position else Vector2.DOWN
	var extra := fiery_harm if blow.is_fiery and not _is_wet() else 0
	if answer == Answer.HURTS:
		world.hurt(kind, position)
	elif answer == Answer.FALLS and blow.missile:
		blow.missile.scorch(false)
		take_hit(piece_harm + extra)
	elif answer == Answer.FALLS:
		world.ball.knock(away * throw_speed)
		_split(away)
		take_hit(ram_harm + extra)
	elif answer == Answer.REBOUNDS and world.ball.velocity().dot(away) < -NUDGE:
		world.ball.knock(away * throw_speed * 0.6)
		tell(&"wobble")


func place_after(seconds: float, _ball_at: Vector2) -> Vector2:
	var then := world.tick + Ticks.of(seconds)
	return leaps_to if world.tick < lands_at and then > lands_at - Beat.TICKS else position


## Behind a piece or through it, if there is one, and else a run-up away from him.
func lures() -> Array[Vector2]:
	var ball_at := world.ball.position
	var at := leaps_to if world.tick < lands_at else position
	if _is_winded(world.tick + CRUSH_TICKS):
		return [at]
	var places: Array[Vector2] = []
	for piece in things_that(Answer.FALLS) if world.tick >= lands_at else []:
		var behind := at.direction_to(piece.position)
		var is_lined_up := piece.position.direction_to(ball_at).dot(behind) > 0.7
		if piece is Enemy and gap_to(piece.position) < Enemy.AIM_RANGE:
			places.append(piece.position + behind * (-12.0 if is_lined_up else 56.0))
	places.sort_custom(
		func(a: Vector2, b: Vector2) -> bool: return a.distance_to(ball_at) < b.distance_to(ball_at)
	)
	for turn: float in [0.0, 0.8, -0.8, 1.6, -1.6, PI]:
		places.append(at + at.direction_to(ball_at).rotated(turn) * (radius + 90.0))
	return places.filter(_has_room.bind(Ball.RADIUS))


func fields() -> Dictionary:
	var own := {
		"leaps_from": Fields.point(),
		"leaps_to": Fields.point(),
		"lands_at": Fields.count(),
		"scalded_until": Fields.count(),
		"lobs": JsonShape.list(Fields.point(), 0, SPLIT_ANGLES.size()),
		"split_at": Fields.count(),
	}
	return super().merged(own)


## He leaves the ground a beat after he crouches, and flies for two.
func _is_in_air(tick: int) -> bool:
	return tick >= lands_at - Beat.WARNING * Beat.TICKS and tick < lands_at


func _has_just_landed(tick: int, early := 0) -> bool:
	return lands_at > 0 and tick >= lands_at - 2 * early and tick < lands_at + CRUSH_TICKS


func _is_winded(tick: int) -> bool:
	var beats := floori(float(tick) / Beat.TICKS) - floori(float(world.tick) / Beat.TICKS)
	return round_beat >= 0 and rounds[phase].get_slice(" ", round_beat + beats) == "winded"


func _is_wet() -> bool:
	return world.ground.surface_at(position).is_wet


func _is_in_earned_fire() -> bool:
	for side in Ground.SIDES:
		var burn := world.fire.flame_at(position + Vector2(side) * radius * 0.6, world.tick)
		if burn and burn.is_earned and not _is_wet():
			return true
	return false


func _leap_share(tick: int) -> float:
	return 1.0 - float(lands_at - tick) / (Beat.WARNING * Beat.TICKS) if _is_in_air(tick) else 0.0


func _has_room(at: Vector2, room: float) -> bool:
	return Ground.SPOT_TILES.all(
		func(corner: Vector2i) -> bool:
			return world.ground.is_open(
				Ground.tile_at(at + Vector2(corner * 2 + Vector2i.ONE) * room)
			)
	)


func _aim() -> void:
	leaps_from = position
	var wanted := world.ball.position + world.ball.velocity() * 0.3
	var inside := Rect2(world.ground.bounds).grow(-3.0)
	leaps_to = position.move_toward(wanted, LONGEST_LEAP).snappedf(Ground.TILE)
	leaps_to = leaps_to.clamp(inside.position * Ground.TILE, inside.end * Ground.TILE)
	lands_at = world.tick + (Beat.WARNING + 1) * Beat.TICKS
	tell(&"boss_warning")


func _squeeze_gas() -> void:
	var spot := Vector2i(leaps_to / Ground.TILE)
	for offset in RING:
		for turn in 4:
			world.kindle(spot + offset, lands_at)
			offset = Vector2i(-offset.y, offset.x)


## He swallows the pieces that he lands on, and is none the better for it.
func _land() -> void:
	position = leaps_to
	tell(&"slam")
	for thing in world.targets_near(position, radius):
		if thing is Enemy:
			thing.tell(&"burst")
			world.remove(thing)


func _split(toward: Vector2) -> void:
	round_beat = -sulk_beats
	split_at = world.tick
	var room := most_pieces - count_enemies() if world.minions else 0
	for turn: float in SPLIT_ANGLES + [1.3, -1.3, PI]:
		var at := (position + toward.rotated(turn) * (radius + SPLIT_REACH)).round()
		if lobs.size() < mini(room, SPLIT_ANGLES.size()) and _has_room(at, 14.0):
			lobs.append(at)


func _draw_lobs() -> void:
	var share := minf(1.0, float(world.tick - split_at) / LOB_TICKS)
	for at in lobs:
		var drawn := (at - position) * share + Vector2.UP * sin(PI * share) * 36.0
		_lobbed.draw_texture(PIECE, (drawn - PIECE.get_size() / 2.0).round())
