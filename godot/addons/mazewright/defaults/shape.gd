@tool
extends Node
## A collision shape, in 2D or 3D, that takes its size from the level's tiles.


## [param ground] is its size on the floor, on which it stands in 3D. In 2D it is then given
## the [param slant] of isometric tiles.
func fit_box(ground: Vector2, height: float, slant := Transform2D.IDENTITY) -> void:
	if is_class("Node3D"):
		var box := BoxShape3D.new()
		box.size = Vector3(ground.x, height, ground.y)
		set(&"shape", box)
		set(&"position", Vector3.UP * height / 2.0)
	elif slant != Transform2D.IDENTITY:
		var outline := ConvexPolygonShape2D.new()
		var corners := PackedVector2Array(
			[Vector2(-1, -1), Vector2(1, -1), Vector2.ONE, Vector2(-1, 1)]
		)
		outline.points = slant.scaled_local(ground / 2.0) * corners
		set(&"shape", outline)
	else:
		var box := RectangleShape2D.new()
		box.size = ground
		set(&"shape", box)


## In 3D it reaches [param height] above and below the floor.
func fit_round(radius: float, height: float) -> void:
	var outline: Resource = CircleShape2D.new()
	if is_class("Node3D"):
		outline = CylinderShape3D.new()
		outline.set(&"height", height * 2.0)
	outline.set(&"radius", radius)
	set(&"shape", outline)
