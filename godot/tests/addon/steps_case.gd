extends "addon_case.gd"
## Generators with steps, and scripts that a test writes.


## A generator in the tree, with [param children] under it.
func with_steps(type: String, children: Array, settings := {}):
	var generator = add(type, settings)
	for child in children:
		generator.add_child(child)
	return generator


## A node of [param type] whose script has [param body] as the lines of [param method].
func scripted(type: String, method: String, body: Array, node_name := ""):
	var script = GDScript.new()
	var lines = "\n".join(body).indent("\t")
	var source = "extends %s\nvar calls := 0\nfunc %s(draft: MazewrightDraft) -> void:\n"
	script.source_code = source % [type, method] + "\tcalls += 1\n" + lines
	script.reload()
	var node = script.new()
	if node_name:
		node.name = node_name
	return node


func script_step(body: Array, node_name := "Mine"):
	return scripted("MazewrightStep", "_apply", body, node_name)


## The level of `generate_async()`, or null.
func generate_later(generator) -> GeneratedLevel:
	var levels = record(generator.generated)
	generator.generate_async()
	await until(func(): return not generator.is_generating())
	return levels.pop_back()


func places_of(level, kind: String) -> Array:
	return (
		Array(level.markers)
		. filter(func(each): return each.kind == kind)
		. map(func(each): return each.at)
	)


func project_file(file: String) -> String:
	var top = ProjectSettings.globalize_path("res://").path_join("..")
	return FileAccess.get_file_as_string(top.path_join(file).simplify_path()).replace("\r", "")
