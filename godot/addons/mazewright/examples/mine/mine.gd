extends Node2D
## Digging and fog of war. The miner digs whatever wall they walk into.

const SECONDS_TO_DIG := 0.15
const BOMB_RADIUS := 2.5
## To the miner who plays alone, a tile of rock is worth this many of walking.
const ROCK_COST := 1.6

var _pushed_for := 0.0
var _eye := Vector2i.MAX

@onready var _builder: LevelBuilder2D = $LevelBuilder2D
@onready var _miner: CharacterBody2D = $Miner


func _physics_process(delta: float) -> void:
	if not _builder.is_built():
		return
	var tile := _builder.world_to_tile(_miner.position)
	if tile != _eye:
		_eye = tile
		_look()
	_pushed_for = _pushed_for + delta if _miner.is_on_wall() else 0.0
	if _pushed_for > SECONDS_TO_DIG:
		_pushed_for = 0.0
		var hit := _miner.get_last_slide_collision()
		_dig(_builder.world_to_tile(hit.get_position() - hit.get_normal()))


func _unhandled_input(event: InputEvent) -> void:
	if not _builder.is_built():
		return
	if event.is_action_pressed(&"ui_accept"):
		var reach := ceili(BOMB_RADIUS)
		for y in range(-reach, reach + 1):
			for x in range(-reach, reach + 1):
				if Vector2(x, y).length() <= BOMB_RADIUS:
					_dig(_eye + Vector2i(x, y))
	elif event is InputEventMouseButton and event.is_pressed():
		var tile := _builder.world_to_tile(get_global_mouse_position())
		if tile not in [_eye, _builder.level.exit]:
			_builder.set_tile(tile, GeneratedLevel.TILE_SOLID)


func _dig(tile: Vector2i) -> void:
	if _builder.level.get_tile(tile) == GeneratedLevel.TILE_SOLID:
		if _builder.set_tile(tile, GeneratedLevel.TILE_FLOOR):
			$Dust.position = _builder.tile_to_world(tile)
			$Dust.restart()


## The builder's level is the level as it now stands, so sight passes through what has been dug.
func _look() -> void:
	$Fog.look_from(_builder.level, _eye)


func _on_built(level: GeneratedLevel) -> void:
	_miner.position = _builder.tile_to_world(level.start)
	_miner.pilot.route.assign(_plan_tunnel(level).map(_builder.tile_to_world))
	$Miner/Camera.reset_smoothing()
	$Fog.cover(level, _builder.get_tile_size())
	_eye = Vector2i.MAX


func _plan_tunnel(level: GeneratedLevel) -> Array[Vector2i]:
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(Vector2i.ZERO, level.size).grow(-1)
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	grid.update()
	for y in range(1, level.size.y - 1):
		for x in range(1, level.size.x - 1):
			var tile := Vector2i(x, y)
			grid.set_point_solid(tile, level.get_ground(tile) == "lava")
			grid.set_point_weight_scale(tile, 1.0 if level.is_walkable(tile) else ROCK_COST)
	return grid.get_id_path(level.start, level.exit)


func _on_exit_reached(_body: Node2D) -> void:
	$Frame.finish()
	_miner.pilot.route.clear()
	_miner.position = Vector2.ONE * -1000.0
	_builder.get_generator().seed += 1
	_builder.rebuild()
