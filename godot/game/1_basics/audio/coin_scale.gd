class_name CoinScale
extends RefCounted
## Chooses the note of each coin: up a scale while they keep coming, from the bottom after a gap.

## Two octaves of the minor pentatonic, in semitones. No note of it clashes with the music.
const SCALE: Array[int] = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24]
const GAP_SECONDS := 1.2

var _step := 0
var _last_seconds := -INF


func next_pitch(seconds: float) -> float:
	_step = _step + 1 if seconds - _last_seconds <= GAP_SECONDS else 0
	_last_seconds = seconds
	if _step == SCALE.size():
		# At the top it circles, since a higher note would be shrill.
		_step -= 3
	return pow(2.0, SCALE[_step] / 12.0)
