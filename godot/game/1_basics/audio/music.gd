class_name Music
extends Node
## Plays the title theme, a floor's own tune, or the arrangement of the climbing theme that fits the
## fire's beat.
##
## While the beat stands still (before the first input, at a death, in a pause) the climbing
## theme runs on muffled. That also hides the jump that puts it back on the beat.

const OPEN_HZ := 18000.0
## The beat counts as standing still after this long. A hit-stop is shorter.
const STILL_SECONDS := 0.25
## A tune is kept in step with a wave of this many beats, and lasts a whole number of them.
const TUNE_BEATS := 4

@export var title: AudioStream
## Arrangements by the length, in seconds, of the wave of fire that each is written to. Each
## starts on a warning, lasts a whole number of waves, and loops.
@export var arrangements: Dictionary[float, AudioStream] = {}
## Tunes by name: those of strata, and "boss" and "summit".
@export var tunes: Dictionary[StringName, AudioStream] = {}
## How far from the beat the music may drift before it jumps back.
@export var tolerance_seconds := 0.09
@export var jump_fade_seconds := 0.12
@export var change_fade_seconds := 0.7
@export var muffled_hz := 700.0

## The wave of the arrangement that is playing, or 0 if none is.
var wave := 0.0

## The tune that takes the place of the climbing theme, or null.
var tune: AudioStream

var _wanted := false
var _fade_seconds := 1.0
var _since_followed := INF
var _progress := 0.0
var _muffled := 0.0
## Asked once a run, since some drivers are slow to answer.
var _latency := 0.0

@onready var _current: AudioStreamPlayer = $First
@onready var _fading: AudioStreamPlayer = $Second
@onready var _filter: AudioEffectFilter = AudioServer.get_bus_effect(
	AudioServer.get_bus_index(_current.bus), 0
)


## The way to fill one wave of fire with music that bends the music's speed least.
class BeatFit:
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


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	_since_followed += delta
	_fade(_current, 1.0 if _wanted else 0.0, delta)
	_fade(_fading, 0.0, delta)
	var waiting := wave > 0.0 and _since_followed > STILL_SECONDS
	_muffled = move_toward(_muffled, 1.0 if waiting else 0.0, delta * 3.0)
	_filter.cutoff_hz = OPEN_HZ * pow(muffled_hz / OPEN_HZ, _muffled)
	set_process(_current.playing or _fading.playing)


func _exit_tree() -> void:
	_current.stop()
	_fading.stop()


func play_title() -> void:
	play_freely(title)


## Plays music that follows no beat.
func play_freely(stream: AudioStream) -> void:
	if not _wanted or _current.stream != stream:
		wave = 0.0
		_cross_to(stream, 0.0, 1.0, change_fade_seconds)


## A name that has no tune brings the climbing theme back.
func choose_tune(tune_name: StringName) -> void:
	if tunes.get(tune_name) != tune:
		tune = tunes.get(tune_name)
		if wave > 0.0:
			wave = 0.0
			play_climb()


func play_climb() -> void:
	if wave == 0.0:
		_latency = AudioServer.get_output_latency()
		wave = _choices().keys().max()
		_cross_to(_choices()[wave], 0.0, 1.0, change_fade_seconds)


func fade_out() -> void:
	wave = 0.0
	_wanted = false
	_fade_seconds = change_fade_seconds


## [param progress] runs from 0 at one warning to 1 at the next, [param real_seconds] later.
func follow(progress: float, real_seconds: float) -> void:
	if wave == 0.0:
		return
	# Hit-stops make it drift in mid-wave, but the jump waits for the warning, which covers it.
	var may_jump := _since_followed > STILL_SECONDS or progress < _progress
	_progress = progress
	_since_followed = 0.0
	var fit := BeatFit.choose(_choices().keys(), real_seconds)
	var heard := _position() / wave
	var drift := wrapf(heard - progress * fit.repeats, -0.5, 0.5)
	var changed := fit.wave != wave or not is_equal_approx(fit.speed, pitch())
	if changed or (may_jump and absf(drift) * wave > tolerance_seconds):
		wave = fit.wave
		var stream := _choices()[wave]
		var start := fposmod((heard - drift) * wave + _lag(), stream.get_length())
		_cross_to(stream, start, fit.speed, jump_fade_seconds)


## The factor by which the music is sped up, and so transposed.
func pitch() -> float:
	return _current.pitch_scale if _wanted else 1.0


func _choices() -> Dictionary[float, AudioStream]:
	if tune:
		return {Ticks.to_seconds(TUNE_BEATS * Beat.TICKS): tune}
	return arrangements


func _cross_to(stream: AudioStream, start: float, speed: float, seconds: float) -> void:
	var next := _fading
	_fading = _current
	_current = next
	_current.stream = stream
	_current.pitch_scale = speed
	_current.volume_linear = 0.001
	_current.play(start)
	_wanted = true
	_fade_seconds = seconds
	set_process(true)


func _fade(player: AudioStreamPlayer, goal: float, delta: float) -> void:
	# The power moves evenly, so that two tracks together keep their loudness.
	var power := move_toward(player.volume_linear ** 2, goal, delta / _fade_seconds)
	if power > 0.0:
		player.volume_linear = sqrt(power)
	elif goal == 0.0:
		player.stop()


## The place in the track that is being heard now, in seconds.
func _position() -> float:
	return _current.get_playback_position() + AudioServer.get_time_since_last_mix() - _latency


## How long it takes until a track that is started now is heard.
func _lag() -> float:
	return maxf(AudioServer.get_time_to_next_mix(), 0.0) + _latency
