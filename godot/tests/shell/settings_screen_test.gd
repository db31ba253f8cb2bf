extends GameCase


func open_settings(tab := "Game"):
	await launch()
	await choose("Settings")
	await choose(tab)


func rows() -> Array:
	return top().find_children("*", "SettingRow", true, false)


func test_every_setting_has_a_row_that_changes_it_for_good():
	Controls.device = Controls.Device.TOUCH
	await launch()
	await hands.tap(control("Settings"))
	var changed = {}
	for row in rows():
		control("Tabs").get_child(row.get_parent().get_index()).grab_focus()
		row.button.grab_focus()
		var before = Settings.get(row.setting)
		await hands.tap_key(KEY_RIGHT if row.setting == &"text_scale" else KEY_LEFT)
		check(Settings.get(row.setting) != before, row.setting)
		changed[row.setting] = Settings.get(row.setting)
	check_eq(Settings.names().filter(func(setting): return setting not in changed), [&"bindings"])
	await relaunch()
	for setting in changed:
		check_eq(str(Settings.get(setting)), str(changed[setting]), setting)


func test_opening_the_screen_changes_nothing():
	var changes = []
	var note = func(setting): changes.append(setting)
	Settings.changed.connect(note)
	await open_settings()
	Settings.changed.disconnect(note)
	check_eq(changes, [])


func test_a_slider_stepped_down_and_up_is_no_assist():
	await open_settings("Assists")
	for arrow in ["Less", "Less", "Less", "More", "More", "More"]:
		await hands.tap(control("GameSpeed").find_child(arrow))
		check(Settings.game_speed >= 0.69)
	check(not Settings.is_assisted())


func test_text_size_contrast_and_language_show_at_once():
	await open_settings()
	var title = control("Title")
	var height = title.get_theme_font_size(&"font_size")
	Settings.text_scale = 1.5
	Settings.high_contrast = true
	Settings.language = "uk"
	await frames(2)
	check_near(title.get_theme_font_size(&"font_size"), height * 1.5, 3.0, "in whole pixels")
	check_eq(control("Panel").get_theme_stylebox(&"panel").bg_color, Color.BLACK)
	check_eq(title.atr(title.text), "Параметри")
	await choose("Reset")
	await choose("Confirm")
	check_eq(title.get_theme_font_size(&"font_size"), height)
	check(control("Panel").get_theme_stylebox(&"panel") is StyleBoxTexture)


func test_a_rebound_key_steers_and_is_prompted():
	await open_settings("Controls")
	await choose("Bindings")
	await hands.tap_key(KEY_ENTER)
	check(top() is ListenScreen)
	await hands.tap_key(KEY_I)
	check_eq(control("Key").text, "I")
	await relaunch(["--mode", "arcade"])
	hands.key(KEY_I, true)
	await frames(3)
	check_eq(main.play.steering.vector, Vector2.UP)
	check_eq(main.hud.get_node("%SteerKeys").get_child(0).text, "I")


func test_any_pad_button_can_be_bound_and_waiting_cancels():
	await open_settings("Controls")
	await choose("Bindings")
	await choose("Pad")
	await frames(310)
	check(top() is BindingsScreen)
	check_eq(Settings.bindings, {})
	await choose("Pad")
	await hands.tap_button(JOY_BUTTON_B)
	check(top() is BindingsScreen, "B was bound, and did not also go back")
	check_eq(control("Pad").text, "B")
