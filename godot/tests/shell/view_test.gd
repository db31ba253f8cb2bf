extends GameCase
## How much of a window the level fills, and what the HUD may lie over.

const WINDOWS := [
	Vector2i(640, 360),
	Vector2i(1024, 768),
	Vector2i(1280, 590),
	Vector2i(1280, 700),
	Vector2i(1366, 650),
	Vector2i(1920, 1010),
	Vector2i(3840, 2160),
	Vector2i(780, 1688),
	Vector2i(720, 1600),
	Vector2i(2400, 1080),
]


func before_each():
	super()
	# Turning the window must not pause these tests.
	child_entered_tree.connect(func(game): game.ready.connect(_keep_playing.bind(game)))


func part(named):
	return main.hud.get_node("%" + named)


func resize(size):
	get_window().size = size
	await frames(4)


## From the level's pixels to the window's.
func to_window() -> Transform2D:
	return get_window().get_final_transform() * get_viewport().canvas_transform


func test_the_first_level_fills_every_window():
	await start()
	for size in WINDOWS:
		await resize(size)
		var shown = to_window() * main.play.stage.area()
		var share = (shown.size / Vector2(size)).abs()
		check(maxf(share.x, share.y) >= 0.7, "%s fills %s" % [size, share])
		check(Rect2(Vector2.ZERO, size).encloses(shown.grow(-16.0 * to_window().x.x)), str(size))
		check_near(fmod(to_window().x.x * 16.0 + 0.5, 1.0), 0.5, 0.001, "tiles are whole pixels")


func test_a_large_level_is_followed_on_whole_pixels_with_a_ball_that_is_never_tiny():
	await start("arcade", "7", 9)
	await roll(90)
	for size in WINDOWS:
		await resize(size)
		var scale = to_window().x.x
		check_near(scale, roundf(scale), 0.001, str(size))
		check(16.0 * scale >= maxi(size.x, size.y) / 45.0, "%s: %s" % [size, scale])
		check(mini(size.x, size.y) / scale >= 190.0, "enough is seen in %s" % size)


func test_the_map_keeps_its_size_and_its_walls_as_levels_grow():
	var sides = {}
	for level in [4, 6, 9, 12, 20]:
		await close()
		_erase(folder)
		await start("arcade", "7", level)
		while main.play.phase != Play.Phase.ROLLING:
			await roll(4)
		sides[part("Canvas").size] = true
		check(part("Minimap").visible and part("Minimap")._zoom >= 1.5, str(level))
	check_eq(sides.keys(), [Vector2(108, 108)])


func test_the_map_never_covers_the_ball_or_the_exit_and_the_pointer_leads_there():
	await start("arcade", "7", 5)
	main.play.bot = RouteBot.new()
	await main.play.ticked
	var pointed = 0
	while main.play.phase != Play.Phase.LEAVING:
		await frames(3)
		var ball = get_viewport().canvas_transform * main.play.ball.position
		var exit = get_viewport().canvas_transform * main.play.exit_position()
		var map = part("Minimap").get_global_rect()
		if part("Minimap").visible:
			check(not map.grow(8).has_point(ball) and not map.grow(8).has_point(exit))
		var pointer = part("ExitPointer")
		if pointer.visible:
			pointed += 1
			check(part("Dock").get_global_rect().has_point(pointer.global_position))
			check(not map.has_point(pointer.global_position))
			var heading = Vector2.from_angle(pointer.get_node("Arrow").rotation)
			check(heading.dot(ball.direction_to(exit)) > 0.98)
	check(pointed > 20 and not part("ExitPointer").visible)


func test_a_lesson_covers_no_floor_suits_the_device_and_is_learned_for_good():
	await start()
	for size in [Vector2i(720, 1600), Vector2i(1280, 700)]:
		await resize(size)
		var ground = get_viewport().canvas_transform * main.play.stage.area().grow(-16)
		check(part("Lesson").visible and not part("Lesson").get_global_rect().intersects(ground))
	check_eq(part("Lesson").get_node("Comic").animation, &"roll")
	Controls.device = Controls.Device.TOUCH
	await frames(2)
	check_eq(part("Lesson").get_node("Comic").animation, &"roll_touch")
	await clear_floor(hands.stick)
	main.storage.clear_run()
	await relaunch(["--mode", "arcade"])
	check(not part("Lesson").visible)


func test_the_multiplier_is_explained_once():
	for first_time in [true, false]:
		await close()
		await start("climb")
		for lesson in main.play.lessons():
			main.storage.learn(lesson)
		check(not part("Tip").visible)
		main.play.run.score.charge = Ticks.of(12.0)
		await frames(2)
		check_eq(part("Tip").visible, first_time)
		await frames(400 if first_time else 1)
		main.storage.clear_run()


func test_the_lava_is_explained_once_and_before_a_floor_that_begins_with_it():
	await start("climb")
	await roll(8)
	check(not part("Tip").visible)
	main.play.run.clock.left = Ticks.of(9.0)
	await frames(2)
	check(part("Tip").visible and part("TipText").text == Words.TIPS.lava)
	await frames(400)
	check(main.storage.scores.knows("lava"))
	main.storage.clear_run()
	await relaunch(["--mode", "climb", "--seed", "7", "--level", "3"])
	check(part("Tip").visible)
	await roll(8)
	check(not part("Tip").visible)


func test_a_boss_is_always_in_view_in_an_arena_that_fills_the_window():
	await start("climb", "7", 4)
	await roll(8)
	for size in WINDOWS + [Vector2i(1080, 2400), Vector2i(768, 1024), Vector2i(800, 800)]:
		await resize(size)
		await frames(40 if size.x < size.y else 0)
		var arena = to_window() * main.play.stage.area()
		var ground = to_window() * main.play.stage.area().grow(-16)
		check(Rect2(Vector2.ZERO, size).encloses(ground), str(size))
		var share = arena.size / Vector2(size)
		check(size.x >= size.y or minf(share.x, share.y) >= 0.45, "%s fills %s" % [size, share])


func test_a_wide_floor_runs_up_an_upright_screen_and_steers_as_it_is_seen():
	await start("climb", "7", 3)
	var phone = Vector2i(720, 1600)
	await resize(phone)
	check((to_window() * main.play.exit_position()).y < 400.0, "the exit is at the top")
	var ball = get_viewport().canvas_transform * main.play.ball.position
	check(not part("ReadyPlate").get_global_rect().grow(4).has_point(ball))
	hands.key(KEY_UP, true)
	await physics_ticks(4)
	var push = to_window().basis_xform(main.play.steering.vector).normalized()
	check_near(push, Vector2.UP, 0.001)
	await roll(160)
	var shown = (to_window() * main.play.stage.area()).intersection(Rect2(Vector2.ZERO, phone))
	check(shown.get_area() > 0.8 * phone.x * phone.y, str(shown))
	check(part("Canvas").size.y > part("Canvas").size.x, "the map is turned too")
	for size in [phone, Vector2i(1600, 720)]:
		await resize(size)
		var number = main.play.feedback.get_node("Effects").float_text("+1", Vector2.ZERO)
		var pictures = get_tree().get_nodes_in_group(FollowCamera.UPRIGHT)
		check(number in pictures and pictures.size() > 10)
		for picture in pictures.filter(main.play.is_ancestor_of):
			check_near(picture.get_global_transform_with_canvas().get_rotation(), 0.0, 0.001)


func _keep_playing(game):
	game.get_node("%Display").turned.disconnect(game.pause)
