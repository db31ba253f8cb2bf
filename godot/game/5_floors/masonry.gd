class_name Masonry
extends Node2D
## Builds a level's tiles, walls and ornaments: all at once if it is small, and otherwise in
## sections around the ball, so that a level of any size starts at once and takes little memory.
##
## Sections overlap, and only the one that the ball is in collides. So there is no seam to bump on.

## The most tiles that the addon's builder makes in one frame.
const WHOLE_UP_TO := 16384
## Tiles across a section, and by which it overlaps each neighbour. Both are whole maze cells.
const SECTION := 36
const OVERLAP := 3
## Sections are built this many pixels before they come into view, and kept for twice as far.
const LEAD := 160.0
## No more than this much is built around the ball, whatever the camera shows.
const WIDEST_VIEW := Vector2(2400, 1800)

## A LevelBuilder2D with a child named Dressing.
@export var section_scene: PackedScene

var _level: GeneratedLevel
var _stratum: Stratum
var _kind := ""
var _ball: Node2D
## The level's rows while it is built in sections, and otherwise empty.
var _rows := PackedStringArray()
var _sections: Dictionary[Vector2i, LevelBuilder2D] = {}
## The part of the level that each section was built from, until it is trimmed, dressed and shown.
var _unfinished: Dictionary[Vector2i, GeneratedLevel] = {}
var _solid: LevelBuilder2D
## For the tiles around each gap that passes for wall, the pieces that they really have.
var _disguises: Dictionary[Rect2i, Dictionary] = {}


func _process(_delta: float) -> void:
	if is_whole():
		return
	var view := get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()
	view = view.intersection(Rect2(_ball.position - WIDEST_VIEW / 2.0, WIDEST_VIEW))
	if not view.has_area():
		view = Rect2(_ball.position, Vector2.ZERO)
	for place in Ground.tiles_in(_places_in(view)):
		_section(place)
	if not _build_some(_places_in(view.grow(LEAD))):
		_free_one_beyond(_places_in(view.grow(2.0 * LEAD)))


## [param kind] is one of maze, dungeon, vault and cave.
func build(level: GeneratedLevel, stratum: Stratum, kind: String, ball: Node2D) -> void:
	clear()
	_level = level
	_stratum = stratum
	_kind = kind
	_ball = ball
	if level.size.x * level.size.y <= WHOLE_UP_TO:
		var whole := _without_obstacles(level)
		_sections[Vector2i.ZERO] = _build_hidden(whole, Vector2i.ZERO)
		_show_dressed(_sections[Vector2i.ZERO], whole)
	else:
		_rows = level.get_rows()


func clear() -> void:
	for section: LevelBuilder2D in _sections.values():
		section.free()
	_sections.clear()
	_unfinished.clear()
	_disguises.clear()
	_rows = PackedStringArray()
	_solid = null


## Paints wall over these tiles of floor, which still don't collide. The level must be built whole.
func disguise(tiles: Array[Vector2i]) -> void:
	var rows := _level.get_rows()
	var gap := Rect2i(tiles[0], Vector2i.ONE)
	for tile in tiles:
		rows[tile.y][tile.x] = "#"
		gap = gap.merge(Rect2i(tile, Vector2i.ONE))
	var area := gap.grow(2).intersection(Rect2i(Vector2i.ZERO, _level.size))
	var section := _sections[Vector2i.ZERO]
	var walled := section.create_nodes(_cropped(rows, area))
	var painted: TileMapLayer = walled.get_node(^"Tiles")
	var layer := section.get_tile_layer()
	var real := {}
	for tile in Ground.tiles_in(gap.grow(1)):
		real[tile] = layer.get_cell_atlas_coords(tile)
		layer.set_cell(tile, 0, painted.get_cell_atlas_coords(tile - area.position))
	_disguises[gap] = real
	walled.free()


## Shows the gap that this tile is in.
func undisguise(tile: Vector2i) -> void:
	var layer := _sections[Vector2i.ZERO].get_tile_layer()
	for gap in _disguises:
		for other: Vector2i in _disguises[gap] if gap.has_point(tile) else {}:
			layer.set_cell(other, 0, _disguises[gap][other])


func is_whole() -> bool:
	return _rows.is_empty()


