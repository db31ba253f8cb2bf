extends Node2D
## A maze without end: sections are built below the camera and freed above it.

const TILE := 16.0
const CELLS_PER_SECTION := 8
const GOAL_ROWS := 200

var _stream := EllerMazeStream.new()
var _sections: Array[LevelBuilder2D] = []
var _route_column := 0
var _deepest_row := 0

@onready var _walker: CharacterBody2D = $Walker
@onready var _camera: Camera2D = $Camera


func _ready() -> void:
	_stream.width = 17
	_stream.seed = 7
	_add_section()
	_walker.position = _sections[0].tile_to_world(_sections[0].level.start)
	_camera.position.x = _sections[0].level.size.x * TILE / 2.0


func _physics_process(_delta: float) -> void:
	var half_view := get_viewport_rect().size.y / _camera.zoom.y / 2.0
	var lead := maxf(_walker.position.y + half_view * 0.2, half_view - TILE * 2.0)
	_camera.position.y = maxf(_camera.position.y, lead)
	# The camera never goes back up, and no way forward needs a row that it has left.
	_walker.position.y = maxf(_walker.position.y, _camera.position.y - half_view)
	while _stream.tile_row * TILE < _camera.position.y + half_view + TILE * 4.0:
		_add_section()
	while _sections.size() > 1 and _sections[1].position.y < _camera.position.y - half_view - TILE:
		_sections.pop_front().queue_free()
	if _walker.position.y > (_deepest_row + 1) * TILE:
		_deepest_row += 1
		$Frame.title = "An endless maze: row %d" % _deepest_row
		if _deepest_row == GOAL_ROWS:
			$Frame.finish()


func _add_section() -> void:
	var section := LevelBuilder2D.new()
	section.position.y = _stream.tile_row * TILE
	section.navigation_enabled = false
	add_child(section)
	section.build(_stream.next_section(CELLS_PER_SECTION))
	if _sections.is_empty():
		_route_column = section.level.start.x
	_sections.append(section)
	if not _walker.pilot.is_player_steering:
		_extend_route(section)


## Every corridor has a way down, so going to the nearest one is always enough.
func _extend_route(section: LevelBuilder2D) -> void:
	var level := section.level
	for y in range(level.start.y, level.size.y - 1):
		var tile := Vector2i(_route_column, y)
		_walker.pilot.route.append(section.tile_to_world(tile))
		_route_column = _find_way_down(level, tile)
		_walker.pilot.route.append(section.tile_to_world(Vector2i(_route_column, y)))


func _find_way_down(level: GeneratedLevel, from: Vector2i) -> int:
	var ways: Array[int] = []
	for step: Vector2i in [Vector2i.LEFT, Vector2i.RIGHT]:
		var tile := from
		while level.is_walkable(tile):
			if level.is_walkable(tile + Vector2i.DOWN):
				ways.append(tile.x)
			tile += step
	ways.sort_custom(func(a: int, b: int) -> bool: return absi(a - from.x) < absi(b - from.x))
	return ways[0]
