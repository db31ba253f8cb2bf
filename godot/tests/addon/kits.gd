@tool
extends RefCounted
## Small modular kits of boxes, modelled in the ways that real ones are.

## A tile's width, a wall's height and a wall's thickness.
var size := Vector3(4, 3, 1)
## What is done to each model, to move its origin or to turn it.
var place := Transform3D.IDENTITY


func _init(own_size := Vector3(4, 3, 1), own_place := Transform3D.IDENTITY):
	size = own_size
	place = own_place


func kit(names: Array, settings := {}) -> MazewrightKit:
	var made = MazewrightKit.new()
	made.pieces = names.map(scene)
	for setting in settings:
		made.set(setting, settings[setting])
	return made


func whole(settings := {}) -> MazewrightKit:
	var joints = ["wall_corner", "wall_t", "wall_x", "wall_end", "pillar"]
	return kit(["floor", "wall", "wall_doorway"] + joints, settings)


func scene(shape: String, title := "") -> PackedScene:
	var root = node(shape)
	root.name = title if title else shape
	return pack(root)


static func pack(root: Node) -> PackedScene:
	for inner in root.find_children("*", "", true, false):
		inner.owner = root
	var packed = PackedScene.new()
	packed.pack(root)
	root.free()
	return packed


## Each box is a cube that its node stretches.
func node(shape: String) -> Node3D:
	var root = Node3D.new()
	root.name = shape
	for box in boxes(shape):
		var part = MeshInstance3D.new()
		part.mesh = BoxMesh.new()
		part.transform = place * Transform3D(Basis.from_scale(box.size), box.get_center())
		root.add_child(part, true)
	return root


func boxes(shape: String) -> Array:
	var half = size.x / 2.0
	var thick = size.z / 2.0
	var wall = standing(-half, half, -thick, thick)
	var gap = size.x / 4.0
	var lintel = AABB(Vector3(-gap, size.y * 0.8, -thick), Vector3(gap * 2, size.y * 0.2, size.z))
	var leaf = AABB(Vector3(-gap, 0, -thick / 4), Vector3(gap * 2, size.y * 0.8, thick / 2))
	var jambs = [standing(-half, -gap, -thick, thick), standing(gap, half, -thick, thick)]
	return {
		"floor": [AABB(Vector3(-half, -0.1, -half), Vector3(size.x, 0.2, size.x))],
		"floor_small": [AABB(Vector3(0, 0, 0), Vector3(half, 0.1, half))],
		"wall": [wall],
		"wall_half": [standing(0, half, -thick, thick)],
		"wall_corner":
		[standing(-half, thick, -thick, thick), standing(-thick, thick, thick, half)],
		"wall_t": [wall, standing(-thick, thick, thick, half)],
		"wall_x": [wall, standing(-thick, thick, -half, half)],
		"wall_end": [standing(0, size.x * 0.4, -thick, thick)],
		"wall_doorway": jambs + [lintel, leaf],
		"pillar": [standing(-thick * 1.4, thick * 1.4, -thick * 1.4, thick * 1.4)],
		"block": [standing(-half, half, -half, half)],
		"crate": [AABB(Vector3.ZERO, Vector3.ONE)],
	}[shape]


func standing(left, right, back, front) -> AABB:
	return AABB(Vector3(left, 0, back), Vector3(right - left, size.y, front - back))


## The mesh and the global transform of everything that a kit's batches draw from near by.
static func drawn(builder: Node) -> Array:
	var found = []
	for batch in builder.find_children("*", "MultiMeshInstance3D", true, false):
		var numbers = batch.multimesh.buffer
		var count = batch.multimesh.instance_count if batch.visibility_range_begin == 0 else 0
		for at in range(0, count * 12, 12):
			var column = func(index):
				return Vector3(
					numbers[at + index], numbers[at + 4 + index], numbers[at + 8 + index]
				)
			var own = Transform3D(column.call(0), column.call(1), column.call(2), column.call(3))
			found.append([batch.multimesh.mesh, batch.global_transform * own, batch.name])
	return found
