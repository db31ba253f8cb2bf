@tool
extends RefCounted
## Reads walls, floor and grounds back from a baked level's child named Tiles.


## What cannot be read back from the node later, as plain values for the bake's record.
static func record(tiles: Node, builder: Node) -> Dictionary:
	var level: GeneratedLevel = builder.level
	var kept := {}
	if not _is_paintable(tiles):
		kept.tiles = Array(level.get_rows())
	for ground: Dictionary in JSON.parse_string(level.to_json()).get("grounds", []):
		var entry := {"name": ground.name, "blocks": ground.blocks}
		if not _find_cells(tiles, ground.name, builder):
			entry.cells = ground.tiles.map(
				func(at: Array) -> Vector2i: return Vector2i(at[0], at[1])
			)
		kept.get_or_add("grounds", []).append(entry)
	return kept


## The cells that the level covers. They begin at (0, 0) if they can, so that messages name the
## cells as the editor does.
static func get_area(tiles: Node, kept: Dictionary, builder: Node) -> Rect2i:
	var area := Rect2i(0, 0, 1, 1)
	if tiles is TileMapLayer:
		for layer in _get_layers(tiles):
			for cell in layer.get_used_cells():
				area = area.merge(Rect2i(_get_tile(layer, cell, builder), Vector2i.ONE))
		# Thin walls have their sides in layers of their own.
		for side: TileMapLayer in ["Left", "Right"].filter(tiles.has_node).map(tiles.get_node):
			area = area.merge(side.get_used_rect())
	elif tiles is GridMap:
		for cell: Vector3i in tiles.get_used_cells():
			area = area.merge(Rect2i(cell.x, cell.z, 1, 1))
	elif kept.has("tiles"):
		area.size = Vector2i(kept.tiles[0].length(), kept.tiles.size())
	return area


## The `tiles` and `grounds` of a level file, for the cells in `area`.
static func read(tiles: Node, kept: Dictionary, builder: Node, area: Rect2i) -> Dictionary:
	var rows := _read_rows(tiles, kept, builder, area)
	var grounds := []
	for ground: Dictionary in kept.get("grounds", []):
		var places := []
		for cell: Vector2i in (
			ground.cells if "cells" in ground else _find_cells(tiles, ground.name, builder)
		):
			var at := cell - area.position
			# A painted ground is floor, even if its tile collides or its item has another name.
			if area.has_point(cell) and ("cells" not in ground or rows[at.y][at.x] == "."):
				rows[at.y] = rows[at.y].left(at.x) + "." + rows[at.y].substr(at.x + 1)
				places.append([at.x, at.y])
		grounds.append({"name": ground.name, "blocks": ground.blocks, "tiles": places})
	return {"tiles": rows, "grounds": grounds}


static func _read_rows(tiles: Node, kept: Dictionary, builder: Node, area: Rect2i) -> Array:
	if _is_paintable(tiles):
		return builder.read_tiles(tiles, area)
	var baked_rows: Array = kept.get("tiles", [])
	var rows := []
	for y in range(area.position.y, area.end.y):
		var row: String = baked_rows[y] if y >= 0 and y < baked_rows.size() else ""
		rows.append((" ".repeat(-area.position.x) + row).rpad(area.size.x))
	return rows


## The cells whose terrain or item has this name.
static func _find_cells(tiles: Node, name: String, builder: Node) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	var is_named := func(other: String) -> bool:
		return other.get_slice("@", 0).strip_edges().nocasecmp_to(name.strip_edges()) == 0
	if tiles is TileMapLayer:
		for layer in _get_layers(tiles):
			for cell in layer.get_used_cells():
				var tile := layer.get_cell_tile_data(cell)
				var is_covered: bool = layer != tiles and tiles.get_cell_source_id(cell) >= 0
				if tile and tile.terrain >= 0 and not is_covered:
					if is_named.call(
						layer.tile_set.get_terrain_name(tile.terrain_set, tile.terrain)
					):
						cells.append(_get_tile(layer, cell, builder))
	elif tiles is GridMap and tiles.mesh_library:
		for item: int in tiles.mesh_library.get_item_list():
			if is_named.call(tiles.mesh_library.get_item_name(item)):
				for cell: Vector3i in tiles.get_used_cells_by_item(item):
					cells.append(Vector2i(cell.x, cell.z))
	return cells


## In a level that is sorted by y, the floor has a layer of its own.
static func _get_layers(tiles: TileMapLayer) -> Array[TileMapLayer]:
	var layers: Array[TileMapLayer] = [tiles]
	if tiles.get_node_or_null(^"Floor") is TileMapLayer:
		layers.append(tiles.get_node(^"Floor"))
	return layers


static func _get_tile(layer: TileMapLayer, cell: Vector2i, builder: LevelBuilder2D) -> Vector2i:
	return Vector2i(
		(builder.get_tile_transform().affine_inverse() * layer.map_to_local(cell)).floor()
	)


static func _is_paintable(tiles: Node) -> bool:
	return tiles is TileMapLayer or tiles is GridMap
