extends "addon_case.gd"

const MAP = """
###########
#@a/.=.A=>#
###########
switch 0 at 3,1
gate switch 0 on at 5,1
gate lock 0 at 7,1
gate one_way at 8,1 facing right
key 0 used up
"""

var level = GeneratedLevel.from_text(MAP)


func test_doors_tell_their_gates():
	check_eq(level.doors.map(func(door): return door.kind), [&"switch", &"lock", &"one_way"])
	check_eq(
		level.doors.map(func(door): return [door.key, door.switch]), [[-1, 0], [0, -1], [-1, -1]]
	)
	check_eq(level.doors[2].direction, Vector2i.RIGHT)
	check(level.doors[0].open_when and level.keys[0].used_up)
	check_eq(level.switches[0].at, Vector2i(3, 1))
	check_eq(level.verify(), [])


func test_paths_and_sight_follow_the_player():
	var passage = level.get_passage()
	passage.take_key(0)
	check_eq(passage.find_path(level.start, level.exit), [])
	passage.flip(0)
	check_eq(passage.find_path(level.start, level.exit).size(), 9)
	check_eq(passage.find_path(level.exit, level.start), [])
	check(not level.can_see(level.start, level.exit, passage.get_open_doors()))
	check(passage.cross(1))
	check_eq(passage.get_key_count(0), 0)
	check(level.can_see(level.start, level.exit, passage.get_open_doors()))


func test_a_state_that_is_not_of_this_level_changes_nothing():
	var passage = level.get_passage()
	passage.take_key(0)
	var state = passage.to_dictionary()
	for wrong in [
		{"keys": [5]}, {"switches": [1]}, {"opened": [3]}, {"keys": [0.5]}, {"keys": "a"}
	]:
		check(not passage.restore(state.merged(wrong, true)), str(wrong))
	check(not passage.restore({}))
	check_eq(passage.to_dictionary(), state)


func test_a_door_that_is_not_there_is_named():
	expect_error("There is no door 3")
	check(not level.get_passage().cross(3))
