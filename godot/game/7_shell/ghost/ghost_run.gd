class_name GhostRun
extends RefCounted
## Where the ball was on each floor of a run, by the time since that floor's first input.
##
## Positions are kept rather than inputs, so a ghost still plays after the physics is tuned.

const SAMPLES_PER_SECOND := 15.0
## Four hours of rolling. A longer run's ghost ends there.
const MAX_SAMPLES := 216_000
## A sample is x and y as 32-bit numbers of quarter pixels.
const SAMPLE_BYTES := 8
const STEPS_PER_PIXEL := 4.0
## Samples farther apart than this, in pixels, have a respawn between them.
const JUMP := 48.0

var _tracks: Dictionary[int, PackedByteArray] = {}
var _samples := 0


static func shape() -> Callable:
	var track := {"floor": JsonShape.whole(0, 1 << 53), "path": hexadecimal(SAMPLE_BYTES)}
	return JsonShape.list(track, 0, MAX_SAMPLES)


## The shape of a path whose samples have [param sample_bytes] each.
static func hexadecimal(sample_bytes: int) -> Callable:
	return func(path: Variant) -> String:
		if path is String and path.length() % (2 * sample_bytes) == 0:
			if path.lstrip("0123456789abcdef").is_empty():
				return ""
		return "is not a path in hexadecimal"


## Of two tracks of one floor, the later is used.
static func from_data(data: Array) -> GhostRun:
	var run := GhostRun.new()
	for track: Dictionary in data:
		var path: String = track.path
		run._tracks[int(track.floor)] = path.hex_decode() if path else PackedByteArray()
		run._samples += run._length(int(track.floor))
	return run


func to_data() -> Array:
	var data := []
	for number in _tracks:
		data.append({"floor": number, "path": _tracks[number].hex_encode()})
	return data


## Notes where the ball is. It may be called at any rate.
func record(floor_number: int, seconds: float, at: Vector2) -> void:
	# The margin keeps a sample that falls exactly on a tick from slipping to the next.
	var due := seconds * SAMPLES_PER_SECOND + 0.001
	while _length(floor_number) <= due and _samples < MAX_SAMPLES:
		var steps := Vector2i((at * STEPS_PER_PIXEL).round())
		var track: PackedByteArray = _tracks.get_or_add(floor_number, PackedByteArray())
		var end := track.size()
		track.resize(end + SAMPLE_BYTES)
		track.encode_s32(end, steps.x)
		track.encode_s32(end + 4, steps.y)
		_samples += 1


## Whether the path of that floor could have been rolled on [param level]: it begins at the start
## and never crosses a wall. A seed's floors may have changed since it was recorded.
func fits(floor_number: int, level: GeneratedLevel) -> bool:
	if _length(floor_number) == 0:
		return false
	var start := (Vector2(level.start) + Vector2(0.5, 0.5)) * Ground.TILE
	if _sample(floor_number, 0).distance_to(start) > 1.5 * Ground.TILE:
		return false
	var rows := level.get_rows()
	var bounds := Rect2i(Vector2i.ZERO, level.size)
	for index in _length(floor_number):
		var tile := Ground.tile_at(_sample(floor_number, index))
		if not bounds.has_point(tile) or rows[tile.y][tile.x] != ".":
			return false
	return true


## Whether the ball was still on that floor at that time.
func covers(floor_number: int, seconds: float) -> bool:
	return seconds >= 0.0 and seconds * SAMPLES_PER_SECOND <= _length(floor_number) - 1


## Only for a time that the run [method covers].
func position_at(floor_number: int, seconds: float) -> Vector2:
	var index := seconds * SAMPLES_PER_SECOND
	var before := _sample(floor_number, floori(index))
	var after := _sample(floor_number, ceili(index))
	return before if before.distance_to(after) > JUMP else before.lerp(after, fmod(index, 1.0))


func _length(floor_number: int) -> int:
	@warning_ignore("integer_division")
	return _tracks[floor_number].size() / SAMPLE_BYTES if _tracks.has(floor_number) else 0


func _sample(floor_number: int, index: int) -> Vector2:
	var track := _tracks[floor_number]
	var offset := index * SAMPLE_BYTES
	return Vector2(track.decode_s32(offset), track.decode_s32(offset + 4)) / STEPS_PER_PIXEL
