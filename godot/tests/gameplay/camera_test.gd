extends PlayCase

const SHAPES = [Vector2i(480, 360), Vector2i(640, 360), Vector2i(840, 360), Vector2i(360, 800)]


func test_the_whole_level_shows_below_the_hud_before_the_first_input():
	for number in [1, 3, 10]:
		play.start(options(Run.Mode.ARCADE, 1, number))
		for shape in SHAPES:
			screen.size = shape
			await frames(2)
			var shown = screen.canvas_transform * play.stage.area().grow(-Ground.TILE)
			check(Rect2(Vector2.ZERO, shape).encloses(shown), "%s in %s" % [shown, shape])
			check(shown.position.y >= 40.0, "its floor is clear")
			check_eq(play.outgrows_screen(), number > 1)


func test_it_follows_the_ball_on_whole_pixels_and_looks_ahead():
	for shape in SHAPES:
		screen.size = shape + Vector2i.ONE
		await enter(box(120, 80), {"start": [40, 40]})
		hand.vector = Vector2.RIGHT
		await seconds_pass(2.0)
		await frames()
		var view = screen.canvas_transform
		check_eq(view.get_scale(), Vector2.ONE)
		check_near(view.origin, view.origin.round(), 0.001)
		var behind = shape.x / 2.0 - (view * play.ball.position).x
		check(behind > 40.0 and behind < 80.0, str(behind))


func test_a_ball_at_steady_speed_does_not_jitter():
	await enter(box(200, 40), {"start": [30, 20]})
	hand.vector = Vector2.RIGHT
	await seconds_pass(4.0)
	var places = []
	for frame in 60:
		await play.get_tree().process_frame
		places.append((screen.canvas_transform * play.ball.position).x)
	check(places.max() - places.min() <= 1.01, str(places.max() - places.min()))
