class_name Switch
extends Thing
## A plate that swaps two sets of posts each time that the ball rolls over it.
##
## Nothing else throws it: the level's proof counts on the ball being here when the posts move.

## It comes up again once the ball is this many pixels away, so that a wobble throws it only once.
const RELEASE := 36.0
const SPARK := preload("res://game/1_basics/effects/star.png")
const SPARK_SECONDS := 0.5
const SPARK_TAIL := 5

## Its place in the level's list of switches.
var index := 0
var is_pressed := false

var _id := 0
## How far the sparks have flown toward its posts, from 0 to 1.
var _flight := 1.0:
	set(value):
		_flight = value
		_sparks.queue_redraw()

@onready var _sprite: Sprite2D = $Sprite
@onready var _sparks: Node2D = $Sparks


## Only the level knows where one may stand.
func place(_plot: Plot) -> bool:
	return false


func begin() -> void:
	var own := world.ground.level.switches[index]
	_id = own.id
	position = world.ground.place_for(own.at)
	_sparks.draw.connect(_draw_sparks)
	_show()


func act(_ticks: int) -> void:
	if is_pressed and position.distance_to(world.ball.position) > RELEASE:
		is_pressed = false
	_show()


## A ball that is sent back onto it doesn't throw it.
func stand_down() -> void:
	is_pressed = is_pressed or gap_to(world.safe_ground) < Ball.RADIUS
	due = world.tick


func answer_to(blow: Blow) -> Answer:
	return Answer.NOTHING if is_pressed or blow.missile or blow.is_airborne else Answer.GIVES


func touch(blow: Blow) -> void:
	if answer_to(blow) != Answer.GIVES:
		return
	is_pressed = true
	world.passage.flip(_id)
	# Any earlier place may now be shut off.
	world.safe_ground = position
	_show()
	_flight = 0.0
	create_tween().tween_property(self, ^"_flight", 1.0, SPARK_SECONDS)
	tell(&"switch")


func held_switch() -> int:
	return _id


func map_mark() -> String:
	return "switch"


func fields() -> Dictionary:
	return {"index": Fields.count(), "is_pressed": TYPE_BOOL}


func fault(ground: Ground) -> String:
	return super(ground) if index < ground.level.switches.size() else "is not one of the level's"


func _show() -> void:
	var is_on := world.passage.is_on(_id)
	color = Palette.ICE if is_on else Palette.RED
	_sprite.frame = 2 * int(is_on) + int(is_pressed)


func _draw_sparks() -> void:
	var size := Vector2.ONE * SPARK.get_height()
	for gate in world.gates:
		if gate.door.switch != _id or _flight == 1.0:
			continue
		for stage in SPARK_TAIL:
			var at := (gate.position - position) * maxf(0.0, _flight - 0.04 * stage)
			var region := Rect2(Vector2(stage * size.x, 0), size)
			_sparks.draw_texture_rect_region(SPARK, Rect2(at - size, 2 * size), region, gate.color)
