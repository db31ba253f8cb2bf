class_name Pilot
extends RefCounted
## A bot's hands: follows a way, and waits at fire that it cannot beat.

## It steers at the furthest of this many points ahead that it can roll straight to.
const AIM_AHEAD := 3
const AIM_RADIUS := 6.0
## It watches this many points ahead for fire.
const FIRE_AHEAD := 7
## Seconds before the flame from which a warning counts as fire in a fight.
const SOON := 0.8
const LOST_AT := 44.0
## It stops with its centre this far from a lit cell.
const FIRE_GAP := 12.0
## What it counts on when braking, in px/s².
const BRAKING := 520.0
## Hard enough to correct a speed error of this many px/s with full steering.
const FULL_CORRECTION := 110.0

## The share of top speed that it tries for.
var pace := 1.0
## It crosses a warning only with this many seconds to spare.
var caution := 0.25
var points := PackedVector2Array()
## The point that the ball is nearest to.
var index := 0
## How far the ball may still roll before fire, in pixels, or INF.
var room := INF
## The point that it is steering at.
var aim := Vector2.ZERO


## The steering that brings the ball to this velocity.
static func steering_for(wanted: Vector2, velocity: Vector2, tuning: BallTuning) -> Vector2:
	return (wanted / tuning.top_speed + (wanted - velocity) / FULL_CORRECTION).limit_length()


## How far it is in a straight line to a cell that burns or soon will, or INF if past the limit.
static func room_before_fire(play: Play, from: Vector2, heading: Vector2, limit: float) -> float:
	var fire := play.stage.fire
	if fire.phase == FireWaves.Phase.CLEAR or fire.warning_ticks - fire.beat > Ticks.of(SOON):
		return INF
	var inside := fire.cell_at(from)
	var aside := heading.orthogonal() * 4.0
	for distance in range(4, int(limit), 6):
		for point: Vector2 in [
			from + heading * distance + aside, from + heading * distance - aside
		]:
			var cell := fire.cell_at(point)
			if cell != FireWaves.NOWHERE and cell != inside:
				return distance
	return INF


func follow(way: PackedVector2Array) -> void:
	points = way
	index = 0


func is_lost(at: Vector2, map: RouteMap) -> bool:
	if points.is_empty():
		return true
	while index + 1 < points.size():
		if at.distance_squared_to(points[index + 1]) > at.distance_squared_to(points[index]):
			break
		index += 1
	var distance := at.distance_to(points[index])
	if distance < Ground.TILE or index == points.size() - 1:
		return distance > LOST_AT
	return distance > LOST_AT or not map.is_clear(at, points[index], 0.0)


func steer(play: Play, at: Vector2, velocity: Vector2, map: RouteMap) -> Vector2:
	if points.is_empty():
		return Vector2.ZERO
	var tuning := play.ball.tuning
	room = _room_on_the_way(play, at, velocity)
	aim = _furthest_in_reach(at, map)
	return steering_for(at.direction_to(aim) * speed_after(0.0, tuning), velocity, tuning)


## The speed that it will want once the ball has rolled this much further.
func speed_after(rolled: float, tuning: BallTuning) -> float:
	var left := room - rolled
	var stoppable := minf(sqrt(2.0 * BRAKING * absf(left)), absf(left) * 6.0) * signf(left)
	return minf(tuning.top_speed * pace, stoppable)


## The last word on any steering: it leaves a cell about to burn, and doesn't drift into one.
func keep_out_of_fire(play: Play, at: Vector2, velocity: Vector2, steering: Vector2) -> Vector2:
	var fire := play.stage.fire
	var until_flame := Ticks.to_seconds(fire.warning_ticks - fire.beat)
	if fire.phase == FireWaves.Phase.CLEAR or until_flame > SOON / 2.0:
		return steering
	if Ticks.to_seconds(play.run.protection) > SOON:
		return steering
	var cell := fire.cell_at(at)
	if cell != FireWaves.NOWHERE:
		var outward := at + velocity * 0.3 - Vector2(cell) * Ground.TILE
		return outward.normalized() if outward.dot(steering) <= 0.0 else steering.normalized()
	var speed := velocity.length()
	var stopping := speed * speed / (3.0 * BRAKING) + speed * 0.05 + 8.0
	if speed > 1.0 and room_before_fire(play, at, velocity / speed, stopping) < INF:
		if until_flame < 2.5 * Ground.TILE / speed + stopping / speed:
			return -velocity / speed
	return steering


## True if the way passes this close to the point within the next few tiles.
func passes(point: Vector2, within: float) -> bool:
	for ahead in range(index, mini(index + FIRE_AHEAD, points.size())):
		if points[ahead].distance_to(point) < within:
			return true
	return false


func _furthest_in_reach(at: Vector2, map: RouteMap) -> Vector2:
	var last := points.size() - 1
	for ahead in range(mini(index + AIM_AHEAD, last), index + 1, -1):
		if map.is_clear(at, points[ahead], AIM_RADIUS):
			return points[ahead]
	return points[mini(index + 1, last)]


## How far the ball may still roll before a cell that it must not enter, or INF.
func _room_on_the_way(play: Play, at: Vector2, velocity: Vector2) -> float:
	var fire := play.stage.fire
	if fire.phase == FireWaves.Phase.CLEAR:
		return INF
	var inside := fire.cell_at(at)
	var travelled := 0.0
	var from := at
	for ahead in range(index + 1, mini(index + FIRE_AHEAD, points.size())):
		travelled += from.distance_to(points[ahead])
		from = points[ahead]
		var cell := _cell_touching(fire, from)
		if cell == FireWaves.NOWHERE or cell == inside:
			continue
		var area := Rect2(Vector2(cell) * Ground.TILE, Vector2.ZERO).grow(Ground.TILE)
		var gap := at.distance_to(at.clamp(area.position, area.end))
		if _can_cross(play, travelled + 2.5 * Ground.TILE, gap, velocity):
			continue
		return gap - FIRE_GAP
	return INF


## A way along the edge of a cell counts as through it.
func _cell_touching(fire: FireWaves, point: Vector2) -> Vector2i:
	for offset in Ground.SPOT_TILES:
		var cell := fire.cell_at(point + Vector2(offset * 2 + Vector2i.ONE))
		if cell != FireWaves.NOWHERE:
			return cell
	return FireWaves.NOWHERE


func _can_cross(play: Play, to_far_side: float, gap: float, velocity: Vector2) -> bool:
	var fire := play.stage.fire
	var top_speed := play.ball.tuning.top_speed
	var crossing := to_far_side / (top_speed * pace * 0.55)
	if Ticks.to_seconds(play.run.protection) > crossing + caution:
		return true
	if fire.phase == FireWaves.Phase.FLAME:
		return Ticks.to_seconds(fire.warning_ticks + fire.flame_ticks - fire.beat) < gap / top_speed
	var cannot_stop := velocity.length_squared() / (4.0 * BRAKING) > gap
	var left := Ticks.to_seconds(fire.warning_ticks - fire.beat)
	return left > crossing + caution or (cannot_stop and left > to_far_side / top_speed)
