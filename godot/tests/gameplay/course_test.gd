extends TestCase
## What each floor of Arcade and Climb is made of.

const CLIMB = preload("res://game/5_floors/climb.tres")
const ARCADE = preload("res://game/5_floors/arcade.tres")


func test_arcade_grows_by_three_cells_from_four_and_holds_only_fire():
	for number in [1, 2, 3, 12]:
		var plan = ARCADE.plan(5, number)
		var level = plan.generate()
		var side = 1 + 3 * (4 + 3 * (number - 1))
		check_eq(level.size, Vector2i(side, side))
		check(level.start.x <= 2 and level.start.y >= side - 3, "start")
		check(level.exit.x >= side - 3 and level.exit.y <= 2, "exit")
		var furnished = Furnishing.of(Ground.new(level), plan)
		check_eq(furnished.pickups, {"coins": [], "chests": []})
		check_eq([furnished.enemies.living, level.doors.size()], [[], 0])
		check(furnished.fire.share > 0)


func test_four_kinds_take_turns_and_each_outgrows_the_last_up_to_a_cap():
	var kinds = range(2, 10).map(func(number): return CLIMB.plan(1, number).kind.name)
	check_eq(kinds, ["maze", "cave", "dungeon", "vault", "maze", "cave", "dungeon", "vault"])
	for run_seed in 4:
		var last_area = {}
		for number in range(1, 25):
			var plan = CLIMB.plan(run_seed, number)
			var size = plan.generate().size
			check(size.x * size.y > last_area.get(plan.kind.name, 0), "floor %d" % number)
			last_area[plan.kind.name] = size.x * size.y
	for number in range(RunOptions.LAST_FLOOR - 3, RunOptions.LAST_FLOOR + 1):
		var size = CLIMB.plan(1, number).generate().size
		check(size.x < 100 and size.y < 100, str(size))


func test_the_first_floors_each_add_one_thing():
	for run_seed in 10:
		var added = []
		for number in range(1, 6):
			var plan = CLIMB.plan(run_seed, number)
			var level = plan.generate()
			var floor_data = Furnishing.of(Ground.new(level), plan)
			var present = {
				"roll": true,
				"fire": floor_data.fire.share > 0,
				"ram": not floor_data.enemies.living.is_empty(),
				"chest": not floor_data.pickups.chests.is_empty(),
				"door": not level.doors.is_empty(),
			}
			var new = present.keys().filter(
				func(thing): return present[thing] and thing not in added
			)
			check_eq(new, [plan.lesson], "seed %d, floor %d" % [run_seed, number])
			added += new


func test_fire_quickens_and_spreads_with_height():
	for course in [ARCADE, CLIMB]:
		check_near(course.plan(1, 1).fire_clear, 4.2, 0.001)
		check_near(course.plan(1, 100).fire_clear, 1.8, 0.001)
		check_near(course.plan(1, 100).fire_share, 0.18, 0.001)
		check_eq([course.plan(1, 1).danger, course.plan(1, 100).danger], [1, 10])
	check_near(ARCADE.plan(1, 1).fire_share, 0.06, 0.001)


func test_a_dungeon_hides_its_one_key_in_a_true_chest():
	var mimics = 0
	for run_seed in 12:
		var plan = CLIMB.plan(run_seed, 16)
		var level = plan.generate()
		var chests = Furnishing.of(Ground.new(level), plan).pickups.chests
		var with_key = chests.filter(func(chest): return chest.holds == "key")
		check_eq(with_key.size(), 1)
		check_eq(Fields.to_tile(with_key[0].tile), level.get_key(level.exit_key).at)
		mimics += chests.filter(func(chest): return chest.holds == "mimic").size()
	check(mimics > 0)


func test_a_slime_that_blocks_a_corridor_leaves_a_run_up_on_both_sides():
	var slimes = 0
	for run_seed in 8:
		var plan = CLIMB.plan(run_seed, 18)
		var ground = Ground.new(plan.generate())
		for enemy in Furnishing.of(ground, plan).enemies.living:
			if enemy.kind == "slime":
				slimes += 1
				var ends = [Fields.to_point(enemy.home), Fields.to_point(enemy.target)]
				var along = ends[0].direction_to(ends[1])
				for step in range(-3, int(ends[0].distance_to(ends[1]) / 16.0) + 4):
					check(ground.is_spot(Vector2i(ends[0] / 16.0 + along * step)))
	check(slimes >= 16, "%d slimes" % slimes)


func test_a_seed_gives_the_same_floor_and_its_neighbours_do_not():
	var first = _describe(9007199254740993, 7)
	check_eq(_describe(9007199254740993, 7), first)
	check(_describe(9007199254740992, 7) != first)


func _describe(run_seed, number):
	var plan = CLIMB.plan(run_seed, number)
	var level = plan.generate()
	return level.to_json() + JSON.stringify(Furnishing.of(Ground.new(level), plan))
