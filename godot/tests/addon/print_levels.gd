extends Node
## Prints a level's JSON for each argument, which is a JSON array: a generator's class and settings.
## The test that compares Godot with the core crate runs it.


func _ready():
	for argument in OS.get_cmdline_user_args():
		var request = JSON.parse_string(argument)
		var generator = ClassDB.instantiate(request[0])
		add_child(generator)
		for setting in request[1]:
			assert(setting in generator, "%s has no %s" % [request[0], setting])
			var value = request[1][setting]
			if value is Array:
				value = PackedColorArray(value.map(func(html): return Color(html)))
			generator.set(setting, int(value) if value is String else value)
		print(generator.generate().to_json().replace("\n", ""))
	get_tree().quit()
