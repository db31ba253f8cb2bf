extends TestCase


func on_a_circle(seconds):
	return Vector2(900, 500) + Vector2.from_angle(seconds * 3.0) * 48.0


func test_a_saved_path_plays_back_within_half_a_pixel():
	var run = GhostRun.new()
	for tick in 601:
		run.record(3, tick / 120.0, on_a_circle(tick / 120.0))
	var data = JSON.parse_string(JSON.stringify(run.to_data()))
	check(JsonShape.matches(data, GhostRun.shape()))
	run = GhostRun.from_data(data)
	for tick in 601:
		check_near(run.position_at(3, tick / 120.0), on_a_circle(tick / 120.0), 0.5)
	check(run.covers(3, 5.0))
	check(not run.covers(3, 5.01))
	check(not run.covers(4, 0.0))


func test_a_respawn_is_a_jump_not_a_slide_through_walls():
	var run = GhostRun.new()
	run.record(1, 1.0, Vector2(400, 400))
	run.record(1, 2.0, Vector2(32, 32))
	check_eq(run.position_at(1, 1.03), Vector2(400, 400))
	check_eq(run.position_at(1, 1.07), Vector2(32, 32))


func test_recording_ends_at_its_limit_and_the_file_still_fits():
	var run = GhostRun.new()
	run.record(1, 1e9, Vector2.ONE)
	run = GhostRun.from_data(run.to_data())
	run.record(2, 1.0, Vector2.ONE)
	check(run.covers(1, 4 * 3600 - 1))
	check(not run.covers(1, 4 * 3600) and not run.covers(2, 0.0))
	check(JSON.stringify(run.to_data()).length() < SaveFile.MAX_BYTES / 4.0)


func test_the_far_corner_of_the_largest_level_is_kept():
	var run = GhostRun.new()
	run.record(133, 0.0, Vector2(19200.25, 99999.5))
	check_eq(GhostRun.from_data(run.to_data()).position_at(133, 0.0), Vector2(19200.25, 99999.5))
