extends "playing_missions_test.gd"
## The same missions, built from a kit of thin walls.

const Kits = preload("kits.gd")

var placements = [MazewrightKit.PLACEMENT_CENTRED, MazewrightKit.PLACEMENT_LINING]


func _init():
	is_3d = true


func play(level, properties := {}):
	placements.reverse()
	var kit = Kits.new(Vector3(2, 2, 0.3)).whole({"wall_placement": placements[0]})
	await super(level, properties.merged({"kit": kit}))


func test_gates_of_every_kind_stop_whoever_may_not_pass():
	var shut = [
		{"key": 0},
		{"kind": "one_way", "facing": [-1, 0]},
		{"kind": "shortcut", "facing": [-1, 0]},
	]
	for fields in shut + shut:
		await play(
			row({"doors": [gate(4, fields)], "keys": [{"id": 0, "at": [9, 2]}]}),
			{"navigation_enabled": false}
		)
		check(not await walk_to(5), str(fields))
		check_near(player.global_position.x, 8.6, 0.15, "it comes up to the gate that it sees")
		builder.free()
