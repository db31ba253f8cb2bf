extends Node
## Lets the bot play and saves the liveliest moments, for art/photograph.py. It is not a test.
##
## Takes the folder to write to after `--`, and expects a window and `--fixed-fps 20`.

const SEED = 7
const FRAMES_PER_SECOND = 20
const ANIMATION_SIZE = Vector2i(640, 360)
const SEARCH_SECONDS = 25
const HERO_FLOOR = 8
## The seconds that are searched for each floor's picture.
const GLANCE_SECONDS = 12
## The floors of the animation's cuts.
const CUTS = [5, 9, 16, 20]
const CUT_FRAMES = 56

var folder = OS.get_cmdline_user_args()[0]
var main


func _ready():
	# Drawing only the frames that are kept makes the rest many times faster.
	RenderingServer.render_loop_enabled = false
	open([])
	await wait(3.0)
	await shoot("title")
	main.free()
	open(["--autoplay"])
	await find_still("hero", HERO_FLOOR, SEARCH_SECONDS)
	get_window().size = ANIMATION_SIZE
	for number in range(1, main.play.climb.summit_floor() + 1):
		await find_still("floor-%02d" % number, number, GLANCE_SECONDS)
	for index in CUTS.size():
		await film(index, CUTS[index])
	main.free()
	var daybreak = load("res://game/7_shell/summit/daybreak.tscn").instantiate()
	daybreak.age = Daybreak.STANDING + 0.5
	add_child(daybreak)
	await wait(0.5)
	await shoot("summit")
	get_tree().quit()


func open(arguments):
	main = load("res://game/7_shell/main/main.tscn").instantiate()
	main.arguments = PackedStringArray(arguments)
	main.quit = func(_status): pass
	add_child(main)


func wait(seconds):
	for frame in roundi(seconds * FRAMES_PER_SECOND):
		await get_tree().process_frame


func shoot(picture):
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = false
	get_viewport().get_texture().get_image().save_png(folder.path_join(picture + ".png"))


func enter(floor_number):
	var options = RunOptions.new()
	options.mode = Run.Mode.CLIMB
	options.seed = SEED
	options.first_floor = floor_number
	options.relics.assign(Relics.names().slice(0, floori(floor_number / 3.0)))
	main.play.start(options)


func find_still(picture, floor_number, seconds):
	enter(floor_number)
	await wait(3.0)
	var best = 0.0
	for frame in seconds * FRAMES_PER_SECOND:
		await get_tree().process_frame
		if main.play.phase == Play.Phase.LEAVING:
			return
		if liveliness() > best:
			best = liveliness() + 1.0
			await shoot(picture)


## Rewards a view full of floor, with things in it, fire burning and the ball ramming.
func liveliness():
	var play = main.play
	var view = play.get_canvas_transform().affine_inverse() * play.get_viewport_rect()
	var inner = view.grow(-40)
	var seen = func(node):
		return node.is_visible_in_tree() and inner.has_point(node.global_position)
	var burning = func(fire): return fire.animation == &"flame"
	var score = 3.0 if play.ball.look.ramming and play.phase == Play.Phase.ROLLING else 0.0
	score += 4.0 if play.ball.is_lit() else 0.0
	score += 1.5 * mini(3, play.stage.flames.get_children().filter(seen).filter(burning).size())
	score += mini(
		3, play.world.things.filter(seen).filter(func(thing): return thing is Enemy).size()
	)
	score -= maxi(0, play.feedback.effects.get_live_count() - 1)
	score += 8.0 if play.world.boss and seen.call(play.world.boss) else 0.0
	for mark in play.map_marks():
		score += 0.6 if inner.has_point(mark.tile * 16) else 0.0
	return score + 10.0 * view.intersection(play.stage.area()).get_area() / view.get_area()


## Plays the floor once to find where most happens, and again to film that. The camera is held
## still, since a GIF of a scrolling view is many times larger.
func film(cut, floor_number):
	enter(floor_number)
	var places = []
	var action = [0.0]
	while places.size() < SEARCH_SECONDS * FRAMES_PER_SECOND:
		await get_tree().process_frame
		if main.play.phase == Play.Phase.LEAVING:
			break
		places.append(main.play.ball.position)
		var events = mini(3, main.play.feedback.effects.get_live_count())
		action.append(action[-1] + liveliness() + 3.0 * events)
	var starts = range(2 * FRAMES_PER_SECOND, places.size() - CUT_FRAMES)
	var worth = starts.map(func(start): return action[start + CUT_FRAMES] - action[start])
	var first = starts[worth.find(worth.max())]
	var way = Rect2(places[first], Vector2.ZERO)
	for place in places.slice(first, first + CUT_FRAMES):
		way = way.expand(place)

	enter(floor_number)
	await wait(float(first) / FRAMES_PER_SECOND)
	main.play.camera.set_process(false)
	main.play.camera.position = way.get_center().round() + Vector2.UP * 16
	main.play.camera.offset = Vector2.ZERO
	await get_tree().process_frame
	for frame in CUT_FRAMES:
		await get_tree().process_frame
		await shoot("frame-%d-%03d" % [cut, frame])
	main.play.camera.set_process(true)
