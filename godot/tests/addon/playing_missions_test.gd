extends "play_case.gd"
## Whole missions, won by a body that has only the default scenes to go by.

const Pilot = preload("res://addons/mazewright/examples/common/pilot.gd")
const KEEP = "res://addons/mazewright/examples/mission/keep.mission.json"


func check_it_can_be_won(level):
	frame_limit = 200_000
	await play(level, {"navigation_enabled": false})
	var arrivals = record(builder.exit_reached)
	var route = Pilot.find_route(level)
	for index in range(1, route.size()):
		var is_last = index == route.size() - 1
		var goes_straight = not is_last and route[index - 1] + route[index + 1] == route[index] * 2
		if not goes_straight and not await step_to(route[index]):
			break
	check_eq(arrivals.slice(0, 1), [player], "seed %d, at %s" % [level.seed, tile_of(player)])
	builder.free()


func test_the_examples_mission_can_be_won():
	await check_it_can_be_won(generate("MissionDungeonGenerator", {"mission": load(KEEP)}))


func test_drawn_missions_can_be_won():
	var kinds = {}
	for seed in 4:
		var settings = {"seed": seed, "corridor_width": 1 + seed % 2, "max_room_size": 7}
		var level = generate("MissionDungeonGenerator", settings)
		for door in level.doors:
			kinds[door.kind] = true
		await check_it_can_be_won(level)
	check(kinds.size() >= 4, str(kinds.keys()))
