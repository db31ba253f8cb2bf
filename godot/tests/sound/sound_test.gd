extends TestCase
## The mixer runs in real time, so these tests wait for it and never time it.

const ROLLING = preload("res://game/1_basics/audio/rolling_sound.tscn")

var heard = []


func before_each():
	Sound.played.connect(_on_played)


func after_each():
	Sound.stop_music()
	await frames(60)
	Sound.world_muted = false
	Settings.reset()
	if Sound.audible:
		Sound.silence()
	Sound.audible = false


func _on_played(event):
	heard.append(event)


## What reaches the end of a bus's effects while [param action] plays out.
func record(bus_name, action, frame_count := 16384):
	var bus = AudioServer.get_bus_index(bus_name)
	var capture = AudioEffectCapture.new()
	capture.buffer_length = 10.0
	AudioServer.add_bus_effect(bus, capture)
	Sound.audible = true
	action.call()
	var sound = PackedVector2Array()
	for attempt in 20_000:
		OS.delay_msec(1)
		for frame in capture.get_buffer(capture.get_frames_available()):
			if sound or frame != Vector2.ZERO:
				sound.append(frame)
		if sound.size() >= frame_count:
			break
	AudioServer.remove_bus_effect(bus, AudioServer.get_bus_effect_count(bus) - 1)
	Sound.silence()
	return sound.slice(0, frame_count)


func peak_of(sound):
	return Array(sound).reduce(func(peak, frame): return maxf(peak, absf(frame.x)), 0.0)


func test_a_headless_run_mixes_nothing():
	var rolling = ROLLING.instantiate()
	add_child(rolling)
	rolling.speed_ratio = 1.0
	Sound.enter_play()
	Sound.play(&"coin")
	await frames(5)
	check_eq(heard, [&"coin"])
	for player in Sound.find_children("*", "AudioStreamPlayer") + [rolling]:
		check(not player.playing, player.name)
	check(not rolling.is_processing() and not Sound.music.is_processing())


func test_an_unknown_event_is_an_error():
	expect_error("no sound for the event 'kazoo'")
	Sound.play(&"kazoo")


func test_the_world_is_silent_behind_the_title_and_out_of_earshot():
	Sound.enter_title()
	Sound.play(&"bump")
	Sound.play(&"menu_move")
	Sound.enter_play()
	Sound.play(&"eruption", Sound.strength_at(Vector2(300, 0)))
	Sound.play(&"enemy_burn", Sound.strength_at(Vector2(100, 0)))
	check_eq(heard, [&"menu_move", &"enemy_burn"])


func test_strength_scales_a_sound_and_a_repeat_does_not_double_it():
	var full = peak_of(record(&"Effects", func(): Sound.play(&"menu_accept")))
	await physics_ticks(10)
	var thrice = func():
		for again in 3:
			Sound.play(&"menu_accept", 0.5)
	check(full > 0.1)
	check_near(peak_of(record(&"Effects", thrice)) / full, 0.5, 0.01)


func test_the_limiter_holds_every_sound_at_once():
	var din = func():
		AudioServer.set_bus_volume_db(AudioServer.get_bus_index(&"Effects"), 12.0)
		for event in Sound.world_sounds:
			Sound.play(event)
	await physics_ticks(10)
	var peak = peak_of(record(&"Master", din))
	Settings.effects_volume = 1.0
	check(peak > 0.7 and peak < 0.9, str(peak))


func test_each_volume_sets_its_bus():
	for setting in Sound.BUSES:
		var bus = AudioServer.get_bus_index(Sound.BUSES[setting])
		Settings.set(setting, 0.0)
		check(AudioServer.is_bus_mute(bus))
		Settings.set(setting, 0.5)
		check(not AudioServer.is_bus_mute(bus))
		check_near(AudioServer.get_bus_volume_db(bus), -12.04, 0.01)


func test_coins_climb_a_scale_and_start_again_after_a_gap():
	var coins = CoinScale.new()
	var semitones = []
	for seconds in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 17]:
		semitones.append(roundi(12.0 * log(coins.next_pitch(seconds)) / log(2.0)))
	check_eq(semitones, [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24, 19, 22, 24, 19, 0, 3])


func test_rolling_follows_the_speed():
	Sound.audible = true
	var rolling = ROLLING.instantiate()
	add_child(rolling)
	for step in [[0.5, 0.95], [3.0, 1.3]]:
		rolling.speed_ratio = step[0]
		await frames(10)
		check(rolling.playing)
		check_near(rolling.volume_linear, minf(step[0], 1.0), 1e-4)
		check_near(rolling.pitch_scale, step[1], 1e-4)
	rolling.speed_ratio = 0.0
	await frames(10)
	check(not rolling.playing)


func test_every_beat_at_every_game_speed_has_music_within_three_semitones():
	var waves = Sound.music.arrangements.keys()
	for tenths in range(48, 73):
		for game_speed in [0.5, 0.6, 0.7, 0.8, 0.9, 1.0]:
			var seconds = tenths / 10.0 / game_speed
			var fit = Music.BeatFit.choose(waves, seconds)
			check_near(fit.wave * fit.repeats / fit.speed, seconds, 1e-6)
			check_near(12.0 * log(fit.speed) / log(2.0), 0.0, 2.5, str(seconds))


func test_every_wave_of_the_tuned_fire_has_its_own_arrangement():
	var fire = load("res://game/4_things/wildfire/fire_tuning.tres")
	for percent in 101:
		var wave = fire.warning + fire.flame + fire.clear_at(percent / 100.0)
		check_near(Music.BeatFit.choose(Sound.music.arrangements.keys(), wave).speed, 1.0, 1e-6)


func test_the_music_jumps_to_the_fire_and_tightens_with_it():
	Sound.audible = true
	Sound.enter_play()
	for wave in [7.2, 6.0, 4.8, 5.0]:
		await frames(30)
		# The lock holds the mixer still between the jump and the look at it.
		AudioServer.lock()
		Sound.follow_fire(wave / 2.0, wave)
		var place = fposmod(Sound.music._current.get_playback_position() / Sound.music.wave, 1.0)
		AudioServer.unlock()
		check_near(place, 0.5, 0.03)
		check_near(Sound.music.wave / Sound.music.pitch(), wave, 1e-4)


func test_drift_is_mended_at_a_warning_and_never_in_mid_wave():
	Sound.audible = true
	Sound.enter_play()
	Sound.follow_fire(2.0, 7.2)
	var player = Sound.music._current
	AudioServer.lock()
	Sound.follow_fire(5.0, 7.2)
	check_eq(Sound.music._current, player)
	Sound.follow_fire(0.0, 7.2)
	check(Sound.music._current != player)
	AudioServer.unlock()


func test_the_music_is_muffled_while_the_beat_stands_still():
	var filter = AudioServer.get_bus_effect(AudioServer.get_bus_index(&"Music"), 0)
	Sound.audible = true
	Sound.enter_play()
	for frame in 30:
		Sound.follow_fire(frame / 60.0, 7.2)
		await frames(1)
	check_near(filter.cutoff_hz, Music.OPEN_HZ, 1.0)
	get_tree().paused = true
	await frames(60)
	check_near(filter.cutoff_hz, Sound.music.muffled_hz, 1.0)
	Sound.enter_title()
	await frames(60)
	check_near(filter.cutoff_hz, Music.OPEN_HZ, 1.0)
