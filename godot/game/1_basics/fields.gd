class_name Fields
extends RefCounted
## Copies an object's properties to and from plain JSON data.
##
## A class lists what it saves once, as a [JsonShape]. The same list then checks a file, writes it
## and reads it. A property that is itself an object needs [code]save[/code] and
## [code]restore[/code] methods.

const MAX_COUNT := 1 << 50
const MAX_PIXELS := 100_000


static func count() -> Callable:
	return JsonShape.whole(0, MAX_COUNT)


static func point() -> Callable:
	return JsonShape.list(JsonShape.number(-MAX_PIXELS, MAX_PIXELS), 2, 2)


static func tile() -> Callable:
	return JsonShape.list(JsonShape.whole(0, MAX_PIXELS), 2, 2)


## [param names] is a shape, or a list of its fields' names. They are added to [param data].
static func save(source: Object, names: Variant, data := {}) -> Dictionary:
	for field: String in names:
		var value: Variant = source.get(field)
		# A floor has a thousand fields, and a call costs more than all else for most of them.
		if value is Vector2:
			data[field] = [value.x, value.y]
		elif value is bool or (value is int and value <= MAX_COUNT):
			data[field] = value
		else:
			data[field] = plain(value)
	return data


## The data must already have passed [method JsonShape.problem]. A property whose optional field
## is missing keeps its value.
static func restore(target: Object, names: Variant, data: Dictionary) -> void:
	for field: String in names:
		var saved: Variant = data.get(field)
		if saved == null:
			continue
		var current: Variant = target.get(field)
		if typeof(current) == typeof(saved) and current is not Array:
			target.set(field, saved)
		elif current is Vector2:
			target.set(field, Vector2(saved[0], saved[1]))
		elif current is Object:
			current.restore(saved)
		elif current is Array:
			var type: int = current.get_typed_builtin()
			var is_vectors := type == TYPE_VECTOR2 or type == TYPE_VECTOR2I
			current.assign(saved.map(_typed.bind(type)) if is_vectors else saved)
		else:
			target.set(field, _typed(saved, typeof(current)))


## A copy as JSON data. A count is held to [constant MAX_COUNT], or its save would not open again.
static func plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return [value.x, value.y]
		TYPE_INT:
			return mini(value, MAX_COUNT)
		TYPE_STRING_NAME:
			return String(value)
		TYPE_ARRAY:
			var items := []
			# A ground saves hundreds of numbers, which are quicker to copy at once.
			if value and value.get_typed_builtin() == TYPE_INT and value.max() <= MAX_COUNT:
				items.assign(value)
				return items
			for item: Variant in value:
				items.append(plain(item))
			return items
		TYPE_DICTIONARY:
			var table := {}
			for key: String in value:
				table[key] = plain(value[key])
			return table
		TYPE_OBJECT:
			return value.save()
	return value


static func to_point(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


static func to_tile(pair: Array) -> Vector2i:
	return Vector2i(pair[0], pair[1])


static func _typed(value: Variant, type: int) -> Variant:
	match type:
		TYPE_VECTOR2:
			return to_point(value)
		TYPE_VECTOR2I:
			return to_tile(value)
	return type_convert(value, type)
