extends "../storage/saved_play_case.gd"
## Serves `cargo fuzz`: takes a line of hexadecimal from standard input, gives it to the reader
## that the command line names, and prints what came of it. Any logged error is a finding.

const FILES = ["run.json", "scores.json", "settings.json", "progress.json", "ghosts/climb_7.json"]
const LONGEST_LINE = 1 << 20
## A boss acts on each beat.
const TICKS = Beat.TICKS

@onready var play := new_play()


func _ready():
	play.get_node("PlayerInput").enabled = false
	var line = OS.read_string_from_stdin(LONGEST_LINE)
	while line:
		await call(OS.get_cmdline_user_args()[0], line.trim_prefix("input ").hex_decode())
		print("done")
		line = OS.read_string_from_stdin(LONGEST_LINE)
	get_tree().quit()


func read_seed_codes(bytes):
	# A text box holds only valid characters.
	if 0 in bytes or bytes.get_string_from_utf8().to_utf8_buffer() != bytes:
		return
	var code = SeedCode.parse(bytes.get_string_from_utf8())
	print(SeedCode.Problem.find_key(code.problem))
	if code.problem == SeedCode.Problem.NONE:
		assert(SeedCode.parse(SeedCode.to_text(code.value)).value == code.value)
	else:
		assert(code.describe())


func read_saves(bytes):
	after_each()
	for file in FILES:
		scratch.remove(file + ".damaged-1")
		put(file, bytes)
	problems.clear()
	var storage = restart()
	var ghost = storage.load_ghost("climb", 7)
	for problem in problems:
		print(problem.get_slice(":", 0))
	if ghost and ghost.covers(1, 0.1):
		assert(ghost.position_at(1, 0.1).is_finite())
	var progress = storage.progress
	assert(progress.knight() in Knights.names() and progress.rank() <= progress.open_rank())
	for feat in progress.nearest(1):
		print("nearest is ", feat.name)
	if storage.has_run():
		assert(play.restore(storage.load_run()) == "")
		play.steering.vector = Vector2.ONE.normalized()
		await physics_ticks(TICKS)
		print("played until ", Play.Phase.find_key(play.phase))
		assert(not play.can_save() or Snapshot.problem(play.snapshot()) == "")
		play.stop()
