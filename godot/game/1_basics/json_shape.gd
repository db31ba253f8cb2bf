class_name JsonShape
## Checks parsed JSON against a description of it, before any code relies on it.
##
## A shape is a type such as TYPE_BOOL, a dictionary of the shapes of required fields, or what
## one of the functions below returns. Fields that the shape doesn't name are let through.


static func matches(data: Variant, shape: Variant) -> bool:
	return problem(data, shape).is_empty()


## Where and how [param data] differs from [param shape], or an empty string.
static func problem(data: Variant, shape: Variant) -> String:
	if shape is Callable:
		return shape.call(data)
	if shape is not Dictionary:
		return _unless(typeof(data) == shape, "is not a " + type_string(shape))
	if data is not Dictionary:
		return "is not an object"
	for field: String in shape:
		# A missing field is checked as null, which only an optional shape accepts.
		var found := problem(data.get(field), shape[field])
		if found:
			return "%s %s" % [field, found if data.has(field) else "is missing"]
	return ""


## A field that older files lack. Whoever reads it supplies the default.
static func optional(shape: Variant) -> Callable:
	return func(data: Variant) -> String: return "" if data == null else problem(data, shape)


static func number(least: float, most: float) -> Callable:
	return func(data: Variant) -> String:
		if (data is float or data is int) and data >= least and data <= most:
			return ""
		return "is not a number from %s to %s" % [least, most]


static func whole(least: int, most: int) -> Callable:
	return func(data: Variant) -> String:
		if (data is float or data is int) and data >= least and data <= most and data == int(data):
			return ""
		return "is not a whole number from %d to %d" % [least, most]


## A 64-bit integer in a string, since a JSON number loses those above 2^53.
static func int_text() -> Callable:
	return func(data: Variant) -> String:
		return _unless(data is String and is_int_text(data), "is not an integer in a string")


## A string that the regular expression matches from end to end.
static func text(pattern: String) -> Callable:
	var regex := RegEx.create_from_string("\\A(?:%s)\\z" % pattern)
	return func(data: Variant) -> String:
		return _unless(data is String and regex.search(data) != null, "is not well formed")


static func one_of(choices: Array) -> Callable:
	# A typed array logs an error when it is asked about a value of another type.
	var untyped := []
	untyped.assign(choices)
	return func(data: Variant) -> String: return _unless(data in untyped, "is not a known value")


static func list(item: Variant, fewest := 0, most := 1_000_000) -> Callable:
	return func(data: Variant) -> String:
		if data is not Array or data.size() < fewest or data.size() > most:
			return "is not a list of %d to %d items" % [fewest, most]
		for index: int in data.size():
			var found := problem(data[index], item)
			if found:
				return "item %d %s" % [index, found]
		return ""


## An object with any names, all of whose values have this shape.
static func table(value: Variant) -> Callable:
	return func(data: Variant) -> String:
		if data is not Dictionary:
			return "is not an object"
		for key: String in data:
			var found := problem(data[key], value)
			if found:
				return "%s %s" % [key.left(40), found]
		return ""


## Whether [param digits] is what str() gives for some integer.
static func is_int_text(digits: String) -> bool:
	# to_int() logs an error on overflow, so the digits are compared as text first.
	var limit := "-9223372036854775808" if digits.begins_with("-") else "9223372036854775807"
	var fits := (
		digits.length() < limit.length() or (digits.length() == limit.length() and digits <= limit)
	)
	return fits and digits.is_valid_int() and str(digits.to_int()) == digits


static func _unless(fine: bool, complaint: String) -> String:
	return "" if fine else complaint
