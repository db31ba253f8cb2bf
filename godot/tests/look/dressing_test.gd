extends TestCase


func dressed(level):
	var section = load("res://game/5_floors/section.tscn").instantiate()
	add_child(section)
	section.get_node("Dressing").dress(level, &"dungeon")
	return section.get_node("Dressing").ornaments


func test_lamps_hang_on_walls_and_litter_lies_on_floors_the_same_each_time():
	var generator = RoomDungeonGenerator.new()
	add_child(generator)
	var level = generator.generate()
	var ornaments = dressed(level)
	check(ornaments.size() > 10)
	check_eq(dressed(level), ornaments)
	for at in ornaments:
		var tile = Vector2i(at / Ground.TILE)
		var hangs = ornaments[at] <= Dressing.Ornament.SPIRES
		check_eq(level.is_walkable(tile), not hangs, str(tile))
		check(not hangs or level.is_walkable(tile + Vector2i.DOWN), str(tile))


func test_a_stratums_own_scenery_keeps_all_that_stands_up_off_the_floor():
	var generator = CaveGenerator.new()
	add_child(generator)
	var level = generator.generate()
	var rows = level.to_text().split("\n")
	var pieces = Scenery.new(rows, level.size, 1, {}).pieces
	check_eq(Scenery.new(rows, level.size, 1, {}).pieces, pieces)
	var used = {}
	for at in pieces:
		used[pieces[at].y] = true
		var lies_flat = pieces[at].y == Scenery.Row.ON_FLOORS
		check_eq(level.is_walkable(Ground.tile_at(at)), lies_flat, str(at))
	check_eq(used.size(), Scenery.Row.size())
