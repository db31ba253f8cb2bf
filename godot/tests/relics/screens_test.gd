extends GameCase
## The offer, the forge and the ceremony in the whole game, by every device.

const TIGHTEST = ["16x9_small", "low_laptop", "20x9_phone", "9x20_phone", "3x4_tablet"]


func offer() -> Offer:
	return main.hud.get_node("%Offer")


func take_exit():
	while main.play.phase != Play.Phase.ROLLING:
		await roll(4)
	for key in main.play.level.keys:
		main.play.world.passage.take_key(key.id)
	main.play.ball.place(main.play.exit_position())
	await frames(2)


func reach_offer() -> Array:
	await close()
	_erase(folder)
	await start("climb", "7", 2)
	await take_exit()
	while not offer().visible:
		await frames(1)
	return main.play.run.offer.duplicate()


func reach_forge():
	await start("climb", "7", 3)
	await take_exit()
	while not main.play.run.is_at_forge:
		await frames(1)
	await roll(4)


func come_back():
	await relaunch()
	await choose("Continue")
	await choose("Resume")


func by_keys():
	await hands.tap_key(KEY_A)
	await hands.tap_key(KEY_RIGHT)
	await hands.tap_key(KEY_D)
	await hands.tap_key(KEY_E)


func by_pad():
	await hands.tap_button(JOY_BUTTON_DPAD_RIGHT)
	await hands.tap_button(JOY_BUTTON_A)


func test_each_device_picks_the_third_relic_within_two_seconds_of_the_exit():
	var ways = {
		"keys": by_keys,
		"pad": by_pad,
		"mouse": func(): await hands.click(offer().card(2).button),
		"touch": func(): await hands.tap(offer().card(2).button),
	}
	for device in ways:
		var offered = await reach_offer()
		if device == "touch":
			get_window().size = Vector2i(720, 1600)
			await settle()
			await choose("Resume")
		await frames(ceili(60 * Offer.QUIET_SECONDS) + 1)
		await ways[device].call()
		check_eq(main.play.run.relics, [offered[2]], device)
	check(main.play.ceremony_seconds + Offer.QUIET_SECONDS < 2.0)


func test_a_held_or_hammered_key_or_finger_picks_nothing():
	await start("climb", "7", 2)
	await take_exit()
	hands.key(KEY_ENTER, true)
	hands.key(KEY_RIGHT, true)
	hands.finger(Vector2(320, 200), true)
	for press in 16:
		await hands.tap_key(KEY_SPACE)
		await frames(8)
	var echo = InputEventKey.new()
	echo.keycode = KEY_ENTER
	echo.pressed = true
	echo.echo = true
	await frames(40)
	Input.parse_input_event(echo)
	await frames(2)
	hands.let_go()
	await frames(2)
	check(offer().visible and main.play.run.relics.is_empty())
	await hands.tap_key(KEY_SPACE)
	check_eq(main.play.run.relics.size(), 1)


func test_a_kill_in_the_offer_brings_back_the_same_three_and_a_kill_after_it_the_relic():
	var offered = await reach_offer()
	await come_back()
	check_eq([offer().visible, main.play.run.offer], [true, offered])
	await frames(20)
	await hands.tap_key(KEY_ENTER)
	await come_back()
	await frames(30)
	check_eq([main.play.run.relics, main.play.run.floor_number], [[offered[1]], 3])


func test_the_ceremony_and_the_forge_continue_where_they_were_left():
	await reach_forge()
	main.play.run.score.coins = 100
	main.play.ascent.forge.dress()
	var wares = main.play.ascent.forge.anvils().map(func(anvil): return anvil.ware)
	main.play.ball.place(main.play.ascent.forge.anvils()[2].position)
	await hands.tap_key(KEY_E)
	await come_back()
	check_eq([main.play.run.relics, main.play.run.is_at_forge], [[wares[2]], true])
	wares[2] = ""
	check_eq(main.play.ascent.forge.anvils().map(func(anvil): return anvil.ware), wares)
	await take_exit()
	while main.play.run.floor_number == 3:
		await frames(1)
	await take_exit()
	main.pause()
	var story = main.play.run.story.save()
	await come_back()
	check(main.hud.get_node("%Ceremony").visible)
	check_eq(main.play.run.story.save(), story)


func test_each_screen_fits_with_the_longest_words_in_every_language():
	await reach_offer()
	var wordiest = Relics.names()
	wordiest.sort_custom(
		func(a, b): return Relics.of(a).about.length() > Relics.of(b).about.length()
	)
	for relic in wordiest.slice(2, 14).filter(func(each): return each != "salamander"):
		main.play.build.gain(relic)
	main.play.run.offer.assign(wordiest.slice(0, 2) + ["salamander"])
	await audit("offer")
	main.play.phase = Play.Phase.LEAVING
	main.play.wait = 10
	await audit("ceremony")
	await close()
	_erase(folder)
	await reach_forge()
	var anvil = main.play.ascent.forge.anvils()[2]
	anvil.ware = wordiest[0]
	main.play.ball.place(anvil.position)
	await audit("forge")


func audit(what):
	var display = main.get_node("%Display")
	if display.turned.is_connected(main.pause):
		display.turned.disconnect(main.pause)
	main.play.process_mode = PROCESS_MODE_DISABLED
	await frames(30)
	var faults = {}
	for name in TIGHTEST:
		var shape = ScreenTour.SHAPES[name]
		get_window().size = shape[0]
		display.fit(shape[1], shape[2])
		for text_scale in [1.0, 1.5]:
			Settings.text_scale = text_scale
			for language in ["en", "fr", "ru", "uk"]:
				Settings.language = language
				await frames(3)
				for fault in LayoutAudit.new(main.hud, shape).faults.slice(0, 1):
					faults["%s %s %s" % [name, language, text_scale]] = fault.right(90)
	check(faults.is_empty(), "%s: %s" % [what, faults])
