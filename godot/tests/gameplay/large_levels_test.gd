extends PlayCase
## Late Arcade levels are built only around the ball.


func test_the_largest_level_gives_control_at_once_and_builds_little():
	var before = OS.get_static_memory_usage()
	play.start(options(Run.Mode.ARCADE, 1, 133))
	check_eq(play.level.size, Vector2i(1201, 1201))
	await physics_ticks(2)
	hand.vector = Vector2(1, -1)
	await physics_ticks(3)
	check_eq(play.phase, Play.Phase.ROLLING)
	await seconds_pass(1.0)
	check(play.ball.position.distance_to(play.world.safe_ground) > 8.0)
	check(play.level.is_walkable(Ground.tile_at(play.ball.position)))
	check(_tiles().size() < 20_000, "%d tiles" % _tiles().size())
	check(OS.get_static_memory_usage() - before < 60_000_000)


func test_sections_show_every_tile_in_view_once_and_go_when_far():
	play.start(options(Run.Mode.ARCADE, 1, 20))
	await begin()
	for cell in [Vector2i(12, 12), Vector2i(48, 36), Vector2i(60, 0)]:
		play.ball.place(Vector2(cell * 3 + Vector2i(2, 2)) * 16.0)
		await frames(20)
		var tiles = _tiles()
		var view = Rect2i(Ground.tile_at(play.ball.position), Vector2i.ONE).grow(9)
		for tile in Ground.tiles_in(view.intersection(play.world.ground.bounds)):
			check_eq(tiles.get(tile), 1, str(tile))
		check(tiles.size() <= 9 * Masonry.SECTION ** 2)


func test_the_ball_slides_from_section_to_section_without_a_bump():
	var rows = ["#".repeat(130)]
	for row in 128:
		rows.append("#%s#" % ".".repeat(128))
	await enter(rows + [rows[0]], {}, Run.Mode.ARCADE)
	check(not play.stage.masonry.is_whole())
	hand.vector = Vector2(1, 1)
	await seconds_pass(1.5)
	var bumps = []
	play.ball.bumped.connect(func(normal, _strength): bumps.append(normal))
	var height = play.ball.position.y
	await until(func(): return play.ball.position.x > 120 * 16.0)
	check_eq(bumps, [])
	check_near(play.ball.position.y, height, 0.1)


func test_a_bot_finds_walls_where_the_level_has_them_all_the_way():
	play.bot = RouteBot.new()
	play.start(options(Run.Mode.ARCADE, 2, 14))
	check(not play.stage.masonry.is_whole())
	for moment in 200:
		await physics_ticks(10)
		check(play.level.is_walkable(Ground.tile_at(play.ball.position)))
	check(play.ball.position.distance_to(play.world.safe_ground) > Masonry.SECTION * 16.0)


## How many layers draw each tile.
func _tiles():
	var tiles = {}
	for section in play.stage.masonry.get_children().filter(func(it): return it.visible):
		for tile in section.get_tile_layer().get_used_cells():
			var place = tile + Ground.tile_at(section.position)
			tiles[place] = tiles.get(place, 0) + 1
	return tiles
