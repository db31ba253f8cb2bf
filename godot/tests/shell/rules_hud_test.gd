extends GameCase
## Climb's four rules as the player meets them: through the HUD and every device.

const THUMB := Vector2(160, 240)


func part(named):
	return main.hud.get_node("%" + named)


func light():
	main.play.ball.flame = Ticks.of(3.0)
	main.play.ball.dash = 0
	main.play.run.protection = Ticks.of(9.0)
	await frames(40)


func right_button(pressed):
	var event = InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_RIGHT
	event.position = THUMB
	event.pressed = pressed
	hands._send(event)


func touch_the_button(pressed):
	hands.finger(part("DashButton").get_global_rect().get_center(), pressed)


func test_every_device_dashes_on_the_press_and_is_prompted():
	await start("climb")
	await roll(4)
	check(not part("ActionPlate").visible and not part("DashButton").visible, "not while unlit")
	var dashes = []
	main.play.happened.connect(func(event): dashes.append(String(event.name)))
	var ways = [
		["ActionKey", Controls.Device.KEYBOARD, func(down): hands.key(KEY_SPACE, down)],
		["ActionKey", Controls.Device.GAMEPAD, func(down): hands.button(JOY_BUTTON_A, down)],
		["ActionIcon", Controls.Device.MOUSE, right_button],
		["DashButton", Controls.Device.TOUCH, touch_the_button],
		["DashButton", Controls.Device.TOUCH, _second_finger],
		["DashButton", Controls.Device.TOUCH, _tap_under_tilt],
	]
	for way in ways:
		Controls.device = way[1]
		await light()
		check(part(way[0]).is_visible_in_tree(), str(way))
		hands.key(KEY_UP, true)
		dashes.clear()
		way[2].call(true)
		await frames(3)
		check(dashes.any(func(event): return "dash" in event), str(way))
		way[2].call(false)
		hands.let_go()


func test_four_hearts_stay_when_lives_are_lost():
	await start("climb")
	main.play.run.lives = 1
	await frames(2)
	check_eq(part("Hearts").get_children().filter(func(heart): return heart.visible).size(), 4)


func test_the_clock_warns_of_lava_in_climb_alone():
	for mode in ["climb", "arcade"]:
		await close()
		_erase(folder)
		await start(mode)
		await roll(4)
		main.play.run.clock.left = Ticks.of(11.0)
		await frames(2)
		check(not part("LavaGlow").visible)
		main.play.run.clock.left = 10
		await frames(2)
		check_eq(part("LavaGlow").visible, mode == "climb")
		await frames(8)
		check_eq(part("Clock").text == "Lava!", mode == "climb")


func test_a_stratum_and_its_boss_have_titles_and_the_boss_a_bar():
	for floor_number in [1, 2, 4]:
		await close()
		_erase(folder)
		await start("climb", "7", floor_number)
		var title = part("TitleName").text if part("Title").visible else ""
		check_eq(title, {1: "Cinder", 2: "", 4: "Bellows"}[floor_number])
		await roll(50)
		check(not part("Title").visible, "it is gone once the ball rolls")
		check_eq(part("Boss").visible, floor_number == 4)
	check_eq(part("Health").value, 1.0)


func test_a_chain_is_counted_from_its_second_link():
	await start("climb")
	await roll(4)
	for links in [1, 2, 3]:
		main.play.world.lengthen_chain(main.play.ball.position)
		await frames(2)
		check_eq(part("ChainCount").visible, links > 1)
	check_eq(part("ChainCount").text, "Chain of 3")


func test_every_lesson_has_a_comic():
	await launch()
	for course in [main.play.arcade, main.play.climb]:
		for number in range(1, 21):
			for lesson in course.plan(7, number).kind.lessons:
				check(part("Lesson").comics_for(lesson).has_animation(lesson), lesson)


func test_a_lesson_that_is_never_learned_stops_nagging():
	await start("climb")
	await roll(4)
	var frames_shown = 0
	while not main.storage.scores.knows("dash"):
		main.play.ball.flame = Ticks.of(3.0)
		main.play.run.clock.left = Ticks.of(20.0)
		main.play.run.protection = Ticks.of(1.0)
		await frames(1)
		frames_shown += int(part("Lesson").visible and part("Lesson").lesson == "dash")
	check_near(frames_shown / 60.0, LessonCard.PATIENCE_SECONDS, 1.0)


func _second_finger(down):
	hands.finger(THUMB, down)
	hands.drag(THUMB + Vector2(0, -30))
	hands.finger(THUMB * 1.2, down, 1)


func _tap_under_tilt(down):
	Settings.tilt = true
	hands.finger(THUMB, down)
