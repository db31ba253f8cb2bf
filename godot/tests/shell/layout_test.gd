extends GameCase

const LANGUAGES := ["en", "uk", "ru", "fr"]
const TEXT_SCALES := [1.0, 1.25, 1.5]


func test_the_scale_is_whole_and_leaves_room_for_the_menus():
	var scales = {
		Vector2i(640, 360): 1,
		Vector2i(1024, 768): 2,
		Vector2i(1280, 700): 2,
		Vector2i(1280, 639): 1,
		Vector2i(719, 1279): 1,
		Vector2i(1920, 1080): 3,
		Vector2i(1080, 2400): 3,
		Vector2i(3440, 1440): 4,
		Vector2i(3840, 2160): 6,
	}
	await launch()
	for size in scales:
		get_window().size = size
		await frames(2)
		check_eq(
			get_window().get_final_transform().get_scale(), Vector2.ONE * scales[size], str(size)
		)


func test_the_audit_finds_each_kind_of_fault():
	await launch()
	var shape = [get_window().size, 96, NO_CUTOUTS]
	check_eq(LayoutAudit.new(top(), shape).faults, PackedStringArray())
	check("48 dp" in "".join(LayoutAudit.new(top(), [shape[0], 640, NO_CUTOUTS]).faults))
	check("safe area" in "".join(LayoutAudit.new(top(), [shape[0], 96, Vector4i.ONE * 200]).faults))
	control("Arcade").position.x += 20
	check("overlaps" in "".join(LayoutAudit.new(top(), shape).faults))


func test_every_screen_fits_every_shape_in_every_language_and_text_size():
	await launch()
	var tour = ScreenTour.new(self)
	for stop in ScreenTour.MENUS + ScreenTour.PLAY:
		await tour.visit(stop)
		main.play.process_mode = PROCESS_MODE_DISABLED
		var faults = {}
		for shape in ScreenTour.SHAPES:
			tour.take_shape(shape)
			for text_scale in TEXT_SCALES:
				Settings.text_scale = text_scale
				for language in LANGUAGES:
					Settings.language = language
					if top():
						top().refresh()
					await frames(3)
					var audit = LayoutAudit.new(tour.subject(stop), ScreenTour.SHAPES[shape])
					for fault in audit.faults.slice(0, 1):
						faults["%s %s %s" % [shape, language, text_scale]] = fault
		check(faults.is_empty(), "%s: %s" % [stop, faults])
		main.play.process_mode = PROCESS_MODE_PAUSABLE


## A code that only just fits its line is where a scroll bar could come and go without end.
func test_the_pause_screen_comes_to_rest_with_any_seed_code():
	await launch(["--seed", "1"])
	get_window().size = Vector2i(2560, 1080)
	Settings.language = "ru"
	for run_seed in 60:
		main.play.run.seed = run_seed
		main.pause()
		var sorts = []
		top().find_children("*", "Page", true, false)[0].sort_children.connect(
			func(): sorts.append(1)
		)
		await frames(3)
		check(sorts.size() < 30, "%d layouts for seed %d" % [sorts.size(), run_seed])
		main.screens.requested.emit(MenuScreen.Request.RESUME)
		await frames(1)
