extends Node
## Steers by a fixed timetable and prints the ball's path, for comparing frame rates.
##
## With `-- --stall` it hurls the ball at walls, and stops the engine for 500 ms before each hit.

const TICKS = 1200
const TURN_TICKS = 37
const STALLS = 6

var play: Play = PlayCase.PLAY.instantiate()
var hand := PlayCase.Hand.new()
var path = []


func _ready():
	add_child(play)
	play.bot = hand
	play.start(PlayCase.options(Run.Mode.ARCADE, 7, 3))
	hand.vector = Vector2.UP
	if "--stall" in OS.get_cmdline_user_args():
		_stall()
	else:
		play.ticked.connect(_on_ticked)


func _on_ticked():
	var tick = play.run.floor_ticks
	if tick % TURN_TICKS == 0:
		hand.vector = Vector2.from_angle(tick * tick * 0.001 - 1.0)
		path.append(var_to_bytes(play.ball.position).hex_encode())
	if tick == TICKS:
		print(JSON.stringify({"path": path, "end": Fields.plain(play.ball.position)}))
		get_tree().quit()


func _stall():
	await play.ticked
	var start = play.world.safe_ground
	for stall in STALLS:
		hand.vector = Vector2.from_angle(PI / 2.0 + stall * PI / 2.0 / (STALLS - 1))
		await get_tree().process_frame
		play.ball.place(start, hand.vector * 3.0 * play.ball.tuning.top_speed)
		OS.delay_msec(500)
		for tick in 30:
			await play.ticked
		var on_floor = play.world.ground.is_floor(Ground.tile_at(play.ball.position))
		print(
			JSON.stringify({"on_floor": on_floor, "moved": play.ball.position.distance_to(start)})
		)
	get_tree().quit()
