class_name SettingsJson
## The settings as their file spells them. People edit that file by hand, so letter case and
## stray spaces are forgiven, and one bad value costs only that setting.


static func to_data() -> Dictionary:
	var data := {}
	for setting: String in Settings.names():
		var value: Variant = Settings.get(setting)
		data[setting] = _tidy_number(value) if value is float else value
	data["clock"] = Settings.Clock.find_key(Settings.clock).to_lower()
	return data


## Sets what [param data] names, and returns the names whose values could not be used.
static func apply(data: Dictionary) -> PackedStringArray:
	var refused: PackedStringArray = []
	for field: String in data:
		var setting := StringName(field.strip_edges().to_lower())
		if setting == &"format":
			continue
		var value: Variant = _parse(setting, data[field]) if setting in Settings.names() else null
		if value == null:
			refused.append(field.left(40))
		else:
			Settings.set(setting, value)
	return refused


## The setting's value, or null if [param data] isn't one.
static func _parse(setting: StringName, data: Variant) -> Variant:
	if setting == &"bindings":
		return Bindings.parse(data)
	if data is String:
		return _parse_word(setting, data.strip_edges())
	var type := typeof(Settings.get(setting))
	if data is bool and type == TYPE_BOOL:
		return data
	if (data is float or data is int) and type == TYPE_FLOAT:
		var limits: Vector3 = Settings.limits(setting)
		var number := _tidy_number(data)
		if number >= limits.x and number <= limits.y:
			return number
	return null


static func _parse_word(setting: StringName, word: String) -> Variant:
	if setting == &"clock":
		return Settings.Clock.get(word.to_upper())
	if setting == &"language" and word.to_lower() in Settings.LANGUAGES:
		return word.to_lower()
	return null


## Sliders leave noise in the last digits, and so does Godot's JSON reader.
static func _tidy_number(number: float) -> float:
	return roundf(number * 1000.0) / 1000.0
