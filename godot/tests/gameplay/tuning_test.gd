extends PlayCase
## Whatever a designer sets, saves stay good, and a wrong name is named.

var _changed = []


func after_each():
	_changed.reverse()
	for change in _changed:
		change[0].set(change[1], change[2])
	super()


func test_no_value_that_the_inspector_allows_makes_a_save_count_as_damaged():
	var random = RandomNumberGenerator.new()
	random.seed = 3
	var create = play.world.create
	# All at their least, all at their most, and then mixed.
	for case in 6:
		var choose = func(): return case == 1 or (case > 1 and random.randf() < 0.5)
		for tuning in _tunings():
			_push_to_extremes(tuning, choose, true)
		play.world.create = func(kind): return _push_to_extremes(create.call(kind), choose, false)
		for start in [[Run.Mode.ARCADE, 1], [Run.Mode.CLIMB, 2], [Run.Mode.CLIMB, 4]]:
			play.start(options(start[0], case, start[1]))
			play.wait = 0
			for moment in 5:
				if play.can_save():
					var saved = JSON.parse_string(JSON.stringify(play.snapshot()))
					check_eq(Snapshot.problem(saved), "", "case %d, %s" % [case, start])
				hand.vector = Vector2.from_angle(random.randf() * TAU)
				set_alight()
				play.steering.press_interact()
				await physics_ticks(60)


func test_the_longest_fire_saves():
	var tuning = load("res://game/4_things/wildfire/fire_tuning.tres")
	_change(tuning, "first_clear", 10.0)
	play.start(options(Run.Mode.ARCADE))
	check(all_of("wildfire")[0].clear_ticks > Ticks.of(10.0))
	check_eq(Snapshot.problem(play.snapshot()), "")


func test_absurd_numbers_in_lists_and_tables_leave_saves_good():
	var rules = play.climb.rules
	for number in [-5, 0, 1 << 62]:
		_change(rules, "early_generosity", PackedFloat32Array([number]))
		_change(rules, "points", rules.points.merged({&"kill": number, &"second": number}, true))
		_change(rules, "feeds", rules.feeds.merged({&"kill": float(number)}, true))
		await enter(box(30))
		play.world.tell(&"kill", Vector2.ZERO, 8)
		play.run.clear_floor()
		check_eq(Snapshot.problem(play.snapshot()), "", str(number))


func test_a_misspelt_name_stops_the_floor_and_is_named():
	var kind = play.climb.plan(1, 1).kind
	var cases = [
		[kind, "first", &"widht", 'kindling.tres: "widht" is not a number or switch of Eller'],
		[kind, "first", &"lock", 'Did you mean "locks"?'],
		[kind, "step", &"hight", '"hight"'],
		[kind, "cap", &"wall_width", "no first value"],
		[kind, "things", &"slimes", '"slimes" is not a kind of thing. Did you mean "slime"?'],
		[play.climb.strata[0], "things", &"larva", 'cinder.tres: "larva"'],
		[play.climb.rules, "feeds", &"kills", 'Did you mean "kill"?'],
	]
	var reasons = []
	play.failed.connect(reasons.append)
	for case in cases:
		case[0].get(case[1])[case[2]] = 1.0
		play.start(options(Run.Mode.CLIMB))
		case[0].get(case[1]).erase(case[2])
		check(reasons and case[3] in reasons.pop_back(), case[3])
		check_eq(play.phase, Play.Phase.IDLE)


func _tunings():
	var tunings = [play, play.climb, play.arcade, play.climb.rules, play.arcade.rules]
	tunings += [play.ball.tuning, play.ball.flame_tuning]
	tunings += play.climb.strata[0].floors
	for kind in ThingKinds.names():
		var thing = ThingKinds.create(kind)
		if thing.get(&"tuning"):
			tunings.append(thing.tuning)
		thing.free()
	return tunings


func _push_to_extremes(object, is_most: Callable, is_shared):
	for property in object.get_property_list():
		if property.hint == PROPERTY_HINT_RANGE and property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			var end = property.hint_string.get_slice(",", int(is_most.call()))
			if is_shared:
				_changed.append([object, property.name, object.get(property.name)])
			object.set(property.name, type_convert(float(end), property.type))
	return object


func _change(object, property, value):
	_changed.append([object, property, object.get(property)])
	var typed = object.get(property).duplicate() if value is Dictionary else value
	if value is Dictionary:
		typed.assign(value)
	object.set(property, typed)
