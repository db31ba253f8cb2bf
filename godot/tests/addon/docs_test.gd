extends "addon_case.gd"
## Runs every GDScript block of the README, the docs and the addon's own pages.
##
## A block that starts with `extends` is a whole script: it is put in the tree, and its `test_`
## methods are called. Any other block is the body of a function of a [Node2D].

const FOLDERS = ["..", "../docs", "addons/mazewright"]


func snippets() -> Dictionary:
	var found = {}
	var block = RegEx.create_from_string(r"(?msi)^( *)```(?:gdscript|gd)\n(.*?)^ *```")
	for folder in FOLDERS:
		var place = ProjectSettings.globalize_path("res://").path_join(folder).simplify_path()
		for file in Array(DirAccess.get_files_at(place)).filter(
			func(each): return each.ends_with(".md")
		):
			var text = FileAccess.get_file_as_string(place.path_join(file)).replace("\r", "")
			for hit in block.search_all(text):
				var line = text.count("\n", 0, hit.get_start()) + 1
				found["%s:%d" % [file, line]] = hit.get_string(2).dedent()
	return found


func compile(code: String) -> GDScript:
	var script = GDScript.new()
	if code.begins_with("extends TestCase"):
		# Where tests are, and so need no type annotations.
		script.resource_path = "res://tests/snippet_%d.gd" % code.hash()
	script.source_code = code
	if not code.begins_with("extends"):
		var body = code.replace("    ", "\t").indent("\t")
		script.source_code = "extends Node2D\nfunc test_snippet() -> void:\n" + body
	return script if script.reload() == OK else null


func run(script: GDScript):
	var node = script.new()
	if node is Resource:
		return
	add_child(node)
	var unfinished = []
	for method in script.get_script_method_list():
		if method.name.begins_with("test_"):
			call_to_end(node, method.name, unfinished)
	await until(unfinished.is_empty)
	await frames(5)
	if node is TestCase:
		check_eq(node._failures, PackedStringArray())
	node.free()
	await frames()


func call_to_end(node, method, unfinished):
	unfinished.append(method)
	await node.call(method)
	unfinished.erase(method)


func test_every_snippet_runs_with_no_error_and_no_leak():
	var all = snippets()
	check(all.keys().any(func(place): return place.begins_with("addon-developers.md")))
	for place in all:
		print("Running ", place)
		var script = compile(all[place])
		if check(script, place + " does not parse"):
			await run(script)
			check_eq(Node.get_orphan_node_ids(), [], place + " leaks a node")
