extends PlayCase
## The addon's gates, as the ball meets them.

const LINE = [
	"##########################",
	"#........................#",
	"#........................#",
	"##########################",
]
## A ring, whose lower side has the start and the gate, and whose upper side has the exit.
const RING = [
	"##########################",
	"#........................#",
	"#........................#",
	"#..####################..#",
	"#........................#",
	"#........................#",
	"##########################",
]
const ABOVE = Vector2(120, 80)
const BELOW = Vector2(290, 80)


func test_a_ledge_drops_the_ball_one_way_and_stops_even_a_dash_the_other():
	await _enter_ring("one_way")
	charge(ABOVE)
	await until(func(): return play.ball.is_airborne())
	check(play.world.safe_ground.x > 208.0, "it is sent back to below the ledge")
	await until(func(): return play.ball.position.x > 260.0)
	for speed in [100.0, Ball.FASTEST]:
		play.ball.place(Vector2(250, 80), Vector2.LEFT * speed)
		hand.vector = Vector2.LEFT
		await seconds_pass(0.7)
		check(play.ball.position.x > 208.0, str(speed))
	check_eq(times("drop"), 1)


func test_a_shortcut_opens_only_from_its_front_and_then_stays_open():
	await _enter_ring("shortcut")
	charge(BELOW, Vector2.LEFT)
	await seconds_pass(1.0)
	check_eq([times("locked"), times("unbar"), play.ball.position.x > 208.0], [1, 0, true])
	charge(ABOVE)
	await until(func(): return play.ball.position.x > 260.0)
	check(play.ball.ramming, "it keeps its speed")
	check_eq(play.restore(_through_json()), "")
	charge(BELOW, Vector2.LEFT)
	await until(func(): return play.ball.position.x < 150.0)


func test_a_secret_looks_like_wall_until_any_touch_and_stays_found():
	await _enter_ring("secret")
	check_eq(_terrain_at(Vector2i(12, 4)), "wall")
	play.ball.place(ABOVE)
	hand.vector = Vector2.RIGHT * 0.4
	await until(func(): return play.ball.position.x > 230.0)
	check_eq([times("secret"), _terrain_at(Vector2i(12, 4))], [1, "floor"])
	check_eq(play.restore(_through_json()), "")
	check_eq([all_of("secret").size(), all_of("secret")[0].is_shut], [1, false])
	check_eq(_terrain_at(Vector2i(12, 4)), "floor")


func test_a_switch_swaps_its_posts_once_for_each_pass_and_only_for_the_ball():
	await _enter_switches()
	var shut = func(): return all_of("posts").map(func(posts): return posts.is_shut)
	check_eq(shut.call(), [false, true])
	var switch = all_of("switch")[0]
	var slime = add_enemy("slime", Vector2(300, 32))
	switch.touch(Blow.made(switch.position, Vector2.RIGHT, false, slime))
	play.world.remove(slime)
	check(not play.world.passage.is_on(0))
	play.ball.place(switch.position)
	await seconds_pass(0.5)
	check_eq([shut.call(), play.world.safe_ground], [[true, false], switch.position])
	check_eq(play.restore(_through_json()), "", "the way back to the start is shut")
	await seconds_pass(0.2)
	check_eq([shut.call(), times("switch")], [[true, false], 1])
	play.ball.place(Vector2(260, 32))
	await seconds_pass(0.1)
	charge(Vector2(240, 32), Vector2.LEFT)
	await until(func(): return times("switch") == 2)
	await until(func(): return play.ball.position.x < 80.0)


func test_posts_wait_until_the_ball_is_off_them():
	await _enter_switches()
	var posts = all_of("posts")[0]
	play.ball.place(posts.position)
	await physics_ticks(2)
	play.world.passage.flip(0)
	await seconds_pass(0.2)
	check(not posts.is_shut)
	hand.vector = Vector2.RIGHT
	await until(func(): return posts.is_shut)


func test_lava_comes_through_shut_posts_and_the_ball_is_sent_back_to_its_own_side():
	await _enter_switches()
	play.ball.place(all_of("switch")[0].position)
	await seconds_pass(0.1)
	play.run.clock.left = 1
	await play.died
	await until(func(): return play.phase == Play.Phase.ROLLING)
	await seconds_pass(0.2)
	check_eq([deaths, times("switch"), WayOut.problem(play.world)], [["lava"], 1, ""])


func test_an_enemy_finds_no_way_through_a_shut_gate():
	for kind in ["secret", "shortcut", "one_way"]:
		await _enter_ring(kind)
		check_eq(play.world.way_between(ABOVE, BELOW), [], kind)


func test_continue_is_exact_on_the_way_over_a_ledge():
	await _enter_ring("one_way")
	charge(Vector2(170, 80))
	var saves = []
	for moment in 5:
		await physics_ticks(7)
		await frames()
		saves.append(_through_json())
	var end = play.world.tick + 60
	var places = []
	for saved in [null] + saves:
		if saved:
			check_eq(play.restore(saved), "")
		await until(func(): return play.world.tick == end)
		places.append(play.ball.position)
	check_eq(places.count(places[0]), places.size(), str(places))


func test_each_bot_goes_round_a_ledge_and_throws_a_switch():
	for skill in BotSkill.NAMES:
		await _enter_ring("one_way", {"start": [15, 5], "exit": [9, 4]})
		await _clear_by(skill)
		await _enter_switches()
		await _clear_by(skill)
	check_eq(deaths, [])


func _clear_by(skill):
	play.run.clock.left = Ticks.of(30.0)
	play.bot = RouteBot.new(skill)
	await until(func(): return play.phase == Play.Phase.LEAVING, 25.0)
	play.bot = hand


func _enter_ring(kind, extra := {}):
	var door = {"kind": kind, "tiles": [[12, 4], [12, 5]], "facing": [1, 0]}
	await enter(RING, extra.merged({"format": 2, "doors": [door], "exit": [12, 1]}))


func _enter_switches():
	var doors = []
	for x in [6, 19]:
		doors.append({"kind": "switch", "switch": 0, "open_when": x > 6, "tiles": [[x, 1], [x, 2]]})
	await enter(LINE, {"format": 2, "doors": doors, "switches": [{"id": 0, "at": [12, 1]}]})


func _through_json():
	return JSON.parse_string(JSON.stringify(play.snapshot(), "", false, true))


func _terrain_at(tile):
	var layer = play.stage.masonry.get_child(0).get_tile_layer()
	return layer.tile_set.get_terrain_name(0, layer.get_cell_tile_data(tile).terrain)
