extends PlayCase
## The game must really ask for the sounds that exist.

## The suites of the higher strata listen for their own things.
const KINDS = [
	"bat", "bellows", "boost_strip", "cracked_wall", "lava", "mimic", "slime", "anvil", "smith"
]
const GATES = ["ledge", "secret", "shortcut", "switch", "treasure"]


func test_play_sounds_every_event_of_the_world():
	var heard = heard_sounds()
	play.bot = RouteBot.new()
	var first = options(Run.Mode.CLIMB, 7)
	first.has_offers = false
	play.start(first)
	await until(func(): return play.run.floor_number == 5, 240.0)

	# What a good player is spared, or may not meet.
	play.bot = hand
	deaths.clear()
	await _enemies_and_chests()
	await _fire_and_walls()
	await _gates()
	await _arcade()
	check_eq(Sound.world_sounds.keys().filter(func(event): return event not in heard), [])
	check_eq(unheard(KINDS + GATES, heard), [])


func _enemies_and_chests():
	var locked = {"keys": [{"id": 0, "at": [4, 1]}], "exit_key": 0}
	await enter(box(30, 6), locked.merged({"markers": [{"kind": "mimic", "at": [10, 1]}]}))
	await seconds_pass(3.1)
	for holds in ["coins", "time", "shield"]:
		add_thing("chest", Vector2(72, 104), {"holds": holds}).use()
	play.ball.place(play.exit_position())
	await physics_ticks(2)
	add_enemy("beetle", Vector2(350, 64), Vector2(100, 64))
	charge(Vector2(320, 64))
	await until(func(): return times("rebound"))
	hand.vector = Vector2.ZERO
	all_of("mimic")[0].use()
	add_enemy("bat", play.ball.position + Vector2.UP * 32)
	await until(func(): return deaths)
	play.run.lives = 1
	await play.run_ended


func _fire_and_walls():
	await enter(box(60))
	add_thing("cracked_wall", Vector2(264, 32), {"size": [1, 2]})
	kindle(Vector2i(11, 2), 0.1)
	charge(Vector2(150, 32))
	await until(func(): return times("smash") and not play.world.flame.is_on_beat())
	play.steering.press_interact()
	await seconds_pass(0.3)
	play.ball.flame = 5
	await seconds_pass(0.1)
	add_enemy("slime", play.ball.position + Vector2.RIGHT * 40).sink(false)


func _gates():
	var doors = []
	for kind in ["one_way", "shortcut", "secret"]:
		var x = 6 + 4 * doors.size()
		doors.append({"kind": kind, "tiles": [[x, 1], [x, 2]], "facing": [1, 0]})
	var parts = {"format": 2, "doors": doors, "switches": [{"id": 0, "at": [18, 1]}], "exit_key": 0}
	parts["keys"] = [{"id": 0, "at": [22, 1]}]
	parts.markers = [{"kind": "treasure", "at": [22, 1]}]
	await enter(box(30), parts)
	charge(Vector2(40, 32))
	await until(func(): return times("treasure"))


func _arcade():
	play.start(options(Run.Mode.ARCADE))
	await begin()
	await until(func(): return play.world.fire.burns)
	var cell = play.world.fire.burns[0].centre()
	for place in [cell, play.world.safe_ground, cell]:
		play.ball.place(place)
		await physics_ticks(3)
	await play.died
	play.run.clock.left = 130
	await play.died
