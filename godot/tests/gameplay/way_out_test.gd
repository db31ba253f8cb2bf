extends PlayCase
## The check that a floor can be won: that it can fail, and that no recipe does.


func test_every_recipe_can_be_won_new_and_in_ruins():
	var places = EveryFloor.recipes()
	var kinds = EveryFloor.kinds_that_matter()
	check(["bridge", "chest", "ramp", "treasure"].all(func(kind): return kind in kinds))
	for file in places:
		for run_seed in 2:
			var found = EveryFloor.problem(play.stage, places[file], run_seed, kinds)
			check_eq(found, "", "%s, seed %d" % [file, run_seed])


func test_a_pit_or_an_obstacle_must_leave_two_tiles():
	await enter(box(20, 4))
	var pit = Surface.new()
	pit.is_pit = true
	for y in [1, 2]:
		play.world.ground.set_surface(Vector2i(10, y), pit)
	check_eq(WayOut.problem(play.world), "")
	add_thing("chest", Ground.centre_of(Vector2i(10, 4)))
	check("the exit cannot be reached" in WayOut.problem(play.world))


func test_a_fallen_bridge_leaves_a_way_only_if_there_is_a_ramp():
	var bridge = {"kind": "bridge", "at": [10, 1], "data": {"size": [3, 2]}}
	await enter(box(20), {"markers": [bridge]})
	check(can_be_won(play.world))
	WayOut.ruin(play.world)
	check(not can_be_won(play.world))
	add_thing("ramp", Vector2(144, 32))
	check(can_be_won(play.world))


func test_it_asks_from_the_safe_ground_and_from_the_ball():
	await enter(box(20), {"keys": [{"id": 0, "at": [3, 1]}], "exit_key": 0})
	add_thing("cracked_wall", Vector2(168, 32), {"size": [1, 2]})
	check("its safe ground" in WayOut.problem(play.world))
	play.world.passage.take_key(0)
	play.world.safe_ground = Vector2(250, 32)
	check("the ball" in WayOut.problem(play.world))
	WayOut.ruin(play.world)
	check_eq(WayOut.problem(play.world), "")


func test_a_key_that_can_be_left_above_a_ledge_is_a_trap():
	var ledge = {"kind": "one_way", "tiles": [[12, 1], [12, 2]], "facing": [1, 0]}
	var keys = [{"id": 0, "at": [8, 1]}]
	await enter(box(20), {"format": 2, "doors": [ledge], "keys": keys, "exit_key": 0})
	check("stuck" in WayOut.problem(play.world))
	play.world.passage.take_key(0)
	check_eq(WayOut.problem(play.world), "")


func test_a_door_may_be_passed_at_a_slant():
	var rows = ["#########", "###.....#", "###.....#", "#.....###", "#.....###", "#########"]
	var door = {"key": 0, "tiles": [[4, 1], [4, 2], [4, 3], [4, 4]]}
	await enter(rows, {"doors": [door], "keys": [{"id": 0, "at": [2, 3]}]})
	check_eq(WayOut.problem(play.world), "")


func test_it_counts_on_no_secret():
	var secret = {"kind": "secret", "tiles": [[12, 1], [12, 2]]}
	await enter(box(20), {"format": 2, "doors": [secret]})
	check(not can_be_won(play.world))
