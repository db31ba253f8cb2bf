class_name Anvil
extends Thing
## Sells one ware at the forge, to a ball that stops on it or presses the action button.
## It knows no coins: whoever stocks it says what to [method display], and hears the purchase.

const BOB := 1.5
const DULL := Color(0.75, 0.7, 0.8)
## Faster than this, in px/s, the ball is only passing.
const PASSING := 90.0

## A ball must stay this long, so that one that rolls across buys nothing.
@export_range(0.2, 2, 0.05, "suffix:s") var dwell_seconds := 0.6

var ware := ""
## Ticks for which the ball has stayed. It is -1 from a sale until the ball has left.
var dwell := 0
var price := 0
var is_affordable := false

var _time := 0.0

@onready var _ware: Sprite2D = $Look/Ware
@onready var _tag: Node2D = $Look/Tag
@onready var _price: Label = $Look/Tag/Price
@onready var _glow: Sprite2D = $Glow


func _process(delta: float) -> void:
	_time += delta
	_ware.offset.y = roundf(sin(_time * 3.0 + position.x) * BOB) if is_affordable else 0.0


func _draw() -> void:
	var tint := Palette.GOLD if is_affordable else Palette.STONE
	draw_arc(Vector2.ZERO, radius + Ball.RADIUS, 0.0, TAU, 32, Color(tint, 0.45))
	if dwell > 0:
		var turn := TAU * dwell / Ticks.of(dwell_seconds)
		draw_arc(Vector2.ZERO, radius + Ball.RADIUS, -PI / 2.0, turn - PI / 2.0, 32, tint, 3.0)


## Only the forge has any.
func place(_plot: Plot) -> bool:
	return false


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	position = Ground.centre_of(marker.at)
	plot.add(self)


## With no [param icon] it stands empty.
func display(icon: Texture2D, asked: int, can_be_bought: bool) -> void:
	price = asked
	is_affordable = can_be_bought and icon != null
	_ware.texture = icon
	_ware.modulate = Color.WHITE if is_affordable else DULL
	_tag.visible = icon != null
	_price.text = str(price)
	_price.self_modulate = Palette.GOLD if is_affordable else Palette.RED
	_glow.visible = is_affordable
	queue_redraw()


func picture() -> Texture2D:
	return _ware.texture


func act(_ticks: int) -> void:
	var before := dwell
	if not is_usable_from(world.ball.position):
		dwell = 0
	elif dwell >= 0:
		dwell = dwell + 1 if world.ball.velocity().length() < PASSING else 0
	if dwell >= Ticks.of(dwell_seconds):
		use()
	if dwell != before:
		queue_redraw()


func is_usable_from(point: Vector2) -> bool:
	return picture() != null and gap_to(point) < Ball.RADIUS


func use() -> void:
	dwell = -1
	queue_redraw()
	if is_affordable:
		tell(&"purchase")
	else:
		tell(&"locked")


func fields() -> Dictionary:
	return {
		"ware": Run.name_shape(),
		"dwell": JsonShape.whole(-1, Fields.MAX_COUNT),
	}
