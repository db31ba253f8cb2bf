extends PlayCase
## Vaults, Keeps and their hand-made rooms.

const WORKSHOP = preload("res://game/5_floors/rooms/workshop.tscn")
const CLIMB = preload("res://game/5_floors/climb.tres")
const FLOORS = {"moss": 7, "amethyst": 11, "sandstone": 15, "frost": 19}


func test_each_room_is_listed_and_fits_a_keep_with_its_things_on_its_floor():
	var generator = MissionDungeonGenerator.new()
	generator.corridor_width = 4
	generator.rooms = 4
	var files = []
	var kinds = ThingKinds.names()
	for template in RoomDeck.all_in(WORKSHOP):
		var file = template.scene.resource_path
		var piece = SetPiece.new(template)
		files.append(file)
		check_eq(RoomCheck.problem(template), "", file)
		var draft = drawn(box(piece.size.x, piece.size.y)).edit()
		piece.furnish(draft, Transform2D(0.0, Vector2.ONE))
		check(draft.markers.size() >= 2, file)
		for marker in draft.markers:
			check(String(marker.kind) in kinds, "%s in %s" % [marker.kind, file])
			check(marker.at - Vector2i.ONE not in piece.walls, file)
		if template.tags[0] in ["fight", "rest", "start", "hoard"]:
			generator.templates = [template]
			check(generator.generate(), generator.last_error)
	generator.free()
	check(files.size() >= 30)
	for folder in DirAccess.get_directories_at(WORKSHOP.resource_path.get_base_dir()):
		var path = WORKSHOP.resource_path.get_base_dir().path_join(folder)
		for file in DirAccess.get_files_at(path):
			check(path.path_join(file) in files, file)


func test_a_room_that_no_floor_would_use_as_meant_is_told_why():
	var nest = func(room):
		var bumper = room.get_node("Bumper")
		bumper.owner = null
		bumper.reparent(room.get_node("Slime"), false)
		bumper.owner = room
	for case in [
		[["Fight", "moss"], func(_room): pass, "one of the tags fight, "],
		[["fight", "mos"], func(_room): pass, "needs a stratum"],
		[["getaway", "moss"], func(_room): pass, '(16, 12) tiles, and "getaway" needs (12, 6)'],
		[["fight", "moss"], func(room): room.get_node("Prize").free(), '"prize"'],
		[["fight", "moss"], func(room): room.get_node("Slime").kind = "slim", 'mean "slime"'],
		[["fight", "moss"], func(room): room.get_node("Prize").position.x = 5, "onto the floor"],
		[["fight", "moss"], nest, "Bumper: Move it"],
	]:
		var room = load("res://game/5_floors/rooms/fight/air_hockey.tscn").instantiate()
		case[1].call(room)
		var template = RoomTemplate.new()
		template.tags = case[0]
		template.scene = PackedScene.new()
		template.scene.pack(room)
		room.free()
		check(case[2] in RoomCheck.problem(template), RoomCheck.problem(template))


func test_a_room_of_great_weight_comes_up_in_its_stratums_vault():
	var template = RoomDeck.all_in(WORKSHOP).filter(func(it): return it.resource_name == "moat")[0]
	var strata = _plan(template.tags[1], "vault", 1).kind.room_strata
	var weight = template.weight
	template.weight = 1000.0
	for deck_seed in 10:
		var random = RandomNumberGenerator.new()
		random.seed = deck_seed
		var deck = RoomDeck.new(WORKSHOP, strata, random)
		check_eq(deck.deal("fight", func(_piece): return true).template, template)
	template.weight = weight


func test_a_pose_is_the_addons_own():
	var turned = 0
	var plan = _plan("sandstone", "keep", 1)
	var generator = plan.kind.create_generator(0)
	generator.templates = RoomDeck.all_in(WORKSHOP).slice(0, 4)
	var level = generator.generate()
	for room in level.rooms.filter(func(room): return room.template >= 0):
		var pose = SetPiece.pose(room.rect, room.turns, room.mirrored)
		turned += int(room.turns % 2 == 1 or room.mirrored)
		for wall in SetPiece.new(generator.templates[room.template]).walls:
			check(not level.is_walkable(Vector2i(pose * (Vector2(wall) + Vector2(0.5, 0.5)))))
	generator.free()
	check(turned > 0)


func test_a_keep_has_just_its_gates_and_a_set_piece_in_each_room():
	for stratum in FLOORS:
		var plan = _plan(stratum, "keep", 1)
		var level = plan.generate()
		var wanted = plan.kind.gates.duplicate()
		wanted.sort()
		check_eq(_gates_of(level), Array(wanted), stratum)
		check(level.rooms.all(func(room): return room.template >= 0), stratum)
		check(level.keys.all(func(key): return not key.used_up), stratum)
	check_eq(
		_plan("frost", "keep", 5).generate().to_json(),
		_plan("frost", "keep", 5).generate().to_json()
	)


func test_every_plan_of_a_vault_is_sound_and_brings_no_gate_early():
	for stratum in FLOORS:
		var plan = _plan(stratum, "vault", 1)
		for drawing in plan.kind.plans:
			plan.kind = plan.kind.duplicate()
			plan.kind.plans = [drawing]
			var level = plan.generate()
			if not check(level, drawing + plan.error):
				continue
			check(level.keys.size() <= 4)
			check(stratum != "moss" or "switch" not in _gates_of(level))
			check(stratum != "amethyst" or "switch" in _gates_of(level))
			check_eq("one_way" in _gates_of(level), FLOORS[stratum] >= 15)


