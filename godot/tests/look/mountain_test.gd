extends TestCase


func test_higher_floors_lie_higher_and_on_screen_at_every_shape():
	var mountain = load("res://game/7_shell/mountain/mountain.tscn").instantiate()
	mountain.set_anchors_preset(Control.PRESET_TOP_LEFT)
	add_child(mountain)
	for size in [
		Vector2(480, 360),
		Vector2(840, 360),
		Vector2(360, 800),
		Vector2(1678, 719),
		Vector2(384, 170)
	]:
		mountain.size = size
		var last = INF
		for number in [1, 2, 8, 16, 30, 1_000_000]:
			var at = mountain.get_floor_position(number)
			check(Rect2(Vector2.ZERO, size).grow(-24).has_point(at), "%s in %s" % [at, size])
			check(at.y < last, "floor %d in %s" % [number, size])
			last = at.y
