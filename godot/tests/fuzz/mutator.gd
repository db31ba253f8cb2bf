## Damages text and JSON at random. The same seed does the same damage.

const ODD_VALUES = [
	null,
	true,
	false,
	0,
	1,
	-1,
	0.5,
	255,
	65536,
	99_999,
	-99_999,
	2147483648,
	1125899906842624,
	1e19,
	-1e300,
	1e-300,
	"",
	"0",
	"-",
	"9223372036854775808",
	"%s {0} [b]",
	"Ж😀",
	[],
	[0, 0],
	[[]],
	{},
]
const ODD_TEXT = ' -+.,:"\\{}[]09eEOIl\t\n\u00a0\u2212ßвЖ😀'

var random := RandomNumberGenerator.new()


func _init(fuzz_seed: int):
	random.seed = fuzz_seed


func pick(from):
	return from[random.randi() % len(from)]


## Mostly still JSON, which gets past the parser and so goes deeper.
func file(text: String) -> PackedByteArray:
	if random.randf() < 0.2:
		return bytes(text.to_utf8_buffer())
	var data = JSON.parse_string(text)
	for change in pick([1, 1, 1, 2, 4]):
		_change_a_value(data)
	return JSON.stringify(data, "", false, true).to_utf8_buffer()


func bytes(data: PackedByteArray) -> PackedByteArray:
	var at = random.randi() % data.size()
	var end = mini(at + random.randi_range(1, 64), data.size())
	match random.randi() % 5:
		0:
			return data.slice(0, at)
		1:
			return data.slice(0, at) + data.slice(end)
		2:
			return data.slice(0, end) + data.slice(at)
		3:
			data[at] ^= 1 << random.randi() % 8
		4:
			for index in range(at, end):
				data[index] = 0
	return data


func typed(text: String) -> String:
	for change in random.randi_range(1, 4):
		var at = random.randi_range(0, text.length())
		var any = String.chr(random.randi_range(1, 0xD7FF))
		var put = pick(["", any, pick(ODD_TEXT), pick(text + "B"), text.right(at)])
		text = text.left(at) + put + text.substr(at + random.randi() % 2)
	return text


## Every [container, key] in the data, grouped by its path. A path has no list indices, but it has
## the kind of a thing, as each kind reads its own fields.
static func places_in(data, path := "", found := {}):
	if data is Dictionary and path.ends_with("things[]"):
		path += str(data.get("kind"))
	if data is Array or data is Dictionary:
		for key in range(data.size()) if data is Array else data.keys():
			var below = path + ("[]" if data is Array else "." + key)
			found.get_or_add(below, []).append([data, key])
			places_in(data[key], below, found)
	return found


func _change_a_value(data):
	var places = places_in(data)
	if places.is_empty():
		return
	# By name first, so that the items of a long list do not crowd out the other fields.
	var kin = places[pick(places.keys())]
	var place = pick(kin)
	var holder = place[0]
	var key = place[1]
	match random.randi() % 8:
		0:
			holder.erase(key if holder is Dictionary else holder[key])
		1:
			var twin = pick(kin)
			holder[key] = _copy(twin[0][twin[1]])
		2, 3:
			holder[key] = _copy(pick(ODD_VALUES))
		_:
			holder[key] = _nudged(holder[key])


func _nudged(value):
	if value is bool:
		return not value
	if value is float or value is int:
		var step = random.randi_range(-40, 40)
		return pick([0, -value, value + signi(step), value + step, value * 2, value * 100])
	if value is String:
		return typed(value)
	if value is Array and value:
		return pick([value + [_copy(pick(value))], value.slice(1), []])
	return _copy(pick(ODD_VALUES))


func _copy(value):
	return value.duplicate(true) if value is Array or value is Dictionary else value