func test_a_wrong_recipe_is_named():
	for case in [
		["vault", "plans", ["a,.\n,#\n.#$"], "no plan of a vault"],
		["vault", "room_strata", ["mud"], "no room"],
		["keep", "gates", ["lock", "ledges"], "not a kind of gate"],
		["keep", "gates", ["switch"], "no drawn mission"],
		["keep", "workshop", null, "needs a workshop"],
	]:
		var plan = _plan("moss", case[0], 1)
		plan.kind = plan.kind.duplicate()
		plan.kind.set(case[1], PackedStringArray(case[2]) if case[2] else null)
		check(plan.generate() == null and case[3] in plan.error, plan.error)


func test_the_treasure_pays_the_clock_opens_the_back_door_and_lets_the_lava_in():
	await _steal()
	var treasure = all_of("treasure")[0]
	var back = all_of("door").filter(func(door): return door.door.key == play.level.exit_key)
	check_eq([back.size(), back[0].is_shut, play.lava_is_rising()], [1, false, true])
	check(times("time_points") > 0)
	play.ball.place(back[0].position)
	await seconds_pass(1.0)
	check_eq(play.restore(JSON.parse_string(JSON.stringify(play.snapshot()))), "")
	var place = all_of("treasure")[0].position
	await play.died
	check(all_of("lava")[0].covers(place) and deaths == ["lava"])
	check(not all_of("lava")[0].covers(play.exit_position()))
	await until(func(): return play.phase == Play.Phase.ROLLING)
	check_eq(
		[play.lava_is_rising(), times("treasure"), is_instance_valid(treasure)], [false, 1, false]
	)
	check_eq(WayOut.problem(play.world), "")


func test_a_ball_that_cannot_be_lit_outruns_the_lava():
	await _steal()
	for thing in all_of("brazier"):
		play.world.remove(thing)
	play.bot = RouteBot.new()
	play.bot.skill = play.bot.skill.duplicate()
	play.bot.skill.seeks_fire = false
	await until(func(): return play.phase == Play.Phase.LEAVING, 20.0)
	check_eq(deaths, [])


func test_the_expert_wins_a_keep_with_every_gate():
	_enter_plan(_plan("frost", "keep", 2))
	play.bot = RouteBot.new()
	check(await until(func(): return play.phase == Play.Phase.LEAVING, 70.0))


func _steal():
	_enter_plan(_plan("moss", "vault", 1))
	await begin()
	for key in play.level.keys.filter(func(key): return key.id != play.level.exit_key):
		play.world.passage.take_key(key.id)
	play.ball.place(all_of("treasure")[0].position)
	await until(func(): return times("treasure") and play.wait == 0)


func _enter_plan(plan):
	play.start(options(Run.Mode.CLIMB, 1, plan.number))
	play.enter(plan.generate(), plan)


func _plan(stratum, kind, run_seed):
	var plan = CLIMB.plan(run_seed, FLOORS[stratum])
	plan.kind = load("res://game/5_floors/kinds/%s_%s.tres" % [stratum, kind])
	plan.things = plan.kind.things.merged(plan.stratum.things)
	return plan


func _gates_of(level):
	var kinds = {}
	for door in level.doors:
		kinds[String(door.kind)] = true
	kinds.sort()
	return kinds.keys()


func test_a_thing_keeps_nothing_from_one_marker_to_the_next():
	var draft = drawn(box(30, 14)).edit()
	var rich = {"size": [6, 6], "oval": true, "regrows": 3, "beat": 2, "rings": 2, "patrol": 2}
	draft.add_marker("first", Vector2i(8, 4), rich, false, Vector2i.DOWN)
	draft.add_marker("second", Vector2i(18, 6), {"size": [4, 4]}, false, Vector2i.RIGHT)
	var level = draft.finish()
	for kind in ThingKinds.names():
		var last_placed = []
		for markers in [level.markers, level.markers.slice(1)]:
			var thing = ThingKinds.create(kind)
			var plot
			for marker in markers:
				plot = Plot.new(Ground.new(level), 1)
				thing.take_marker(plot, marker)
			last_placed.append(plot.placed)
			thing.free()
		check(last_placed[0], kind)
		check_eq(last_placed[0], last_placed[1], kind)


func test_a_prop_offers_the_options_of_its_kind_and_each_changes_the_thing():
	var prop = RoomProp.new()
	add_child(prop)
	var offered = 0
	for kind in ThingKinds.names():
		prop.kind = kind
		for option in prop._get_property_list():
			prop.data.clear()
			var plain = _placed_by(prop)
			prop.set(option.name, prop.get(option.name))
			check_eq(_placed_by(prop), plain, "%s at its default in %s" % [option.name, kind])
			prop.set(option.name, int(prop.get(option.name)) + 3)
			check(_placed_by(prop) != plain, "%s in %s" % [option.name, kind])
			offered += 1
	prop.free()
	check(offered > 0)


func _placed_by(prop):
	var draft = drawn(box(30, 14)).edit()
	draft.add_marker("it", Vector2i(8, 4), {"size": [6, 6]}.merged(prop.data))
	var level = draft.finish()
	var plot = Plot.new(Ground.new(level), 1)
	var thing = ThingKinds.create(prop.kind)
	thing.take_marker(plot, level.markers[0])
	thing.free()
	return plot.placed


func test_a_map_asks_every_kind_of_thing_that_has_a_mark():
	for kind in ThingKinds.names():
		var thing = ThingKinds.create(kind)
		var has_mark = "func map_mark" in thing.get_script().source_code
		check_eq(thing.is_landmark, has_mark and thing is not Gate, kind)
		thing.free()
