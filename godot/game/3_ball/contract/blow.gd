class_name Blow
extends RefCounted
## One touch of a [Thing], by the ball or by a flying enemy.
##
## Things answer to these properties and never to each other's kinds, so any two can meet.

## Where the striker is, and the way it moves.
var from := Vector2.ZERO
var heading := Vector2.RIGHT
## False for a touch too slow to do harm.
var is_ram := true
var is_fiery := false
## In px/s.
var speed := 0.0
## Whether the striker has just been thrown back by something, as by a bumper.
var is_rebound := false
## Whether the ball is in the middle of a jump.
var is_airborne := false
## When a bot asks, how many seconds from now the touch would come.
var after := 0.0
## The flying enemy that strikes, or null for the ball.
var missile: Thing


static func made(at: Vector2, toward: Vector2, fiery: bool, flying: Thing = null) -> Blow:
	var blow := Blow.new()
	blow.from = at
	blow.heading = toward
	blow.is_fiery = fiery
	blow.missile = flying
	return blow
