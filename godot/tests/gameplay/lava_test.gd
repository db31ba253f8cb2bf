extends PlayCase

const HAIRPIN = [
	"####################",
	"#..................#",
	"#..................#",
	"#################..#",
	"#..................#",
	"#..................#",
	"####################",
]


func test_it_follows_the_floor_from_the_start_more_slowly_than_the_ball():
	await enter(HAIRPIN, {"exit": [1, 1]})
	play.ball.place(Vector2(64, 32))
	play.run.clock.left = 1
	var lava = all_of("lava")[0]
	await seconds_pass(lava.warning + 8.0 / lava.far_speed)
	check(play.lava_is_rising())
	check(lava.covers(Vector2(100, 72)) and not lava.covers(Vector2(200, 72)))
	check_eq(deaths, [], "one wall away from the start, but far along the floor")
	check(maxf(lava.speed, lava.far_speed) * Ground.TILE < play.ball.tuning.top_speed)


func test_it_costs_a_life_whatever_protects_the_ball_and_then_ebbs_leaving_the_key():
	await enter(box(30), {"keys": [{"id": 0, "at": [3, 1]}], "exit_key": 0})
	add_enemy("slime", Vector2(100, 32))
	play.ball.place(Vector2(200, 32))
	play.run.shield = true
	play.run.protection = Ticks.of(20.0)
	play.run.clock.left = 1
	await play.died
	await until(func(): return play.phase == Play.Phase.ROLLING)
	await seconds_pass(2.5)
	check_eq([deaths, play.run.lives, play.lava_is_rising()], [["lava"], 3, false])
	check_eq(play.ball.position, Vector2(200, 32), "the last safe ground")
	check_eq([all_of("key").size(), all_of("slime"), play.run.score.points], [1, [], 0])
	check(can_be_won(play.world))


func test_the_exit_still_works_while_it_rises():
	await enter(box(30))
	play.run.clock.left = 1
	hand.vector = Vector2.RIGHT
	await play.floor_started
	check_eq([deaths, times("lava_rise"), play.lava_is_rising()], [[], 1, false])
