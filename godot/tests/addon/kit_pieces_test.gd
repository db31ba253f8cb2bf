extends "addon_case.gd"
## How a kit reads its models, and what it does about those that it lacks.

const Kits = preload("kits.gd")

var kits = Kits.new()


func build(kit, level = maze(8, 6), properties := {}):
	var builder = add(
		"LevelBuilder3D", properties.merged({"kit": kit, "navigation_enabled": false})
	)
	builder.build(level)
	await until(builder.is_built)
	return builder


func kit_of(pieces):
	return make("MazewrightKit", {"pieces": pieces})


func roles(kit):
	kit.measure()
	return kit.pieces.map(func(piece): return piece.used_as.get_slice(":", 0))


func count(builder, prefix):
	return Kits.drawn(builder).filter(func(piece): return piece[2].begins_with(prefix)).size()


func test_shapes_alone_give_the_roles():
	var shapes = [
		"floor", "wall", "wall_half", "wall_corner", "wall_t", "wall_x", "wall_doorway", "pillar"
	]
	var kit = kit_of(shapes.map(func(shape): return kits.scene(shape, "Mesh001")))
	var wanted = [
		"Floor", "Wall", "Half Wall", "Corner", "Junction", "Crossing", "Doorway", "Pillar"
	]
	check_eq(roles(kit), wanted)
	check_eq(kit.measure(), Vector3(4, 3, 1))


func test_props_and_stairs_in_a_pack_are_left_out():
	var kit = kits.kit(["floor", "wall", "crate"])
	kit.pieces += [
		kits.scene("wall", "Bookcase"),
		kits.scene("floor", "Rug"),
		kits.scene("wall", "SM_WallStairs")
	]
	check_eq(roles(kit), ["Floor", "Wall", "Unused", "Unused", "Unused", "Unused"])
	kit.pieces[3].role = MazewrightKitPiece.ROLE_WALL
	check_eq(roles(kit)[3], "Wall")


func test_a_mesh_library_and_a_scene_of_a_whole_kit_give_a_piece_for_each_item():
	var library = MeshLibrary.new()
	var all = Node3D.new()
	for shape in ["wall", "floor", "pillar"]:
		var id = library.get_last_unused_item_id()
		library.create_item(id)
		library.set_item_name(id, shape.capitalize())
		library.set_item_mesh(id, BoxMesh.new())
		library.set_item_mesh_transform(
			id, Transform3D(Basis.from_scale(kits.boxes(shape)[0].size))
		)
		all.add_child(kits.node(shape))
		all.get_child(-1).position.x = id * 10
	for source in [library, Kits.pack(all)]:
		var kit = kit_of([source])
		check_eq(roles(kit), ["Wall", "Floor", "Pillar"])
		check_eq(kit.measure(), Vector3(4, 3, 1))


func test_variants_come_by_their_weight_and_the_seed():
	var kit = kit_of(
		[kits.scene("floor"), kits.scene("wall", "wall_a"), kits.scene("wall", "WallBroken")]
	)
	check_near(kit.pieces[2].weight, 0.1, 0.001, "its name marks it as rare")
	kit.pieces[2].weight = 1.0 / 3.0
	var level = maze(20, 20)
	var builder = await build(kit, level)
	var share = count(builder, "WallBroken") / float(count(builder, "wall_a"))
	check_near(share, 1.0 / 3.0, 0.06)
	check_eq(count(await build(kit, level), "WallBroken"), count(builder, "WallBroken"))
	kit.pieces[2].weight = 0.0
	check_eq(count(await build(kit, level), "WallBroken"), 0)


func test_corrections():
	var kit = kits.kit(["wall", "floor"])
	kit.pieces[1].offset = Vector3(0, -0.5, 0)
	kit.pieces[1].turn = 90
	kit.scale = 2.0
	check_eq(kit.measure(), Vector3(8, 6, 2))
	var tile = Kits.drawn(await build(kit)).filter(func(it): return it[2].begins_with("floor"))[0]
	check_near((tile[1] * tile[0].get_aabb()).end.y, -1.0, 0.001)
	check_near(tile[1].basis.x.normalized(), Vector3.FORWARD, 0.001)
	kit.pieces[0].size = Vector3(2, 0, 0.5)
	check_eq(kit.measure(), Vector3(4, 6, 1))
	kit.tile_size = 5.0
	kit.wall_height = 2.0
	kit.wall_thickness = 0.25
	check_eq(kit.measure(), Vector3(5, 2, 0.25))


