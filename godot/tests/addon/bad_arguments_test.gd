extends "addon_case.gd"
## Calls every method and sets every property of every class of the addon with the worst values of
## each type. Errors are expected; a crash, a hang or a Rust panic is not.

const BIGGEST = 9223372036854775807
## Smaller than any default, so that a builder's many builds stay quick.
const SMALL = {"width": 4, "height": 4, "locks": 1}


class PanicLog:
	extends Logger

	var panics = []

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _traces):
		if "panic" in code + rationale:
			panics.append(code + rationale)


var _log = PanicLog.new()
var _grids = [TileMapLayer.new(), GridMap.new()]


func before_each():
	_grids[0].set_cell(Vector2i.ONE, 0, Vector2i.ZERO)
	_grids[1].set_cell_item(Vector3i.ONE, 0)
	_grids.map(add_child)
	OS.add_logger(_log)
	expect_error(" ")


func after_each():
	await frames(3)
	OS.remove_logger(_log)
	check_eq(_log.panics, [])


func addon_classes():
	var is_ours = func(type): return ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
	var found = Array(ClassDB.get_class_list()).filter(is_ours).filter(ClassDB.can_instantiate)
	check("LevelBuilder2D" in found and "GeneratedLevel" in found)
	return found


func worst(type):
	var values = {
		TYPE_BOOL: [true, false],
		TYPE_INT: [0, -1, 1 << 31, BIGGEST, -BIGGEST - 1],
		TYPE_FLOAT: [0.0, -1.0, 1e-30, 1e30, 1e300, NAN, INF],
		TYPE_STRING: ["", "{", "%s/../\n"],
		TYPE_STRING_NAME: [&"", &"../?"],
		TYPE_VECTOR2: [Vector2.INF, Vector2(NAN, 0), Vector2(1e30, -1e30)],
		TYPE_VECTOR3: [Vector3.INF, Vector3(NAN, 0, 0), Vector3(1e30, 0, -1e30), Vector3.ZERO],
		TYPE_VECTOR2I: [Vector2i.ONE, Vector2i(-1, -1), Vector2i(9, 5), Vector2i.MAX, Vector2i.MIN],
		TYPE_RECT2I:
		[
			Rect2i(),
			Rect2i(0, 0, 2, 2),
			Rect2i(Vector2i.MAX, Vector2i.ONE),
			Rect2i(Vector2i.MIN, Vector2i.MAX)
		],
		TYPE_OBJECT:
		[RefCounted.new(), GeneratedLevel.new(), PackedScene.new(), TileSet.new(), hall()] + _grids,
		TYPE_ARRAY: [[], [null], [BIGGEST]],
		TYPE_DICTIONARY: [{}, {null: null, "chest": PackedScene.new(), 1: NAN}],
		TYPE_PACKED_INT32_ARRAY: [[null, "x", BIGGEST], PackedInt32Array([-1, 2147483647])],
		TYPE_PACKED_STRING_ARRAY: [PackedStringArray(), PackedStringArray(["", "%s/../\n"])],
		TYPE_COLOR: [Color(INF, -1, NAN)],
		TYPE_PACKED_COLOR_ARRAY: [PackedColorArray(), PackedColorArray([Color(INF, -1, NAN)])],
	}
	check(type in values or type == TYPE_NIL, "no bad values of " + type_string(type))
	return values.get(type, []) + [null]


func fresh(type):
	var object = ClassDB.instantiate(type)
	if object is Node:
		add_child(object)
	return object


func call_all(object):
	for method in ClassDB.class_get_method_list(object.get_class(), true):
		var calls = [[]]
		for argument in method.args:
			var longer = []
			for value in worst(argument.type):
				longer += calls.map(func(given): return given + [value])
			calls = longer
		for arguments in calls:
			var result = object.callv(method.name, arguments)
			if result is Node and result.get_parent() == null:
				result.free()


func use(object):
	for method in ["generate", "next_rows", "next_section"]:
		if object.has_method(method):
			object.call(method)
	if object.has_method("build"):
		object.build(hall())


func test_every_method_of_a_new_object():
	for type in addon_classes():
		call_all(fresh(type))


func test_every_method_of_a_draft():
	var draft = hall().edit()
	# The second time, it is asked about what the first has done to it.
	call_all(draft)
	call_all(draft)


func test_every_method_of_a_level():
	var broken = hall(
		{"start": [0, 0], "keys": [], "doors": [{"key": 7, "tiles": [[0, 0], [8, 4]]}]}
	)
	var section = EllerMazeStream.new().next_section(2)
	for level in [hall(), broken, section, generate("CaveGenerator"), generate("LockKeyGenerator")]:
		for type in addon_classes().filter(
			func(each): return ClassDB.class_has_method(each, "build")
		):
			var builder = fresh(type)
			builder.build(level)
			builder.free()
		call_all(level)


func test_every_method_of_a_builder_with_a_level():
	for type in addon_classes().filter(func(each): return ClassDB.class_has_method(each, "build")):
		var builder = fresh(type)
		builder.add_child(make("EllerMazeGenerator", SMALL))
		builder.rebuild()
		call_all(builder)
		builder.free()


func test_every_property_and_then_the_objects_work():
	for type in addon_classes():
		for property in ClassDB.class_get_property_list(type, true):
			for value in worst(property.type) if property.type != TYPE_NIL else []:
				var object = fresh(type)
				object.set(property.name, value)
				use(object)
				if object is Node:
					object.free()
