@tool
extends EditorPlugin
## Runs the suites of this folder inside the editor. tests/tests/editor.rs starts it, in a project
## that holds only the addon and this folder, and fails on any error in the log.

const SUITES := [
	"preview",
	"baking",
	"checking",
	"checking_gates",
	"seeds_and_rooms",
	"steps",
	"kits",
	"missions",
	"own_tiles"
]


func _ready():
	if "--run-tests" not in OS.get_cmdline_user_args():
		return
	await EditorInterface.get_resource_filesystem().filesystem_changed
	for frame in 30:
		await get_tree().process_frame
	var filters = OS.get_cmdline_user_args().slice(1)
	for suite_name in SUITES:
		var suite = (
			load(get_script().resource_path.get_base_dir().path_join(suite_name + ".gd")).new()
		)
		add_child(suite)
		for method in suite.get_method_list():
			if (
				method.name.begins_with("test_")
				and (not filters or filters[0] in suite_name + method.name)
			):
				suite.checks = 0
				await suite.call(method.name)
				if suite.checks == 0:
					push_error("%s checked nothing" % method.name)
				print("ran ", method.name)
				await suite.close_scenes()
		suite.free()
	print("editor tests: finished")
	get_tree().quit()
