extends SceneTree
## Says which save it finds, then saves without rest until it is killed. See tests/tests/saves.rs.


func _initialize():
	var shape = {"number": JsonShape.whole(1, 1 << 50), "body": TYPE_STRING}
	var file = SaveFile.new(OS.get_cmdline_user_args()[0], shape)
	file.problem.connect(func(kind): push_error(SaveFile.Problem.find_key(kind)))
	var data = file.read()
	var number = int(data.get("number", 0))
	if data and data.body != body_of(number):
		push_error("Save %d is not what was written." % number)
	print("found ", number)
	number += 1
	while file.write({"number": number, "body": body_of(number)}):
		print("saved ", number)
		number += 1
	quit(1)


## From a few bytes to several write buffers, so that kills land in every step of a save.
func body_of(number):
	return str(number).lpad(8, "0").repeat([1, 40, 4000][number % 3])
