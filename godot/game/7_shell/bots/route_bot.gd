class_name RouteBot
extends Bot
## The bot that knows the route: which key comes next, which chest has it, and the way there.


func create_map(stage: Floor) -> RouteMap:
	return RouteMap.new(stage, true)


func plan(play: Play, from: Vector2) -> void:
	pilot.follow(map.way(from, next_goal(play.stage)))


func next_goal(stage: Floor) -> Vector2:
	for id in stage.level.get_key_order():
		if id in stage.doors.held:
			continue
		for loose in stage.doors.loose_keys:
			if loose.key.id == id:
				return loose.position
		return Ground.centre_of(stage.level.get_key(id).at)
	return stage.doors.exit
