extends GameCase


func part(named: String) -> Control:
	return main.hud.get_node("%" + named)


func full_hearts() -> int:
	var hearts = part("Hearts")
	var is_full = func(heart): return heart.visible and heart.texture == hearts.full
	return hearts.get_children().filter(is_full).size()


func test_lives_clock_and_level_follow_the_run():
	await start("arcade", "7", 2)
	check_eq(full_hearts(), 3)
	check_eq(part("Floor").text, "Level 2")
	var at_first = part("Clock").text
	check_eq(at_first, Words.clock(main.play.run.seconds_allowed()))
	await roll(150)
	check_eq(part("Clock").text, Words.clock(main.play.run.seconds_allowed() - 1.0))
	await run_out_of_time()
	await frames(2)
	check_eq(full_hearts(), 2)
	check_eq(part("Clock").text, at_first)
	check(not part("CoinsPlate").visible, "Arcade has no coins")


func test_climb_shows_danger_coins_score_and_shield():
	await start("climb", "7", 9)
	var run = main.play.run
	run.score.points = 12345
	run.score.coins = 42
	run.shield = true
	run.lives = 5
	await frames(90)
	check_eq(part("Floor").text, "Floor 9")
	check_eq(part("Danger").text, str(run.danger))
	check_eq(part("Points").text, "12\u00a0345")
	check_eq(part("Coins").text, "42")
	check_eq(full_hearts(), 5)
	check(part("Shield").visible)


func test_a_key_appears_in_its_colour_and_shape():
	await start("climb", "7", 5)
	main.play.bot = RouteBot.new()
	while main.play.held_keys().is_empty():
		await frames(1)
	await frames(2)
	var key = main.play.held_keys()[0]
	var icon = part("Keys").get_child(-1).get_node("Icon")
	check_eq(icon.modulate, key.color)
	check_eq(icon.texture.region, KeyLook.get_icon(key.id).region)


func test_the_minimap_comes_once_the_level_outgrows_the_screen():
	await start("arcade", "7", 1)
	await roll()
	check(not part("Minimap").visible)
	main.storage.clear_run()
	await relaunch(["--mode", "arcade", "--level", "6"])
	await roll()
	check(part("Minimap").visible)


func test_the_clock_reads_zero_only_when_time_is_up():
	check_eq([0.0, 0.01, 59.5, 61.0].map(Words.clock), ["0:00", "0:01", "1:00", "1:01"])


func test_the_minimap_shows_exactly_the_floor():
	await start("climb", "7", 4)
	var level = main.play.level
	var picture = Minimap.picture_of(level)
	for y in level.size.y:
		for x in level.size.x:
			check_eq(picture.get_pixel(x, y).a, float(level.is_walkable(Vector2i(x, y))))


func test_the_minimap_shows_the_pits_and_a_bridge_while_it_is_fallen():
	await start("climb", "7", 15)
	await roll(4)
	var map = part("Minimap")
	var ground = main.play.world.ground
	var pits = ground.surfaces.keys().filter(func(tile): return ground.surfaces[tile].is_pit)
	check(map.visible and pits)
	var shown = Ground.tiles_in(ground.bounds).filter(map.shows_pit_at)
	check(shown.size() == pits.size() and shown.all(pits.has))
	var bridge = main.play.world.things.filter(func(thing): return thing is Bridge)[0]
	var slab = bridge.tiles.keys()[0]
	for state in [Bridge.FALLEN, Bridge.WHOLE]:
		bridge.set_state(slab, state)
		check_eq(map.shows_pit_at(slab), state == Bridge.FALLEN)
