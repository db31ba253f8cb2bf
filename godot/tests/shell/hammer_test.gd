extends GameCase
## Random input against menus, pause and play. HAMMER_MINUTES sets the game time.

const KEYS := [
	KEY_UP,
	KEY_DOWN,
	KEY_LEFT,
	KEY_RIGHT,
	KEY_W,
	KEY_A,
	KEY_S,
	KEY_D,
	KEY_ENTER,
	KEY_ENTER,
	KEY_SPACE,
	KEY_TAB,
	KEY_E,
	KEY_7,
	KEY_BACKSPACE,
	KEY_ESCAPE,
]
const NOTIFICATIONS := [
	NOTIFICATION_WM_GO_BACK_REQUEST,
	NOTIFICATION_APPLICATION_FOCUS_OUT,
	NOTIFICATION_APPLICATION_PAUSED,
	NOTIFICATION_WM_CLOSE_REQUEST,
]
const FRAMES_A_MINUTE := 3600

var random := RandomNumberGenerator.new()
var visited := {}


func pick(choices: Array):
	return choices[random.randi() % choices.size()]


func anywhere() -> Vector2:
	return Vector2(random.randf(), random.randf()) * get_window().get_visible_rect().size


func somewhere_pressable() -> Vector2:
	var buttons = main.find_children("*", "Button", true, false)
	buttons = buttons.filter(func(button): return button.is_visible_in_tree())
	return pick(buttons).get_global_rect().get_center() if buttons else anywhere()


func act():
	var pressed = random.randf() < 0.5
	match random.rand_weighted([30, 12, 8, 6, 6, 4, 8, 1, 0.2, 4]):
		0:
			hands.key(pick(KEYS), pressed)
		1:
			hands.button(random.randi_range(0, JOY_BUTTON_DPAD_RIGHT), pressed)
		2:
			hands.stick(Vector2.from_angle(random.randf() * TAU) * float(pressed))
		3:
			hands.finger(anywhere(), pressed, random.randi() % 3)
		4:
			hands.drag(anywhere(), random.randi() % 3)
		5:
			hands.mouse(anywhere(), pressed)
		6:
			var at = somewhere_pressable()
			hands.mouse(at, true)
			hands.mouse(at, false)
		7:
			get_tree().root.propagate_notification(pick(NOTIFICATIONS))
		8:
			get_window().size = pick(ScreenTour.SHAPES.values())[0]
		9:
			# Random steering would seldom live to see a death or the result.
			if main.is_playing():
				main.play.run.clock.left = 1
				main.play.run.lives = mini(main.play.run.lives, random.randi_range(1, 2))


func check_not_stuck():
	if main.changing:
		return
	visited[top().name.rstrip("0123456789") if top() else "Play"] = true
	check_eq(get_tree().paused, main.session.active and top() != null, "paused only under a menu")
	check(top() or main.session.active, "a menu or a run is in view")


## From wherever the hammer left off, Back and the menus still lead into a running game.
func check_way_out():
	hands.let_go()
	await frames(90)
	for step in 6:
		if top() is not TitleScreen and top() is not PauseScreen:
			main.go_back()
			await frames(60)
	main.screens.requested.emit(MenuScreen.Request.MAIN_MENU)
	await settle()
	check(top() is TitleScreen and main.screens.depth() == 1, "the title can be reached")
	await hands.tap_key(KEY_SHIFT)
	check(get_viewport().gui_get_focus_owner(), "and has the focus")


func hammer_a_minute():
	for frame in FRAMES_A_MINUTE:
		# Play gets a calmer hand, or it would be paused nearly all the time.
		if random.randf() < (0.15 if main.is_playing() else 0.4):
			act()
		elif main.is_playing() and random.randf() < 0.1:
			hands.stick(Vector2.from_angle(random.randf() * TAU))
		await frames(1)
		check_not_stuck()
	await check_way_out()


func fonts_of(theme):
	var fonts = [theme.default_font] if theme.default_font else []
	for type in theme.get_font_type_list():
		fonts += Array(theme.get_font_list(type)).map(func(item): return theme.get_font(item, type))
	return fonts


## The engine keeps glyphs for each text size and window scale, so those are dropped first.
func megabytes_at_rest():
	Settings.reset()
	get_window().size = Vector2i(1280, 720)
	await settle()
	for font in [ThemeDB.fallback_font] + fonts_of(load("res://game/7_shell/theme/theme.tres")):
		# A bitmap font has no outlines to draw its glyphs from again.
		for face in [] if font.get(&"fixed_size") else font.get_rids():
			TextServerManager.get_primary_interface().font_clear_size_cache(face)
	return snappedf(OS.get_static_memory_usage() / 1e6, 0.1)


func test_random_input_leaves_no_error_no_stuck_screen_and_flat_memory():
	var minutes = maxi(2, OS.get_environment("HAMMER_MINUTES").to_int())
	random.seed = OS.get_environment("HAMMER_SEED").to_int()
	frame_limit = minutes * FRAMES_A_MINUTE * 2
	await launch([], true)
	var megabytes = []
	for minute in minutes:
		await hammer_a_minute()
		megabytes.append(await megabytes_at_rest())
		check_eq(Node.get_orphan_node_ids(), [])
	print("hammer: MB after each minute %s; visited %s" % [megabytes, visited.keys()])
	check(visited.has("Play") and visited.has("PauseScreen") and visited.size() >= 5)
	# The floor behind the title, and what loads at first use, make a few megabytes' difference.
	var quarter = maxi(1, minutes / 4)
	var growth = megabytes.slice(-quarter).min() - megabytes.slice(0, quarter).min()
	check(growth < 8.0, "memory grew by %.1f MB" % growth)
