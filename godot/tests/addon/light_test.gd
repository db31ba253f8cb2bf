extends "addon_case.gd"
## What lights and materials find in a built level. A headless run draws nothing, so these ask the
## nodes.


## Whether an occluder stops the light on its way, by the engine's rule for which side is culled.
func is_shadowed(builder, lamp, point):
	for node in made(builder, "LightOccluder2D"):
		var line = node.occluder.polygon
		for index in line.size() - 1:
			var is_leaving_wall = (line[index + 1] - line[index]).cross(lamp - line[index]) > 0
			if (
				(is_leaving_wall or node.occluder.cull_mode == OccluderPolygon2D.CULL_DISABLED)
				and Geometry2D.segment_intersects_segment(lamp, point, line[index], line[index + 1])
			):
				return true
	return false


func test_a_torch_lights_the_near_side_of_a_wall_and_nothing_behind_it():
	var builder = await built(hall(), {"occluder_light_mask": 4})
	var lamp = Vector2(56, 24)
	var shadows = [34, 37, 39, 56].map(func(y): return is_shadowed(builder, lamp, Vector2(56, y)))
	check_eq(shadows, [false, false, true, true])
	check(is_shadowed(builder, Vector2(24, 34), Vector2(40, 31)), "past the tip of a corner")
	check(made(builder, "LightOccluder2D").all(func(node): return node.occluder_light_mask == 4))
	builder = await built(hall(), {"wall_light_depth": 0.0})
	check(is_shadowed(builder, lamp, Vector2(56, 33)))


func test_obstacles_cast_no_shadow():
	check(not is_shadowed(await built(furnished()), Vector2(24, 40), Vector2(100, 40)))


func check_takes_after(top, layer):
	var item = layer
	while item != top:
		check(item.use_parent_material, str(item.name))
		check_eq([item.light_mask, item.visibility_layer], [top.light_mask, top.visibility_layer])
		item = item.get_parent()


func test_the_builders_material_and_masks_reach_its_tiles():
	var looks = {"material": CanvasItemMaterial.new(), "light_mask": 2, "visibility_layer": 4}
	for level in [hall(), maze(65, 65)]:
		var builder = await built(level, looks.merged({"navigation_enabled": false}))
		check_takes_after(builder, builder.get_tile_layer())
		builder.light_mask = 8
		await frames(2)
		check_takes_after(builder, builder.get_tile_layer(level.size - Vector2i.ONE))
	var baked = add("LevelBuilder2D", looks).create_nodes(hall())
	add_child(baked)
	check_eq([baked.material, baked.light_mask], [looks.material, 2])
	check_takes_after(baked, baked.get_node("Tiles"))


func test_no_mesh_is_in_reach_of_more_lamps_than_can_light_it():
	var builder = add("LevelBuilder3D", {"use_default_scenes": false})
	builder.build(generate("RoomDungeonGenerator"))
	var reaches_mesh = func(room, mesh):
		var lamp = builder.tile_to_world(room.rect.get_center())
		return mesh.get_aabb().intersects(AABB(lamp, Vector3.ZERO).grow(8.0))
	check(builder.level.rooms.size() > 8)
	for mesh in made(builder, "MeshInstance3D"):
		check(builder.level.rooms.filter(reaches_mesh.bind(mesh)).size() <= 8)
