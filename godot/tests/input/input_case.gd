extends TestCase
## A PlayerInput and a ball for it to steer.

const Devices = preload("devices.gd")
const BALL = Vector2(200, 150)

var input: PlayerInput


func before_each():
	var ball = Node2D.new()
	ball.position = BALL
	add_child(ball)
	input = preload("res://game/6_play/input/player_input.tscn").instantiate()
	input.process_mode = PROCESS_MODE_PAUSABLE
	input.ball = ball
	add_child(input)


func after_each():
	Devices.let_go()


func steered(ticks := 2):
	await physics_ticks(ticks)
	return input.steering.vector
