extends Node
## Everything that is heard, as the `Sound` autoload. Scenes say what happened, and this picks
## the file, pitch and volume. It outlives them, so that a change of screen cuts nothing short.

signal played(event: StringName)

const BUSES: Dictionary[StringName, StringName] = {
	&"master_volume": &"Master", &"music_volume": &"Music", &"effects_volume": &"Effects"
}
## The longest that quitting waits for the mixer.
const DRAIN_MSEC := 1000

## Sounds of the game's world, by event. They are silent behind the title screen.
@export var world_sounds: Dictionary[StringName, AudioStream] = {}
@export var menu_sounds: Dictionary[StringName, AudioStream] = {}
## Events whose pitch varies a little, because they come often.
@export var varied: Array[StringName] = []
## Events whose notes are in the music's key, and so are transposed with it.
@export var tuned: Array[StringName] = []
## The distance from the ball, in pixels, at which a sound has faded to nothing.
@export var earshot := 260.0
## An event that comes again sooner than this sounds once, rather than twice as loud.
@export var repeat_seconds := 0.04

## A headless run has nobody to hear it, and so mixes nothing.
var audible := DisplayServer.get_name() != "headless"
var world_muted := false

var _coins := CoinScale.new()
var _random := RandomNumberGenerator.new()
var _last_ticks: Dictionary[StringName, int] = {}

@onready var music: Music = $Music
@onready var _effects: AudioStreamPlayer = $Effects


func _ready() -> void:
	Settings.changed.connect(_apply_volume)
	for setting in BUSES:
		_apply_volume(setting)


func _exit_tree() -> void:
	if audible:
		silence()


## Plays an event's sound. A [param strength] below 1 makes it quieter.
func play(event: StringName, strength := 1.0, pitch := 1.0) -> void:
	if not world_sounds.has(event) and not menu_sounds.has(event):
		push_error("There is no sound for the event '%s'." % event)
		return
	if strength <= 0.0 or (world_muted and world_sounds.has(event)):
		return
	played.emit(event)
	if audible and not _is_repeat(event):
		_start(world_sounds.get(event, menu_sounds.get(event)), strength, pitch * _pitch_of(event))


## How loud something is that happens [param offset] pixels from the ball.
func strength_at(offset: Vector2) -> float:
	return smoothstep(earshot, 0.0, offset.length())


## Plays a sound of the world that a thing has brought with it.
func play_own(event: StringName, stream: AudioStream, strength := 1.0) -> void:
	if strength <= 0.0 or world_muted:
		return
	played.emit(event)
	if audible and not _is_repeat(event):
		_start(stream, strength, _random.randf_range(0.96, 1.04))


## Keeps the music on the fire's beat. Call it on every tick in which the beat runs.
func follow_fire(seconds_since_warning: float, wave_seconds: float) -> void:
	if audible and not world_muted:
		music.follow(seconds_since_warning / wave_seconds, wave_seconds / Engine.time_scale)


func enter_title() -> void:
	world_muted = true
	if audible:
		music.play_title()


func enter_play() -> void:
	world_muted = false
	if audible:
		music.play_climb()


func enter_summit() -> void:
	if audible:
		music.play_freely(music.tunes[&"summit"])


func stop_music() -> void:
	music.fade_out()


## Stops the effects and waits for the mixer, which lets go of a stopped sound only on its next
## pass. Quitting sooner leaks the sound.
func silence() -> void:
	_effects.stop()
	var deadline := Time.get_ticks_msec() + DRAIN_MSEC
	var passes := 0
	while passes < 2 and Time.get_ticks_msec() < deadline:
		var before := AudioServer.get_time_since_last_mix()
		OS.delay_msec(2)
		if AudioServer.get_time_since_last_mix() < before:
			passes += 1


func _start(stream: AudioStream, strength: float, pitch: float) -> void:
	if not _effects.playing:
		_effects.play()
	var voices: AudioStreamPlaybackPolyphonic = _effects.get_stream_playback()
	voices.play_stream(stream, 0.0, linear_to_db(minf(strength, 1.0)), pitch)


func _is_repeat(event: StringName) -> bool:
	var now := Engine.get_physics_frames()
	var gap := ceili(repeat_seconds * Engine.physics_ticks_per_second)
	if now - _last_ticks.get(event, -gap) < gap:
		return true
	_last_ticks[event] = now
	return false


func _pitch_of(event: StringName) -> float:
	if event in varied:
		return _random.randf_range(0.92, 1.08)
	var pitch := music.pitch() if event in tuned else 1.0
	if event == &"coin":
		pitch *= _coins.next_pitch(
			Engine.get_physics_frames() / float(Engine.physics_ticks_per_second)
		)
	return pitch


func _apply_volume(setting: StringName) -> void:
	if BUSES.has(setting):
		var volume: float = Settings.get(setting)
		var bus := AudioServer.get_bus_index(BUSES[setting])
		# Squared, so that the slider's steps sound about even.
		AudioServer.set_bus_volume_linear(bus, maxf(volume * volume, 0.0001))
		AudioServer.set_bus_mute(bus, volume == 0.0)
