class_name BeatFit
extends RefCounted
## The way to fill one wave of fire with music that bends the music's speed least.

## The length of a wave in the chosen arrangement, in seconds.
var wave := 0.0
## How many of those fill the real wave. It is more than one when the game is slowed down.
var repeats := 1
var speed := INF


static func choose(waves: Array[float], real_seconds: float) -> BeatFit:
	var best := BeatFit.new()
	for candidate in waves:
		var times := maxi(roundi(real_seconds / candidate), 1)
		var needed := candidate * times / real_seconds
		if absf(log(needed)) < absf(log(best.speed)):
			best.wave = candidate
			best.repeats = times
			best.speed = needed
	return best
