extends PlayCase
## What each floor of Arcade and Climb is made of.

const CLIMB = preload("res://game/5_floors/climb.tres")
const ARCADE = preload("res://game/5_floors/arcade.tres")


func test_arcade_grows_by_three_cells_from_four_and_holds_only_fire():
	for number in [1, 2, 3, 12, 25]:
		var plan = ARCADE.plan(5, number)
		var level = plan.generate()
		var side = 1 + 3 * (4 + 3 * (number - 1))
		check_eq(level.size, Vector2i(side, side))
		check(level.start.x <= 2 and level.start.y >= side - 3, "start")
		check(level.exit.x >= side - 3 and level.exit.y <= 2, "exit")
		check_eq([_kinds(plan), level.doors.size()], [["wildfire"], 0])


func test_arcades_seeds_keep_their_released_mazes_and_fire():
	var released = [
		[7, 1, "3bc5495ec64670c927bd193a664f1591", "4290106008206287936", 60],
		[7, 4, "b9ec3ca34815f795cba8f4ce576f63b0", "-2992991604160378061", 93],
		[-3, 13, "367749aa8aa41117b216f768f5e79846", "-6262885417381576055", 180],
		[20270131, 22, "1a2c870ecea7cd9889372d161a2f152c", "5736278281885145367", 180]
	]
	for case in released:
		var plan = ARCADE.plan(case[0], case[1])
		var level = plan.generate()
		var fire = Furnishing.of(level, plan).things[0]
		check_eq(["".join(level.get_rows()).md5_text(), fire.random, fire.share], case.slice(2))


func test_arcades_fire_quickens_and_spreads_with_height():
	for case in [[1, 4.2, 60, 1], [14, 1.8, 180, 10]]:
		var plan = ARCADE.plan(1, case[0])
		var fire = Furnishing.of(plan.generate(), plan).things[0]
		check_eq([fire.clear_ticks, fire.share, plan.danger], [Ticks.of(case[1])] + case.slice(2))


func test_cinder_comes_once_and_the_later_floors_take_turns_up_to_a_cap():
	var plans = range(1, 26).map(func(number): return CLIMB.plan(1, number))
	var kinds = plans.map(func(plan): return plan.kind.name)
	check_eq([kinds[3], kinds[11], kinds[15]], ["boss", "boss", "boss"])
	check_eq([plans[20].kind, plans[24].kind], [plans[4].kind, plans[8].kind])
	var openers = plans.filter(func(plan): return plan.opens_stratum)
	check_eq(openers.map(func(plan): return plan.number), [1, 5, 9, 13, 17, 21, 25])
	check_eq([plans[8].visit, plans[24].visit], [0, 1])
	for number in range(RunOptions.LAST_FLOOR - 3, RunOptions.LAST_FLOOR + 1):
		var size = CLIMB.plan(1, number).generate().size
		check(size.x * size.y < 100 * 100, str(size))


func test_cinder_brings_its_things_a_floor_at_a_time():
	for run_seed in 6:
		var met = ["coin", "chest", "lava"]
		var news = []
		for number in range(1, 5):
			var new = _kinds(CLIMB.plan(run_seed, number)).filter(
				func(kind): return kind not in met
			)
			news.append(new)
			met += new
		var expected = [
			["brazier", "cracked_wall", "slime"], ["beetle", "vents"], ["boost_strip"], ["bellows"]
		]
		check_eq(news, expected, "seed %d" % run_seed)


func test_every_floor_can_be_won_unlit_and_nothing_hurts_at_its_start():
	for number in [1, 2, 3, 4, 17, 18, 19, 20]:
		for run_seed in 3:
			play.start(options(Run.Mode.CLIMB, run_seed, number))
			var where = "seed %d, floor %d" % [run_seed, number]
			check(can_be_won(play.world), where)
			check(play.run.seconds_allowed() <= 90.0, where)
			for thing in play.world.things:
				if thing is Enemy:
					check(play.level.is_walkable(Ground.tile_at(thing.position)), where)
					check(
						(
							play.world.way_between(thing.position, play.ball.position).size()
							not in range(1, 4)
						),
						where
					)


func test_a_cracked_wall_hides_a_shortcut_that_leads_round_no_door():
	var walls = 0
	for run_seed in 6:
		var level = CLIMB.plan(run_seed, 1).generate()
		var broken = level.edit()
		for index in range(level.markers.size() - 1, -1, -1):
			if level.markers[index].kind == &"cracked_wall":
				walls += int(level.markers[index].data.has("size"))
				broken.remove_marker(index)
		check_eq([level.verify(), broken.finish().verify()], [[], []])
	check(walls >= 12, "%d walls" % walls)


func test_a_dungeon_hides_its_one_key_in_a_true_chest():
	var mimics = 0
	for run_seed in 8:
		var plan = CLIMB.plan(run_seed, 18)
		var level = plan.generate()
		var things = Furnishing.of(level, plan).things
		var with_key = things.filter(func(thing): return thing.get("holds") == "key")
		check_eq(with_key.size(), 1)
		var tile = Ground.tile_at(Fields.to_point(with_key[0].position))
		check_eq(tile, level.get_key(level.exit_key).at)
		mimics += things.filter(func(thing): return thing.kind == "mimic").size()
	check(mimics > 0)


func test_an_enemy_that_blocks_a_corridor_leaves_a_run_up_on_both_sides():
	var enemies = 0
	for run_seed in 6:
		var plan = CLIMB.plan(run_seed, 1)
		var ground = Ground.new(plan.generate())
		for enemy in Furnishing.of(ground.level, plan).things:
			if enemy.has("home") and enemy.home[1] == enemy.target[1]:
				enemies += 1
				var ends = [Fields.to_point(enemy.home), Fields.to_point(enemy.target)]
				check(ground.is_clear(ends[0] + Vector2.LEFT * 32, ends[1] + Vector2.RIGHT * 32))
	check(enemies >= 10, "%d enemies" % enemies)


func test_a_seed_gives_the_same_floor_and_its_neighbours_do_not():
	var first = _describe(9007199254740993, 7)
	check_eq(_describe(9007199254740993, 7), first)
	check(_describe(9007199254740992, 7) != first)


func test_the_manuals_new_ground_works_as_it_says():
	var manual = FileAccess.get_file_as_string(
		ProjectSettings.globalize_path("res://../docs/tuning.md")
	)
	var script = GDScript.new()
	script.source_code = manual.get_slice("```gdscript\n", 1).get_slice("```", 0).replace("   ", "")
	check_eq(script.reload(), OK)
	await enter(box(30))
	var mud = script.new()
	mud.radius = 16.0
	mud.position = Vector2(200, 32)
	play.world.add(mud)
	charge(Vector2(150, 32))
	await until(func(): return play.ball.position.x > 220.0)
	check(not play.ball.ramming)


func _kinds(plan):
	var kinds = {}
	for thing in Furnishing.of(plan.generate(), plan).things:
		kinds[thing.kind] = true
	kinds.sort()
	return kinds.keys()


func _describe(run_seed, number):
	var plan = CLIMB.plan(run_seed, number)
	var level = plan.generate()
	return level.to_json() + JSON.stringify(Furnishing.of(level, plan))
