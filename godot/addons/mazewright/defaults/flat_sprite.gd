@tool
extends RefCounted
## Lays the sprite of a default exit or switch on the floor of its tile. Those scenes get this
## script through a property and not by its path, so that a baked scene can carry its own copy.


## [param sprite] has frames of 16 pixels, and is a child of the scene's root.
static func lay(sprite: Sprite2D, tile_size: Vector2, is_isometric: bool) -> void:
	var half := tile_size / 2.0
	var plane := Transform2D.IDENTITY.scaled(tile_size)
	if is_isometric:
		plane = Transform2D(half, half * Vector2(-1.0, 1.0), Vector2.ZERO)
	sprite.transform = plane.scaled(Vector2.ONE / 16.0)
	var root: Node2D = sprite.get_parent()
	# Where things are sorted by y, it must count as behind whoever stands on it. So its origin
	# moves a tile up, and its picture back down.
	if root.get_parent().get(&"y_sort_enabled"):
		root.y_sort_enabled = true
		sprite.position.y = -tile_size.y
		sprite.offset = -sprite.transform.affine_inverse().basis_xform(sprite.position)
