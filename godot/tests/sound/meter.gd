## Measures a sound as the engine plays it, so that import settings count too.

const RATE = 44100
## The ear judges a short sound by about 0.2 s of it: four of these blocks.
const BLOCK = 2205

var frames: PackedVector2Array
## In decibels below full scale.
var peak: float
## In LUFS (ITU-R BS.1770, without gating): of the whole, and of the loudest 0.2 s.
var average: float
var loudest: float

var _powers: Array[float] = []


func _init(stream: AudioStream, extra_seconds := 0.0):
	var playback := stream.instantiate_playback()
	playback.start()
	frames = playback.mix_audio(1.0, roundi((stream.get_length() + extra_seconds) * RATE))
	_weigh()
	average = _lufs(_powers)
	loudest = -INF
	for block in _powers.size():
		loudest = maxf(loudest, _lufs(_powers.slice(block, block + 4), 4))


## The loudness of each stretch of that many seconds.
func by_stretch(seconds: float) -> Array:
	var blocks := roundi(seconds * RATE / BLOCK)
	var starts := range(0, _powers.size() - blocks + 1, blocks)
	return starts.map(func(start): return _lufs(_powers.slice(start, start + blocks)))


## The sharpest bend of the wave at that time, over the sharpest in the 50 ms on either side.
## A click stands out above 1.
func click_at(seconds: float) -> float:
	var at := roundi(seconds * RATE)
	var around := maxf(_sharpest(at - BLOCK, at - 8), _sharpest(at + 8, at + BLOCK))
	return _sharpest(at - 8, at + 8) / around


func _sharpest(from: int, to: int) -> float:
	var sharpest := 0.0
	for index in range(from, to):
		var bend := frames[index - 1] - 2.0 * frames[index] + frames[index + 1]
		sharpest = maxf(sharpest, bend.length())
	return sharpest


# The standard's shelf and high-pass, one after the other, in transposed direct form.
func _weigh() -> void:
	var shelf_1 := Vector2.ZERO
	var shelf_2 := Vector2.ZERO
	var pass_1 := Vector2.ZERO
	var pass_2 := Vector2.ZERO
	var highest := Vector2.ZERO
	for start in range(0, frames.size(), BLOCK):
		var sum := 0.0
		for frame in frames.slice(start, start + BLOCK):
			highest = highest.max(frame.abs())
			var shelved := frame * 1.530841 + shelf_1
			shelf_1 = shelved * 1.663655 - frame * 2.650980 + shelf_2
			shelf_2 = frame * 1.169079 - shelved * 0.712595
			var weighted := shelved + pass_1
			pass_1 = weighted * 1.989170 - shelved * 2.0 + pass_2
			pass_2 = shelved - weighted * 0.989199
			sum += weighted.length_squared()
		_powers.append(sum / BLOCK)
	peak = linear_to_db(maxf(highest.x, highest.y))


static func _lufs(powers: Array, count := powers.size()) -> float:
	var sum = powers.reduce(func(total, power): return total + power, 0.0)
	return -0.691 + 10.0 * log(sum / count) / log(10.0)
