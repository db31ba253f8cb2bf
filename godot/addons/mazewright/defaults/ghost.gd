extends Node2D
## Shows its parent, a sprite, faintly through the walls that stand in front of it. It does so only
## among isometric tiles, whose blocks can hide a whole corridor.

const OPACITY := 0.45


func _ready() -> void:
	var sprite: Sprite2D = get_parent()
	visible = sprite.get_parent().get(&"level_isometric")
	sprite.frame_changed.connect(queue_redraw)


func _draw() -> void:
	var sprite: Sprite2D = get_parent()
	var place := sprite.get_rect()
	var frame := Rect2(Vector2(sprite.frame_coords) * place.size, place.size)
	draw_texture_rect_region(sprite.texture, place, frame, Color(Color.WHITE, OPACITY))
