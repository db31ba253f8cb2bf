extends TestCase

const Meter = preload("meter.gd")
const HIGHEST_PEAK = -1.0
const CLICK = 1.5


func tone(hertz, seconds):
	var data = PackedByteArray()
	data.resize(2 * roundi(seconds * Meter.RATE))
	for index in data.size() >> 1:
		data.encode_s16(2 * index, roundi(3276.8 * sin(TAU * hertz * index / Meter.RATE)))
	var stream = AudioStreamWAV.new()
	stream.format = AudioStreamWAV.FORMAT_16_BITS
	stream.data = data
	stream.loop_mode = AudioStreamWAV.LOOP_FORWARD
	stream.loop_end = (data.size() >> 1) - 1
	return stream


func check_loop(stream) -> Meter:
	var meter = Meter.new(stream, 0.1)
	var file = stream.resource_path.get_file()
	check(meter.peak < HIGHEST_PEAK, "%s peaks at %.1f dB" % [file, meter.peak])
	var click = meter.click_at(stream.get_length())
	check(click < CLICK, "%s clicks as it loops: %.1f" % [file, click])
	check(meter.frames[-1] != Vector2.ZERO, file + " does not loop")
	print("%s: %.1f LUFS, peak %.1f dB, seam %.2f" % [file, meter.average, meter.peak, click])
	return meter


func test_the_meter_reads_a_known_tone_and_hears_a_bad_loop():
	var meter = Meter.new(tone(997.0, 1.0), 0.1)
	check_near(meter.peak, -20.0, 0.1)
	check_near(meter.average, -20.0, 0.2, "the standard's own reference")
	check(Meter.new(tone(100.25, 1.0), 0.1).click_at(1.0) > CLICK)


func test_effects_neither_clip_nor_click_and_are_evenly_loud():
	var sounds = Sound.world_sounds.merged(Sound.menu_sounds).merged(PlayCase.things_own_sounds())
	for event in sounds:
		var meter = Meter.new(sounds[event])
		check(meter.peak < HIGHEST_PEAK, "%s peaks at %.1f dB" % [event, meter.peak])
		check_near(meter.loudest, -21.0, 4.6, event)
		check(meter.frames[0].length() < 0.002, "%s starts with a click" % event)
		check(meter.frames[-1].length() < 0.002, "%s ends with a click" % event)


func test_every_effect_file_has_its_event():
	var files = Array(ResourceLoader.list_directory("res://game/1_basics/audio/effects"))
	var events = Sound.world_sounds.merged(Sound.menu_sounds).keys() + ["rolling"]
	check_eq(files.filter(func(file): return file.get_basename() not in events), [])
	check_eq(files.size(), events.size())


func test_the_rolling_loop_is_seamless_and_lies_under_the_effects():
	var rolling = preload("res://game/1_basics/audio/rolling_sound.tscn").instantiate()
	add_child(rolling)
	check_near(check_loop(rolling.stream).average, -28.0, 1.0)


func test_music_loops_cleanly_at_one_loudness():
	for stream in (
		[Sound.music.title] + Sound.music.arrangements.values() + Sound.music.tunes.values()
	):
		var meter = check_loop(stream)
		check_near(meter.average, -19.0, 0.5, stream.resource_path)
		for stretch in meter.by_stretch(3.0):
			check_near(stretch, -19.0, 4.0, stream.resource_path)


func test_each_arrangement_lasts_a_whole_number_of_waves():
	for wave in Sound.music.arrangements:
		var waves = Sound.music.arrangements[wave].get_length() / wave
		check_near(waves, roundf(waves), 1e-4)
	for tune in Sound.music.tunes.values():
		var waves = tune.get_length() / Ticks.to_seconds(Music.TUNE_BEATS * Beat.TICKS)
		check_near(waves, roundf(waves), 1e-4, tune.resource_path)
