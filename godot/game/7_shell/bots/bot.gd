@abstract class_name Bot
extends RefCounted
## Plays by steering alone, as a player must. A subclass chooses where to go.

## It looks again after this many ticks.
const THINK_TICKS := 4

var map: RouteMap
var pilot := Pilot.new()
var duellist := Duellist.new()

var _steering := Vector2.ZERO
var _thought_at := -THINK_TICKS
## Changes whenever a goal or a way to one does.
var _situation := []


## The steering vector for now. Ask as often as you like: it only reads the game.
func steer(play: Play) -> Vector2:
	var now := play.run.total_ticks if play.run else 0
	if play.phase != Play.Phase.ROLLING:
		_thought_at = -THINK_TICKS
		if play.phase != Play.Phase.READY:
			_situation = []
			return Vector2.ZERO
	elif now - _thought_at < THINK_TICKS and now >= _thought_at:
		return _steering
	_thought_at = now
	_steering = _think(play)
	return _steering


## Gives [member pilot] a way to the next goal.
@abstract func plan(play: Play, from: Vector2) -> void

@abstract func create_map(stage: Floor) -> RouteMap


func _think(play: Play) -> Vector2:
	return _decide(play, play.ball.position, play.ball.velocity())


func _decide(play: Play, at: Vector2, velocity: Vector2) -> Vector2:
	var stage := play.stage
	if map == null or map.ground != stage.ground:
		map = create_map(stage)
		_situation = []
	var shut_chests := 0
	for chest in stage.pickups.chests:
		shut_chests += int(not chest.is_open)
	var situation := [stage.doors.held.size(), shut_chests]
	if situation != _situation or pilot.is_lost(at, map):
		_situation = situation
		map.update(stage)
		plan(play, at)
	var wanted := pilot.steer(play, at, velocity, map)
	wanted = duellist.steer(play, at, velocity, wanted, self)
	return pilot.keep_out_of_fire(play, at, velocity, wanted)
