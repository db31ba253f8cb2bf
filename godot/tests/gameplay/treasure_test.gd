extends PlayCase
## Coins, chests, mimics, keys, and doors.

const CHEST_AT = Vector2(168, 24)
const LOCKED = {
	"keys": [{"id": 0, "at": [4, 1]}], "doors": [{"key": 0, "tiles": [[15, 1], [15, 2]]}]
}


func test_a_coin_is_taken_once():
	play.start(options(Run.Mode.CLIMB))
	await begin()
	var coins = all_of("coin").size()
	play.ball.place(all_of("coin")[0].position)
	await physics_ticks(3)
	check_eq([play.run.score.coins, all_of("coin").size()], [1, coins - 1])


func test_a_bump_opens_a_chest_once():
	await _room_with("coins")
	play.ball.place(CHEST_AT + Vector2(0, 40))
	hand.vector = Vector2.UP
	await seconds_pass(1.5)
	check_eq(play.run.score.coins, play.run.rules.chest_coins)
	check(play.ball.position.y > CHEST_AT.y + 10.0, "it is solid")


func test_interact_opens_it_from_a_tile_away_and_no_further():
	await _room_with("shield")
	for gap in [24, 15]:
		play.ball.place(CHEST_AT + Vector2(0, 14 + gap))
		await physics_ticks(2)
		check_eq([play.can_interact(), play.run.shield], [gap == 15, false])
		play.steering.press_interact()
		await physics_ticks(2)
		check_eq(play.run.shield, gap == 15)


func test_interact_does_not_reach_through_a_wall():
	await enter(
		["########", "#......#", "#......#", "#..#####", "#......#", "#......#", "########"],
		{"markers": [{"kind": "chest", "at": [5, 4]}], "exit": [1, 1]}
	)
	play.ball.place(Vector2(88, 32))
	hand.vector = Vector2.DOWN
	await seconds_pass(1.0)
	check(not play.can_interact())


func test_a_chest_can_hold_seconds():
	await _room_with("time")
	var before = play.run.seconds_left()
	await _interact()
	check_near(play.run.seconds_left(), before + 10.0, 0.1)


func test_the_exit_is_locked_until_the_chest_with_the_key_is_opened():
	await enter(
		box(20, 6),
		{
			"markers": [{"kind": "chest", "at": [10, 1]}],
			"keys": [{"id": 0, "at": [10, 1]}],
			"exit_key": 0
		}
	)
	var heard = heard_sounds()
	check(not play.map_marks().any(func(mark): return mark.kind == "key"), "it is secret")
	play.ball.place(play.exit_position())
	await seconds_pass(0.5)
	check_eq([play.phase, heard], [Play.Phase.ROLLING, [&"locked"]])
	await _interact()
	check_eq(play.held_keys().size(), 1)
	play.ball.place(play.exit_position())
	await physics_ticks(2)
	check_eq(play.phase, Play.Phase.LEAVING)


func test_a_mimic_breathes_warns_and_then_chases():
	await _room_with("mimic")
	var heard = heard_sounds()
	await until(func(): return &"mimic/stir" in heard)
	await _interact()
	var mimic = all_of("mimic")[0]
	await seconds_pass(0.55)
	check_eq([mimic.position, mimic.is_dangerous()], [CHEST_AT, false])
	await until(func(): return deaths, 1.0)
	check_eq(deaths, ["mimic"])


func test_a_rammed_mimic_pays_triple():
	await _room_with("mimic")
	await _interact()
	play.ball.place(CHEST_AT + Vector2(0, 20), Vector2(0, -216))
	await seconds_pass(0.2)
	check_eq(play.run.score.coins, 3 * play.run.rules.chest_coins)
	check(play.run.score.points >= 3 * play.run.rules.points[&"kill"])


func test_bumping_a_mimic_at_speed_wakes_it_and_throws_the_ball_back():
	# Over a tick's travel, so that one bump lands deep enough to touch the mimic too.
	for tenths in 20:
		await _room_with("mimic")
		play.ball.place(CHEST_AT + Vector2(0, 24 + tenths / 10.0), Vector2(0, -216))
		await seconds_pass(0.4)
		check_eq([all_of("mimic").size(), deaths], [1, []])
		check(play.ball.position.y > CHEST_AT.y + 30.0)


func test_a_door_stops_a_ball_without_its_key():
	await enter(box(30), LOCKED)
	var heard = heard_sounds()
	play.ball.place(Vector2(150, 32), Vector2(648, 0))
	hand.vector = Vector2.RIGHT
	await seconds_pass(1.5)
	check_near(play.ball.position.x, 240.0 - Ball.RADIUS, 1.0)
	check(&"locked" in heard)


func test_a_key_opens_its_door_without_slowing_the_ball():
	await enter(box(30), LOCKED)
	hand.vector = Vector2.RIGHT
	await until(func(): return play.ball.position.x > 260.0)
	check(play.ball.velocity().x > 200.0)
	check_eq(play.held_keys().map(func(key): return key.id), [0])


func test_an_open_door_stays_open_in_a_save():
	await enter(box(30), LOCKED)
	hand.vector = Vector2.RIGHT
	await until(func(): return play.ball.position.x > 300.0)
	check_eq(play.restore(JSON.parse_string(JSON.stringify(play.snapshot()))), "")
	check_eq([all_of("door")[0].is_shut, all_of("key"), play.held_keys().size()], [false, [], 1])


func test_every_cue_has_a_sound_and_effects_that_exist():
	await enter(box(30))
	var heard = heard_sounds()
	for event in Cues.OF:
		play.feedback.show_event(PlayEvent.new(event, play.ball.position))
	check_eq(heard.size(), Cues.OF.values().filter(func(cue): return cue.has(&"sound")).size())


func _room_with(holds):
	var kind = "mimic" if holds == "mimic" else "chest"
	await enter(box(20, 6), {"markers": [{"kind": kind, "at": [10, 1]}]})
	all_of(kind)[0].set(&"holds", holds)


func _interact():
	play.ball.place(CHEST_AT + Vector2(0, 28))
	play.steering.press_interact()
	await physics_ticks(2)
