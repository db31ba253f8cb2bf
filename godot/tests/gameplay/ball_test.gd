extends PlayCase

const CELL = 48.0
## A room with floor behind each of its walls.
const PEN = [
	"##############",
	"#............#",
	"#............#",
	"#..######....#",
	"#..#....#....#",
	"#..#....#....#",
	"#..#....#....#",
	"#..#....#....#",
	"#..######....#",
	"#............#",
	"#............#",
	"##############",
]
const BEND = [
	"#######..#####",
	"#######..#####",
	"#######..#####",
	"#............#",
	"#............#",
	"##############",
]


func test_it_reaches_top_speed_in_about_a_second():
	await enter(box(60))
	hand.vector = Vector2.RIGHT
	await seconds_pass(0.5)
	check(play.ball.velocity().x < 0.85 * play.ball.tuning.top_speed, "it has weight")
	await seconds_pass(0.6)
	check(play.ball.velocity().x > 0.95 * play.ball.tuning.top_speed)
	await seconds_pass(1.5)
	check_near(play.ball.velocity().x / CELL, 4.5, 0.05, "cells a second")


func test_diagonals_are_no_faster():
	await enter(box(40, 40))
	hand.vector = Vector2(1, -1)
	await seconds_pass(2.5)
	check_near(play.ball.velocity().length(), play.ball.tuning.top_speed, 1.0)


func test_braking_stops_within_half_a_cell():
	await enter(box(60))
	hand.vector = Vector2.RIGHT
	await seconds_pass(2.0)
	hand.vector = Vector2.LEFT
	var from = play.ball.position.x
	await until(func(): return play.ball.velocity().x <= 0.0)
	check(play.ball.position.x - from < CELL / 2.0, str(play.ball.position.x - from))


func test_a_hard_hit_bounces_and_a_soft_one_does_not():
	await enter(box(20, 6))
	for case in [[200.0, 0.25], [50.0, 0.0]]:
		play.ball.place(Vector2(100, 25), Vector2(0, -case[0]))
		await until(func(): return play.ball.velocity().y >= 0.0)
		await physics_ticks()
		check_near(play.ball.velocity().y / case[0], case[1], 0.03)


func test_it_slides_along_thirty_cells_of_wall_without_a_bump():
	await enter(box(110))
	play.ball.place(Vector2(32, 41))
	hand.vector = Vector2(1, 1)
	await seconds_pass(1.5)
	var bumps = []
	play.ball.bumped.connect(func(normal, _strength): bumps.append(normal))
	var from = play.ball.position
	var last_speed = play.ball.velocity().x
	var worst_loss = 0.0
	var worst_lift = 0.0
	while play.ball.position.x < from.x + 30 * CELL:
		await physics_ticks()
		worst_loss = maxf(worst_loss, last_speed - play.ball.velocity().x)
		worst_lift = maxf(worst_lift, absf(play.ball.position.y - from.y))
		last_speed = play.ball.velocity().x
	check_eq(bumps, [])
	check(worst_loss < 0.01, "lost %s px/s" % worst_loss)
	check(worst_lift < 0.05, "left the wall by %s px" % worst_lift)
	check_near(last_speed, play.ball.tuning.top_speed, 1.0, "sliding loses nothing")


func test_holding_a_diagonal_takes_the_next_opening_at_top_speed():
	await enter(["#".repeat(14)] + BEND, {"exit": [12, 4]})
	play.ball.place(Vector2(60, 71.1), Vector2(play.ball.tuning.top_speed, 0))
	hand.vector = Vector2(1, -1)
	await seconds_pass(1.0)
	check(play.ball.position.y < 50.0, str(play.ball.position))


func test_it_never_passes_a_wall_at_three_times_top_speed():
	await enter(PEN, {"start": [12, 7], "exit": [12, 1]})
	var pen = Rect2(64, 64, 64, 64)
	for turn in 96:
		var heading = Vector2.from_angle(TAU * turn / 96.0)
		play.ball.place(pen.get_center() + heading * (turn % 7), heading * 648.0)
		for tick in 16:
			hand.vector = heading
			await physics_ticks()
			check(pen.has_point(play.ball.position), "turn %d" % turn)


func test_ramming_starts_at_seven_tenths_of_top_speed_and_shows():
	await enter(box(60))
	hand.vector = Vector2.RIGHT
	await until(func(): return play.ball.ramming)
	check_near(play.ball.velocity().x / play.ball.tuning.top_speed, 0.7, 0.02)
	await frames(2)
	check(play.ball.look.ramming)
	hand.vector = Vector2.ZERO
	await seconds_pass(0.3)
	check(not play.ball.ramming and not play.ball.look.ramming)
