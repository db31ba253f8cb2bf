class_name ScreenTour
extends RefCounted
## Puts each screen in view with the fullest contents that it can have.

const MENUS := [
	"title",
	"seed",
	"scores",
	"book_feats",
	"book_things",
	"book_relics",
	"knights",
	"daily",
	"settings_game",
	"settings_screen",
	"settings_controls",
	"settings_assists",
	"bindings",
	"listen",
	"credits",
	"licence",
	"question",
	"files",
	"pause",
	"guide",
	"build",
	"result",
	"summit",
]
const PLAY := ["hud_ready", "hud", "notice", "toast"]
## Each is the window's size in pixels, its density in dpi, and what notches and bars cover.
const SHAPES := {
	"16x9_small": [Vector2i(640, 360), 96, Vector4i.ZERO],
	"low_laptop": [Vector2i(1000, 640), 96, Vector4i.ZERO],
	"4x3": [Vector2i(1024, 768), 96, Vector4i.ZERO],
	"3x4_tablet": [Vector2i(1536, 2048), 320, Vector4i(0, 0, 0, 40)],
	"16x10": [Vector2i(1440, 900), 96, Vector4i.ZERO],
	"16x9_4k": [Vector2i(3840, 2160), 163, Vector4i.ZERO],
	"21x9": [Vector2i(2560, 1080), 96, Vector4i.ZERO],
	"20x9_phone": [Vector2i(1600, 720), 320, Vector4i(64, 0, 64, 0)],
	"9x20_phone": [Vector2i(720, 1600), 320, Vector4i(0, 64, 0, 48)],
}

var _case: GameCase
var _main: Main


func _init(case: GameCase):
	_case = case
	_main = case.main
	_main.get_node("%Display").turned.disconnect(_main.pause)
	for place in 10:
		var score = Score.new(
			"climb", 1000 + place, 1234567 >> place, 34 - place * 3, place % 3 == 0
		)
		score.edition = 1 if place > 6 else Score.EDITION
		score.note_climb(
			{"knight": Knights.names()[place % 4], "rank": place % 9, "won": place < 5}
		)
		_main.storage.record(score)
	var progress = _main.storage.progress
	for index in progress.feats.size():
		var feat = progress.feats[index]
		progress.count(feat, "tour", feat.goal if index % 5 < 2 else feat.goal - 2, "tour")
	for kind in ThingKinds.names().slice(4):
		progress.meet(BookEntry.THING + kind)
	for rank in 3:
		progress.win_rank(rank, "tour")
	progress.choose("plain", 2)
	var line = "Cinderball 2027-01-31 · Floor 12 · 1 234 567"
	_main.storage.scores.keep_daily_line(SeedCode.daily_seed(), line)


## The node that holds what [param stop] shows.
func subject(stop: String) -> Node:
	if stop == "notice":
		return _main.get_node("%Notice")
	if stop == "toast":
		return _main.get_node("%Toast")
	return _main.hud if stop in PLAY else _case.top()


func take_shape(shape: String):
	_main.get_window().size = SHAPES[shape][0]
	_main.get_node("%Display").fit(SHAPES[shape][1], SHAPES[shape][2])


func visit(stop: String):
	if stop == "summit":
		await _visit_summit()
	elif stop in ["pause", "guide", "build", "result"] or stop in PLAY:
		await _visit_run(stop)
	else:
		await _visit_menu(stop)
	await _case.settle()


func _visit_menu(stop: String):
	if not _main.storage.has_run():
		await _visit_run("pause")
	if _main.screens.depth() == 0 or _main.screens.get_child(0) is not TitleScreen:
		_main.screens.requested.emit(MenuScreen.Request.MAIN_MENU)
		await _case.settle()
	while _main.screens.depth() > 1:
		_case.top().go_back()
	var buttons = {
		"title": [],
		"listen": ["Settings", "Bindings", "Pad"],
		"bindings": ["Settings", "Bindings"],
		"licence": ["Credits", "Godot"],
		"question": ["NewGame"],
		"files": [],
	}
	for button in buttons.get(stop, [stop.get_slice("_", 0).capitalize()]):
		_case.control(button).pressed.emit()
	if stop.begins_with("settings") or stop.begins_with("book"):
		_case.control(stop.get_slice("_", 1).capitalize()).grab_focus()
	if stop in ["book_things", "book_relics"]:
		_case.control("Tiles").get_child(2).grab_focus()
	elif stop == "seed":
		_case.control("Field").text = "KXTB-1"
		_case.control("Climb").pressed.emit()
	elif stop == "listen":
		_case.top().get_node("%Patience").paused = true
	elif stop == "files":
		var problems = SaveFile.Problem.values().map(Words.file_problem.bind("run.json"))
		_main.screens.push(Dialog.tell("Saved files", "\n\n".join(problems.slice(0, 3))))


func _visit_summit():
	await _visit_run("hud_ready")
	var play = _main.play
	play.run.story.floors.clear()
	for number in range(1, 21):
		play.run.floor_number = number
		play.run.floor_ticks = Ticks.of(25.0 + number)
		play.run.adaptation.floor_deaths = int(number % 3 == 0)
		play.run.stats.on_floor["best_chain"] = number % 5
		play.run.story.close_floor(play.run, "maze", play.stratum_name(), true)
	play.phase = Play.Phase.BETWEEN
	_main.pause()


func _visit_run(stop: String):
	if not _main.session.active or _main.play.is_at_summit():
		_main.storage.clear_run()
		var options = NewRun.seeded(Run.Mode.CLIMB, 987654, 2)
		options.relics.assign(Relics.names().slice(0, 12))
		options.first_floor = 23
		_main.screens.run_requested.emit(options)
		await _case.settle()
		_main.session.ranked = true
		var run = _main.play.run
		run.lives = 5
		run.shield = true
		run.assisted = true
		run.score.points = 1234560
		run.score.coins = 88
		for key in _main.play.level.keys:
			_main.play.world.passage.take_key(key.id)
	while _case.top():
		_case.top().go_back()
	if stop == "hud":
		await _case.roll(10)
	elif stop == "notice":
		_main.storage.problem.emit(SaveFile.Problem.NEWER, "run.json")
		_main.get_node("%Notice").set_process(false)
	elif stop == "toast":
		for feat in _main.storage.progress.feats:
			_main.get_node("%Toast").tell(feat)
	elif stop == "pause":
		_main.pause()
	elif stop in ["guide", "build"]:
		_main.pause()
		_case.control(stop.capitalize()).pressed.emit()
	elif stop == "result":
		var progress = _main.storage.progress
		for feat in progress.nearest(2):
			progress.count(feat, "tour", feat.goal, _main.storage.load_run().id)
		_main.play.run.stats.add("best_chain", 12)
		_main.play.run.stats.add("catch", 34)
		await _case.lose_run(1234560)
		await _case.frames(60)