func test_a_scene_with_a_light_is_placed_as_nodes_and_outlives_a_change_beside_it():
	var torch = kits.node("crate")
	torch.name = "Torch"
	torch.add_child(OmniLight3D.new())
	var body = StaticBody3D.new()
	body.add_child(make("CollisionShape3D", {"shape": BoxShape3D.new()}))
	torch.add_child(body)
	var kit = kit_of([kits.scene("wall"), kits.scene("floor"), Kits.pack(torch)])
	var builder = await build(kit)
	var lights = made(builder, "OmniLight3D")
	check(lights.size() > 5, str(lights.size()))
	for light in lights:
		check(light.get_parent().get_child(-1).get_child(0).disabled, "its own collision is off")
	builder.set_tile(Vector2i(2, 2), GeneratedLevel.TILE_FLOOR)
	await builder.changed
	check(lights.filter(is_instance_valid).size() >= lights.size() - 2)


func test_a_scenes_own_materials_and_csg_shapes_are_drawn():
	var wall = kits.node("wall")
	var paint = StandardMaterial3D.new()
	wall.get_child(0).set_surface_override_material(0, paint)
	var slab = make("CSGBox3D", {"name": "Floor", "size": Vector3(4, 0.2, 4)})
	var builder = await build(kit_of([Kits.pack(wall), Kits.pack(slab)]))
	check(count(builder, "Floor") > 100)
	var walls = Kits.drawn(builder).filter(func(piece): return piece[2].begins_with("wall"))
	check_eq(walls[0][0].surface_get_material(0), paint)


func test_grounds_take_their_piece_or_else_their_material():
	var kit = kits.kit(["wall", "floor"], {"wall_placement": MazewrightKit.PLACEMENT_LINING})
	kit.pieces += [kits.scene("floor", "floor_water")]
	var builder = await build(kit, furnished())
	check_eq([count(builder, "floor_water"), count(builder, "plain_floor")], [1, 1])
	check_eq(count(builder, "floor_1"), 19)


func test_what_a_kit_lacks_is_named_and_something_stands_in():
	expect_error("The kit has no floor")
	expect_error("The kit has no wall")
	expect_error('The kit\'s piece "wall" is left out: it lacks the arms')
	var kit = kit_of([kits.scene("wall"), null, MazewrightKitPiece.new(), Gradient.new()])
	kit.pieces[0].role = MazewrightKitPiece.ROLE_CORNER
	var builder = await build(kit, hall())
	check_eq([count(builder, "plain_floor"), count(builder, "plain_block")], [11, 34])


func test_a_doorways_own_door_becomes_the_locks():
	var builder = await build(kits.whole(), hall())
	var door = builder.get_placed(&"door")[0]
	check_near(door.door_opening, Vector3(2, 2.4, 0.25), 0.001)
	check_eq(count(builder, "wall_doorway"), 3, "the frame alone is drawn")
	var leaf = door.get_node("Look/Leaf0").get_child(0)
	check_near(
		leaf.global_position, builder.tile_to_world(Vector2i(4, 1)) + Vector3.UP * 1.2, 0.001
	)
	builder.set_door_open(0, true)
	await frames(40)
	check_near(leaf.global_position.x, 19.0, 0.01, "it swings away from the start")


func test_a_large_level_has_few_batches_from_afar():
	var builder = await build(
		kits.kit(["wall", "floor"]), maze(40, 40), {"collision_enabled": false}
	)
	var batches = made(builder, "MultiMeshInstance3D")
	var far = batches.filter(func(batch): return batch.visibility_range_begin > 0.0)
	check_eq(far.size(), 9 * 2)
	for batch in batches:
		check(batch in far or batch.get_node(batch.visibility_parent) in far)
	var total = far.reduce(func(sum, batch): return sum + batch.multimesh.instance_count, 0)
	check_eq(total, Kits.drawn(builder).size())


func test_a_kit_is_saved_and_loaded_with_its_corrections():
	var kit = kits.whole()
	kit.pieces[1].weight = 0.5
	ResourceSaver.save(kit, "user://kit.tres")
	var loaded = ResourceLoader.load("user://kit.tres", "", ResourceLoader.CACHE_MODE_IGNORE)
	check_eq([roles(loaded), loaded.pieces[1].weight], [roles(kit), 0.5])


func test_a_kit_of_blocks_stays_one_beside_a_narrow_wall():
	var thick = Kits.new(Vector3(4, 3, 4))
	var tunnel = thick.node("wall_doorway")
	tunnel.name = "Mesh"
	tunnel.get_child(-1).free()
	var pieces = [kits.scene("block", "wall"), kits.scene("wall", "wall-narrow"), Kits.pack(tunnel)]
	var kit = kit_of(pieces)
	kit.pieces[2].role = MazewrightKitPiece.ROLE_DOORWAY
	check_eq(roles(kit), ["Block", "Unused", "Doorway"])


func test_a_tall_pillar_is_cut_to_the_walls_and_a_thick_variant_is_left_out():
	var kit = kits.kit(["wall", "floor"])
	kit.pieces += [
		Kits.new(Vector3(4, 6, 1)).scene("pillar"), Kits.new(Vector3(4, 3, 2.5)).scene("wall")
	]
	check_eq(roles(kit)[3], "Unused")
	check_eq(kit.pieces[2].used_as, "Pillar: 1.4 × 3 × 1.4 m")
