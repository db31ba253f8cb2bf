extends PlayCase

## What a restored game may hold differently: caches, and things that only the eye sees.
const UNSAVED = [
	"bot",
	"play",
	"steering",
	"arcade",
	"climb",
	"tuning",
	"level",
	"look",
	"flames",
	"camera",
	"feedback",
	"masonry",
	"world",
	"create",
	"things",
	"ball",
	"harm",
	"harm_from",
	"harm_sends_back",
	"has_left",
	"is_time_up",
	"sprite",
]

var twin: Play


func before_each():
	super()
	var other_world = SubViewport.new()
	other_world.size = Vector2i(640, 360)
	add_child(other_world)
	twin = PLAY.instantiate()
	other_world.add_child(twin)
	twin.bot = hand


func test_a_restored_run_equals_the_saved_one_at_100_random_moments():
	var random = RandomNumberGenerator.new()
	random.seed = 5
	var phases = {}
	for first_floor in [1, 2, 3, 4, 14]:
		play.bot = RouteBot.new("regular")
		play.start(options(Run.Mode.CLIMB, -9007199254740993 - first_floor, first_floor))
		for moment in 20:
			await frames(random.randi_range(1, 90))
			if moment == 10 and play.phase == Play.Phase.ROLLING:
				play.run.clock.left = 1
				await frames(9)
			play.run.lives = maxi(play.run.lives, 2)
			var text = JSON.stringify(play.snapshot())
			check_eq(twin.restore(JSON.parse_string(text)), "")
			check_eq(JSON.stringify(twin.snapshot()), text)
			for saves in [true, false]:
				var of = func(game):
					return game.world.things.filter(func(t): return t.is_saved() == saves)
				_compare(of.call(play), of.call(twin), "things")
			for part in ["", "world", "ball"]:
				_compare(play.get(part) if part else play, twin.get(part) if part else twin, part)
			phases[play.phase] = true
	check(phases.size() >= 2, str(phases))


func test_a_restored_run_goes_on_as_the_original_does():
	for first_floor in [2, 3, 4, 14]:
		play.bot = RouteBot.new()
		play.start(options(Run.Mode.CLIMB, 3, first_floor))
		await until(func(): return play.run.floor_ticks > 600)
		await frames()
		get_tree().paused = true
		check_eq(twin.restore(JSON.parse_string(JSON.stringify(play.snapshot()))), "")
		await frames(5)
		play.bot = hand
		hand.vector = Vector2.ZERO
		get_tree().paused = false
		await frames(600)
		var original = play.snapshot()
		var restored = twin.snapshot()
		check_near(twin.ball.position, play.ball.position, 0.1)
		check_eq([restored.run, restored.floor.fire], [original.run, original.floor.fire])
		check_eq(restored.floor.things, original.floor.things)


func test_a_save_opens_even_if_the_course_has_changed():
	play.start(options(Run.Mode.CLIMB, 3, 6))
	twin.climb = twin.arcade
	check_eq(twin.restore(play.snapshot()), "")
	check_eq([twin.kind, twin.level.to_json()], ["dungeon", play.level.to_json()])


func test_any_wrong_field_is_refused_with_its_name_and_changes_nothing():
	play.start(options(Run.Mode.CLIMB, 3, 6))
	var good = JSON.parse_string(JSON.stringify(play.snapshot()))
	var before = play.snapshot()
	for path in _paths(good, []):
		# A missing field may have a default, and a table of statistics may be empty.
		for wrong in [null, 1e300, "?", {}]:
			var has_default = wrong == null and Snapshot.problem(_with(good, path, null)) == ""
			if has_default or (wrong is Dictionary and "stats" in path):
				continue
			var problem = play.restore(_with(good, path, wrong))
			check(path.back() in problem, "%s = %s gave '%s'" % [path, wrong, problem])
	for whole in [null, 3, [], {}]:
		check(play.restore(whole))
	check_eq(play.snapshot(), before)


func test_a_state_that_cannot_be_played_is_refused():
	play.start(options(Run.Mode.CLIMB, 3, 1))
	var good = play.snapshot()
	var level = JSON.parse_string(good.floor.level)
	var cases = [
		[["ball", "position"], [4, 4], "ball"],
		[["ball", "position"], [-50, 9000], "ball"],
		[["ball", "position"], Fields.plain(play.exit_position()), "cannot be reached"],
		[["floor", "safe_ground"], [4, 4], "safe ground"],
		[["floor", "passage", "keys"], [77], "lacks"],
		[["floor", "things", 0, "kind"], "../5_floors/floor", "kind"],
		[["floor", "things", 0, "kind"], "door", "kind"],
		[["floor", "level"], good.floor.level.left(200), "cannot be read"],
		[["floor", "level"], good.floor.level.replace("#", "."), "not sound"],
		[["floor", "things", 0, "position"], [9000, 0], "outside"],
		[["run", "lives"], 0, "no lives"],
	]
	check(level.keys.size() > 0)
	for case in cases:
		var problem = Snapshot.problem(_with(good, case[0], case[1]))
		check(case[2] in problem, "%s gave '%s'" % [case[0], problem])


## Walks the scripts' own public variables, so that a field left out of the save shows.
func _compare(original, restored, path):
	if original is Array:
		if check_eq(restored.size(), original.size(), path):
			for index in original.size():
				_compare(original[index], restored[index], path)
	elif original is Resource or original is Ground or original is MazewrightPassage:
		pass
	elif original is Object:
		if original is Node2D and original is not Ball:
			check_eq(restored.position, original.position, path + ".position")
		for property in original.get_property_list():
			var field = property.name
			var is_own = property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE
			if is_own and not field.begins_with("_") and field not in UNSAVED:
				_compare(original.get(field), restored.get(field), path + "." + field)
	else:
		check_eq(restored, original, path)


func _paths(data, path):
	var found = []
	if data is Array and data and data[0] is Dictionary:
		return _paths(data[0], path + [0])
	if data is Dictionary:
		for field in data:
			found += [path + [field]] + _paths(data[field], path + [field])
	return found


func _with(data, path, value):
	var changed = data.duplicate(true)
	var holder = changed
	for field in path.slice(0, -1):
		holder = holder[field]
	holder[path.back()] = value
	return changed
