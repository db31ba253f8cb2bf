extends Control
## Draws the tiles that the player has seen, with the doors among them that are still shut.

const SIGHT := 5
const BACKING := Color(0.03, 0.035, 0.07, 0.6)
const FLOOR := Color(0.6, 0.62, 0.75, 0.8)

@export var builder: LevelBuilder3D

var _seen: Dictionary[Vector2i, bool] = {}
var _looked_from: Vector2i
var _player: Node3D
var _tile := 1.0


func follow(player: Node3D) -> void:
	_player = player
	_tile = builder.get_cell_size().x
	_seen.clear()
	_looked_from = -Vector2i.ONE


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	if not is_instance_valid(_player):
		return
	var level := builder.level
	var here := builder.world_to_tile(_player.global_position)
	if here != _looked_from:
		_looked_from = here
		for tile in level.get_visible_tiles(here, SIGHT):
			_seen[tile] = level.is_walkable(tile)
	draw_rect(Rect2(Vector2.ZERO, size), BACKING)
	draw_set_transform(Vector2.ZERO, 0.0, size / Vector2(level.size))
	for tile in _seen:
		if _seen[tile]:
			draw_rect(Rect2(tile, Vector2.ONE), FLOOR)
	for door in builder.get_placed(&"door"):
		if door.get_meta(&"level_tile") in _seen and not door.is_open:
			draw_rect(Rect2(door.get_meta(&"level_tile"), Vector2.ONE), door.key_color)
	var at := _player.position / _tile
	draw_set_transform(Vector2(at.x, at.z) * size / Vector2(level.size), -_player.rotation.y)
	draw_colored_polygon([Vector2(0, -6), Vector2(4, 4), Vector2(-4, 4)], Color.GOLD)
