extends GameCase
## The screens must really ask for the sounds that exist.

var heard = {}


func _on_played(event):
	heard[event] = true


func press(key):
	await hands.tap_key(key)
	await settle()


func test_the_screens_sound_every_event_of_the_menus():
	Sound.played.connect(_on_played)
	await launch()
	await press(KEY_DOWN)
	await choose("Seed")
	await choose("Climb")
	top().go_back()
	await settle()
	await choose("Settings")
	for row in 2:
		await press(KEY_DOWN)
		await press(KEY_LEFT)
	await press(KEY_ESCAPE)
	for points in [900, 100]:
		await relaunch(["--mode", "arcade"])
		await press(KEY_ESCAPE)
		await press(KEY_ESCAPE)
		await lose_run(points)
	await relaunch(["--mode", "climb"])
	for kill in 10:
		main.play.world.tell(&"cannon", Vector2.ZERO)
	await frames(2)
	check_eq(Sound.menu_sounds.keys().filter(func(event): return not heard.has(event)), [])
