extends TestCase

var look


func before_each():
	look = load("res://game/3_ball/ball_look.tscn").instantiate()
	add_child(look)


func move(step, ticks):
	for tick in ticks:
		look.position += step
		await physics_ticks(1)
	await physics_ticks(1)


func face():
	return look.get_turn() * Vector3.BACK


func test_the_face_turns_the_way_the_ball_moves():
	for step in [Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT, Vector2.UP]:
		look.appear()
		await move(step, 10)
		check(Vector2(face().x, face().y).dot(step) > 0.7, str(step))


func test_the_knight_faces_the_player_again_at_rest():
	await move(Vector2.RIGHT, 20)
	check(face().z < 0.0)
	await physics_ticks(120)
	check(face().z > 0.99)


func test_only_a_ramming_ball_leaves_a_trail():
	var trail = look.get_node("Trail")
	await move(Vector2.RIGHT, 5)
	check(not trail.is_showing())
	look.ramming = true
	await move(Vector2.RIGHT, 5)
	check(trail.is_showing())
	look.ramming = false
	await move(Vector2.RIGHT, BallTrail.LENGTH + 1)
	check(not trail.is_showing())
