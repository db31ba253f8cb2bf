extends "../storage/saved_play_case.gd"
## The game must really ask for the sounds that exist.

var heard = {}
var sample = FileAccess.get_file_as_string("res://tests/storage/format_1/run.json")


func before_each():
	Sound.played.connect(_on_played)


func _on_played(event):
	heard[event] = true


## Plays on for a while from the sample save, once [param change] has set the scene.
func stage(play, ticks, change, steer := Vector2.ZERO):
	var data = JSON.parse_string(sample).game
	data.ball.velocity = [0, 0]
	data.ball.expected_velocity = [0, 0]
	change.call(data)
	check_eq(play.restore(data), "")
	play.steering.vector = steer
	play.steering.press_interact()
	await physics_ticks(ticks)


func beside_a_chest(data, holds):
	var chest = data.floor.pickups.chests[1]
	chest.holds = holds
	data.ball.position = [(chest.tile[0] + 1.6) * 16, (chest.tile[1] + 0.5) * 16]
	data.run.score.coins = 99


func in_a_fire(data, beat, shield := false):
	var cell = data.floor.fire.wave[0]
	data.ball.position = [cell[0] * 16, cell[1] * 16]
	data.floor.fire.beat = beat
	data.run.shield = shield


func at_the_exit(data):
	var exit = JSON.parse_string(data.floor.level).exit
	data.ball.position = [(exit[0] + 0.5) * 16, (exit[1] + 0.5) * 16]


func test_play_sounds_every_event_of_the_world():
	var play = new_play(RouteBot.new())
	play.start(PlayCase.options(Run.Mode.CLIMB, 7))
	while play.run.floor_number < 13 and play.can_save():
		await physics_ticks(10)

	# What a good player is spared.
	play.bot = null
	play.get_node("PlayerInput").enabled = false
	for holds in ["coins", "time", "shield", "mimic"]:
		await stage(play, 360, beside_a_chest.bind(holds))
	await stage(play, 120, in_a_fire.bind(1), Vector2.DOWN)
	await stage(play, 10, in_a_fire.bind(200))
	await stage(play, 10, in_a_fire.bind(200, true))
	await stage(play, 10, at_the_exit)
	await stage(play, 240, func(data): data.run.clock.left = 130)
	check_eq(Sound.world_sounds.keys().filter(func(event): return not heard.has(event)), [])
