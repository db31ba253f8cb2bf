@tool
extends RefCounted
## Redraws what follows from a baked level's hand-painted tiles: faces, caps, sides, the floor under
## walls, and pieces on corners.

const TileSpace := preload("tile_space.gd")


## [param fresh] is the main layer of the same level, built anew.
static func fit(space: TileSpace, fresh: TileMapLayer) -> void:
	var main: TileMapLayer = space.anchor
	var shift := space.grid.basis_xform(space.origin)
	if fresh.has_node(^"Floor") and main.has_node(^"Floor"):
		_lower_floor(main, fresh, shift)
	# Walls with no face stay as the designer painted them.
	if fresh.has_node(^"Raised1"):
		_copy(fresh, main, shift, true)
	for layer: TileMapLayer in fresh.find_children("*", "TileMapLayer", true, false):
		var path := fresh.get_path_to(layer)
		if not main.has_node(path):
			var added := layer.duplicate() as TileMapLayer
			main.get_node(fresh.get_path_to(layer.get_parent())).add_child(added)
			for node: Node in [added] + added.get_children():
				node.owner = main.owner
		var own: TileMapLayer = main.get_node(path)
		_copy(layer, own, shift + layer.position - own.position, path != ^"Floor")
	if main.has_node(^"Corners") and not fresh.has_node(^"Corners"):
		main.get_node(^"Corners").clear()


## Floor that was painted among the walls would be drawn over whoever stands on it.
static func _lower_floor(main: TileMapLayer, fresh: TileMapLayer, shift: Vector2) -> void:
	var fresh_floor: TileMapLayer = fresh.get_node(^"Floor")
	for cell in main.get_used_cells():
		var at := fresh.local_to_map(main.map_to_local(cell) - shift)
		var is_floor := fresh.get_cell_source_id(at) < 0 and fresh_floor.get_cell_source_id(at) >= 0
		if is_floor and _get_terrain(main, cell):
			_put(main, cell, main.get_node(^"Floor"), cell)
			main.erase_cell(cell)


## Unless it [param replaces], it only fills empty cells.
static func _copy(from: TileMapLayer, to: TileMapLayer, offset: Vector2, replaces: bool) -> void:
	var wanted: Dictionary[Vector2i, Vector2i] = {}
	for cell in from.get_used_cells():
		wanted[to.local_to_map(from.map_to_local(cell) + offset)] = cell
	for cell in to.get_used_cells():
		if replaces and cell not in wanted and _get_terrain(to, cell):
			to.erase_cell(cell)
	for cell in wanted:
		if (
			to.get_cell_source_id(cell) < 0
			or (replaces and _is_outdated(to, cell, from, wanted[cell]))
		):
			_put(from, wanted[cell], to, cell)


## A variant of the right piece stays, and so do a room's own terrain and a tile with none.
static func _is_outdated(
	layer: TileMapLayer, cell: Vector2i, fresh: TileMapLayer, at: Vector2i
) -> bool:
	var terrain := _get_terrain(layer, cell)
	if terrain.get_slice("@", 0) != _get_terrain(fresh, at):
		return not terrain.is_empty()
	if "@" in terrain or terrain.is_empty():
		return false
	var tile := layer.get_cell_tile_data(cell)
	var right := fresh.get_cell_tile_data(at)
	var differs := func(neighbor: TileSet.CellNeighbor) -> bool:
		return tile.get_terrain_peering_bit(neighbor) != right.get_terrain_peering_bit(neighbor)
	return (
		layer.is_cell_flipped_h(cell) != fresh.is_cell_flipped_h(at)
		or range(16).filter(tile.is_valid_terrain_peering_bit).any(differs)
	)


static func _get_terrain(layer: TileMapLayer, cell: Vector2i) -> String:
	var tile := layer.get_cell_tile_data(cell)
	if not tile or tile.terrain < 0:
		return ""
	return layer.tile_set.get_terrain_name(tile.terrain_set, tile.terrain).to_lower()


static func _put(from: TileMapLayer, at: Vector2i, to: TileMapLayer, cell: Vector2i) -> void:
	var source := from.get_cell_source_id(at)
	to.set_cell(cell, source, from.get_cell_atlas_coords(at), from.get_cell_alternative_tile(at))
