extends "addon_case.gd"

const SETTINGS = {"width": 9, "seed": 4, "corridor_width": 2}


func test_the_rows_do_not_depend_on_how_many_are_taken_at_a_time():
	var stream = make("EllerMazeStream", SETTINGS)
	var together = stream.next_rows(12)
	check_eq([together.size(), stream.tile_row, together[0]], [37, 37, "#".repeat(28)])
	stream.reset()
	check_eq(stream.next_rows() + stream.next_rows(4) + stream.next_rows(7), together)
	stream.reset()
	stream.seed = 5
	check(stream.next_rows(12) != together)


func test_every_cell_has_a_way_down_within_its_own_row():
	var stream = make("EllerMazeStream", {"width": 15})
	var rows = stream.next_rows(300)
	for y in range(1, rows.size(), 2):
		for run in RegEx.create_from_string(r"\.+").search_all(rows[y]):
			check("." in rows[y + 1].substr(run.get_start(), run.get_string().length()))


func test_it_is_still_a_maze_after_a_thousand_rows():
	var stream = make("EllerMazeStream", {"width": 21})
	stream.next_rows(1000)
	var rows = stream.next_rows(100)
	var sideways = 0
	for y in range(0, rows.size(), 2):
		sideways += rows[y].count(".") - 21
	check(sideways > 0.25 * 20 * 100, "%d sideways openings" % sideways)


func test_sections_join_in_tiles_and_in_collision():
	var stream = make("EllerMazeStream", SETTINGS)
	var whole = await built(stream.next_section(6), {"position": Vector2(1000, 0)})
	stream.reset()
	var upper = await built(stream.next_section(3))
	var seam = stream.tile_row
	var lower = await built(stream.next_section(3), {"position": Vector2(0, seam * 16)})
	check_eq(upper.get_placed(), [])
	for x in upper.level.size.x:
		var above = Vector2i(x, seam - 1)
		check_eq(piece(upper, above), piece(whole, above))
		check_eq(piece(lower, Vector2i(x, 0)), piece(whole, Vector2i(x, seam)))
		if upper.level.is_walkable(above):
			check_eq(ray(upper.tile_to_world(above), lower.tile_to_world(Vector2i(x, 0))), {})


func test_paths_lead_from_one_section_to_the_next():
	for radius in [3.3, 12.0]:
		var stream = make("EllerMazeStream", SETTINGS.merged({"width": 14}, true))
		var sections = []
		for index in 4:
			var settings = {"position": Vector2(0, stream.tile_row * 16), "agent_radius": radius}
			sections.append(await built(stream.next_section(3), settings))
		var way = path(Vector2(32, 32), Vector2(32, 9999))
		check(way[-1].y > stream.tile_row * 16, "radius %s" % radius)
		check(not sections[1].set_tile(Vector2i(3, 0), GeneratedLevel.TILE_VOID))


func test_bad_settings_give_nothing_and_lose_no_rows():
	var stream = make("EllerMazeStream", {"width": 0})
	check(stream.next_rows().is_empty() and "width" in stream.last_error)
	stream.width = 3
	check(stream.next_section(1 << 40) == null and "cells" in stream.last_error)
	check_eq([stream.next_rows().size(), stream.last_error], [3, ""])


## The built-in sheet repeats its patterns every three rows, once for each variant.
func piece(builder, tile):
	var cell = builder.get_tile_layer().get_cell_atlas_coords(tile)
	return Vector2i(cell.x, cell.y % 3)
