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