## Call it on every tick before the ball moves.
func follow_ball() -> void:
	if is_whole():
		return
	var section := _section(_places_in(Rect2(_ball.position, Vector2.ZERO)).position)
	if section != _solid:
		if _solid:
			_solid.process_mode = PROCESS_MODE_DISABLED
		_solid = section
		_solid.process_mode = PROCESS_MODE_INHERIT


func _places_in(pixels: Rect2) -> Rect2i:
	var last_tile := _level.size - Vector2i.ONE
	var first := Vector2(Ground.tile_at(pixels.position).clamp(Vector2i.ZERO, last_tile))
	var last := Vector2(Ground.tile_at(pixels.end).clamp(Vector2i.ZERO, last_tile))
	var corner := Vector2i(first / SECTION)
	return Rect2i(corner, Vector2i(last / SECTION) - corner + Vector2i.ONE)


## Does one half of one section's work, so that no frame is long. False if there was none to do.
func _build_some(places: Rect2i) -> bool:
	for place in Ground.tiles_in(places):
		if not _sections.has(place):
			_begin_section(place)
			return true
		if _unfinished.has(place):
			_finish_section(place)
			return true
	return false


func _free_one_beyond(kept: Rect2i) -> void:
	for place in _sections:
		if not kept.has_point(place) and _sections[place] != _solid:
			_sections[place].free()
			_sections.erase(place)
			_unfinished.erase(place)
			return


func _section(place: Vector2i) -> LevelBuilder2D:
	if not _sections.has(place):
		_begin_section(place)
	if _unfinished.has(place):
		_finish_section(place)
	return _sections[place]


func _begin_section(place: Vector2i) -> void:
	var own := Rect2i(place * SECTION, Vector2i.ONE * SECTION)
	var area := own.grow(OVERLAP).intersection(Rect2i(Vector2i.ZERO, _level.size))
	_unfinished[place] = _cropped(_rows, area)
	_sections[place] = _build_hidden(_unfinished[place], area.position)
	# A disabled body leaves the physics world.
	_sections[place].process_mode = PROCESS_MODE_DISABLED


func _finish_section(place: Vector2i) -> void:
	var section := _sections[place]
	var own := Rect2i(place * SECTION - Ground.tile_at(section.position), Vector2i.ONE * SECTION)
	var layer := section.get_tile_layer()
	for tile in layer.get_used_cells():
		if not own.has_point(tile):
			layer.erase_cell(tile)
	_show_dressed(section, _unfinished[place])
	_unfinished.erase(place)


## A copy without solid markers, which the builder would turn into lasting walls: their things have
## bodies of their own. It has no rooms either, since a saved level lacks the rooms' scenes.
func _without_obstacles(level: GeneratedLevel) -> GeneratedLevel:
	var draft := level.edit()
	var markers := level.markers
	for index in range(markers.size() - 1, -1, -1):
		if markers[index].solid:
			draft.remove_marker(index)
	for index in range(level.rooms.size() - 1, -1, -1):
		draft.remove_room(index)
	return draft.finish()


func _cropped(whole: PackedStringArray, area: Rect2i) -> GeneratedLevel:
	var rows := PackedStringArray()
	for row in whole.slice(area.position.y, area.end.y):
		rows.append(row.substr(area.position.x, area.size.x))
	var part := {
		"format": 1,
		"seed": str(hash([_level.seed, area.position])),
		"width": area.size.x,
		"height": area.size.y,
		"tiles": rows,
		"start": [1, 1],
		"exit": [1, 1],
	}
	return GeneratedLevel.from_json(JSON.stringify(part))


## The engine draws no tile of a hidden layer, so none is drawn that is then changed.
func _build_hidden(part: GeneratedLevel, corner: Vector2i) -> LevelBuilder2D:
	var section: LevelBuilder2D = section_scene.instantiate()
	section.position = Vector2(corner) * Ground.TILE
	section.tile_set = _stratum.get_tile_set(_kind)
	section.hide()
	add_child(section)
	section.build(part)
	return section


func _show_dressed(section: LevelBuilder2D, part: GeneratedLevel) -> void:
	var dressing: Dressing = section.get_node(^"Dressing")
	dressing.set_stratum(_stratum)
	dressing.dress(part, _kind)
	section.show()
