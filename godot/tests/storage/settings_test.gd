extends "storage_case.gd"

const CHOICES = {
	"master_volume": 0.9,
	"music_volume": 0.35,
	"effects_volume": 0.7,
	"full_screen": true,
	"shake": 0.25,
	"flashes": false,
	"high_contrast": true,
	"text_scale": 1.25,
	"language": "uk",
	"sensitivity": 1.3,
	"tilt": true,
	"vibration": false,
	"adaptation": false,
	"ghost": false,
	"game_speed": 0.6,
	"clock": Settings.Clock.LONGER,
	"low_inertia": true,
}
const Devices = preload("../input/devices.gd")

var sample = FileAccess.get_file_as_string("res://tests/storage/format_1/settings.json")


func check_chosen():
	for setting in CHOICES:
		check_eq(Settings.get(setting), CHOICES[setting], setting)
	check(Devices.key_event(KEY_J).is_action("interact"))
	check_eq(problems, [])


func test_every_setting_is_kept_between_runs():
	check_eq(Settings.names().size(), CHOICES.size() + 1, "all but the bindings")
	restart()
	for setting in CHOICES:
		check(Settings.get(setting) != CHOICES[setting], setting)
		Settings.set(setting, CHOICES[setting])
	Controls.bindings.rebind(&"interact", Bindings.Slot.KEY, Devices.key_event(KEY_J))
	await frames(2)
	check_eq(files(), ["settings.json"], "one write, with no need to quit")
	restart()
	check_chosen()


func test_a_change_just_before_quitting_is_kept():
	restart()
	Settings.tilt = true
	restart()
	check(Settings.tilt)


func test_every_setting_announces_its_change():
	var heard = []
	var note = func(setting): heard.append(String(setting))
	Settings.changed.connect(note)
	for setting in CHOICES:
		Settings.set(setting, CHOICES[setting])
	Settings.changed.disconnect(note)
	check_eq(heard, CHOICES.keys())


func test_only_speed_clock_and_inertia_are_assists():
	for setting in CHOICES:
		Settings.set(setting, CHOICES[setting])
		check_eq(Settings.is_assisted(), setting in ["game_speed", "clock", "low_inertia"], setting)
		Settings.reset()


func test_the_format_1_sample_opens_however_an_editor_saves_it():
	var shouted = sample.replace('"uk"', '" UK "').replace("longer", "Longer")
	for text in [
		sample,
		String.chr(0xFEFF) + sample,
		sample.replace("\n", "\r\n"),
		sample.replace("\n", "\r"),
		"\n\n" + sample.replace("\t", "  ").replace("\n", " \n\n"),
		sample.strip_edges().trim_suffix("}") + ",}",
		shouted.replace('"J"', '"j"').replace('"Left"', '"LEFT"').replace("tilt", "Tilt"),
	]:
		put("settings.json", text)
		restart()
		check_chosen()


func test_a_bad_value_is_named_and_costs_only_its_setting():
	var defaults = SettingsJson.to_data()
	for change in [
		['"music_volume": 0.35', '"music_volume": 35', "music_volume"],
		['"game_speed": 0.6', '"game_speed": 1e400', "game_speed"],
		['"tilt": true', '"tilt": "yes"', "tilt"],
		['"longer"', "7", "clock"],
		['"uk"', '"klingon"', "language"],
		['"J"', '"W"', "bindings"],
		['"J"', '"Escape"', "bindings"],
		['"J"', '"Jay"', "bindings"],
	]:
		put("settings.json", sample.replace(change[0], change[1]))
		problems.clear()
		restart()
		check_eq(problems, ["BAD_VALUE settings.json: " + change[2]])
		check_eq(SettingsJson.to_data()[change[2]], defaults[change[2]])
		check_eq(Settings.sensitivity, 1.3)


func test_a_file_sets_nothing_but_settings():
	put("settings.json", '{"format": 1, "name": "x", "script": null, "process_mode": 4}')
	restart()
	check_eq(problems.size(), 3)
	check_eq([Settings.name, Settings.process_mode], [&"Settings", PROCESS_MODE_INHERIT])


func test_a_setting_changed_in_another_window_is_kept():
	restart()
	Settings.shake = 0.5
	await frames(1)
	put("settings.json", text_of("settings.json").replace('"ghost": true', '"ghost": false'))
	for volume in [0.5, 0.25]:
		Settings.master_volume = volume
		await frames(1)
	restart()
	check_eq([Settings.shake, Settings.ghost, Settings.master_volume], [0.5, false, 0.25])
