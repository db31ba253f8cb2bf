@tool
extends RefCounted
## Converts between a level's tiles, nodes and the editor's screen, alike in 2D and 3D.

## The Node2D or Node3D in whose space the tiles lie. In 3D they lie on the XZ plane.
var anchor: Node
## From tiles to the anchor's own units.
var grid: Transform2D
## The anchor's cell that is the level's tile (0, 0).
var origin := Vector2i.ZERO
## In 3D, marks are drawn level with the walls' tops, where no wall seems to cross them.
var height := 0.0


func _init(anchor_node: Node, builder: Node) -> void:
	anchor = anchor_node
	if builder is Node3D:
		var cell: Vector3 = builder.get_cell_size()
		grid = Transform2D.IDENTITY.scaled(Vector2(cell.x, cell.z))
		height = cell.y
	else:
		grid = builder.get_tile_transform()


## The tile under a node, or under a point that is `offset` tiles along the node's own axes.
func get_tile(node: Node, offset := Vector2.ZERO) -> Vector2i:
	var point := grid.basis_xform(offset)
	var to_anchor: Variant = anchor.transform.affine_inverse() * _beside_anchor(node)
	if anchor is Node3D:
		var local: Vector3 = to_anchor * Vector3(point.x, 0.0, point.y)
		point = Vector2(local.x, local.z)
	else:
		point = to_anchor * point
	return Vector2i((grid.affine_inverse() * point).floor()) - origin


## The step on the tiles that is nearest to `step` along a node's own axes.
func get_step(node: Node, step: Vector2i) -> Vector2i:
	var way := get_tile(node, step * 64) - get_tile(node)
	return Vector2i(signi(way.x), 0) if absi(way.x) > absi(way.y) else Vector2i(0, signi(way.y))


## Where a point, in tiles, appears in the editor. It is not finite behind a 3D camera.
func to_screen(tile: Vector2, camera: Camera3D) -> Vector2:
	var point := grid * (tile + Vector2(origin))
	if anchor is Node2D:
		return anchor.get_viewport_transform() * anchor.to_global(point)
	var world: Vector3 = anchor.to_global(Vector3(point.x, height, point.y))
	return Vector2.INF if camera.is_position_behind(world) else camera.unproject_position(world)


## The transform, beside the anchor, of nodes that were built for a level starting at (0, 0).
func get_level_transform() -> Variant:
	var corner := grid.basis_xform(origin)
	if anchor is Node3D:
		return anchor.transform.translated_local(Vector3(corner.x, 0.0, corner.y))
	return anchor.transform.translated_local(corner)


## Global transforms won't do: a scene in a background tab is outside the tree, and is saved too.
func _beside_anchor(node: Node) -> Variant:
	var placement: Variant = node.transform
	var parent := node.get_parent()
	while (
		parent != anchor.get_parent() and parent.is_class("Node3D" if node is Node3D else "Node2D")
	):
		placement = parent.transform * placement
		parent = parent.get_parent()
	return placement
