class_name FollowCamera
extends Camera2D
## Shows the whole level, then follows the ball and looks ahead of it, on a screen of any shape.
##
## It is tied to where the ball is drawn and smooths only the distance from there, so the ball never
## jitters against the view. Its scale follows the window's pixels, not the menus' scale.
##
## On an upright screen it turns a wide level a quarter, so that the way to the right leads up.

## While it follows, it takes the least whole scale that shows no more than this many pixels of art
## along the window's short and long sides.
const WIDEST_VIEW := Vector2(420, 720)
## But it shows at least this many along the short side, so that hazards are seen in time.
const NARROWEST_VIEW := 190.0
const NARROWEST_ARENA_VIEW := 340.0
## A whole level is shown at a whole scale if that fills this share of the room for it.
const LEAST_FILL := 0.75
## A level is mostly in view if showing all of it takes no less than this share of the near scale.
const MOSTLY := 0.62
## The view turns if the level is this much wider than high, and the screen this much higher.
const WIDE_LEVEL := 1.5
const UPRIGHT_SCREEN := 1.2
## Nodes of this group turn with the view, so that faces, flames and numbers stay the right way up.
const UPRIGHT := &"upright"

@export var ball: Ball
## It looks as far ahead as the ball rolls in this time.
@export_range(0, 1, 0.01, "suffix:s") var look_ahead := 0.3
@export_range(0.5, 10, 0.1, "suffix:/s") var look_ahead_rate := 2.2
## From the whole level to the ball.
@export_range(0.1, 2, 0.05, "suffix:s") var dive_seconds := 0.55
## How fast it gets back to the ball after a respawn.
@export_range(1, 30, 0.5, "suffix:/s") var catch_up_rate := 14.0
@export_range(0, 16, 0.5, "suffix:px") var max_shake := 6.0
@export_range(0.5, 10, 0.1, "suffix:/s") var shake_decay := 2.8
## A small level is enlarged up to this many times the scale of a large one.
@export_range(1, 4, 1) var max_enlargement := 3
## The margins keep the level's floor clear of the HUD. Its outer wall may reach into them.
@export_range(0, 100, 1, "suffix:px") var top_margin := 44.0
@export_range(0, 100, 1, "suffix:px") var bottom_margin := 32.0
@export_range(0, 100, 1, "suffix:px") var side_margin := 12.0
## In a level too large for the screen, the view may go this much further past its edges. That
## keeps the ball clear of a notch and the player's thumbs.
@export var overscan := Vector2(28, 8)

## An arena is seen from farther off, and stays whole if it is mostly in view.
var is_arena := false

var _area := Rect2()
## 0 shows the whole level and 1 follows the ball.
var _closeness := 0.0
var _following := false
var _lead := Vector2.ZERO
var _lag := Vector2.ZERO
var _trauma := 0.0
var _time := 0.0
## Pixels of the screen to one of the view.
var _screen_scale := 1.0
## The zooms for following the ball and for showing the whole level, as of this frame.
var _near_zoom := 1.0
var _overview_zoom := 1.0


func _ready() -> void:
	ignore_rotation = false


func _process(delta: float) -> void:
	if ball.can_process():
		_time += delta
		_closeness = move_toward(_closeness, float(_following), delta / dive_seconds)
		_lead = _lead.lerp(ball.velocity() * look_ahead, 1.0 - exp(-look_ahead_rate * delta))
		_lag *= exp(-catch_up_rate * delta)
		_trauma = maxf(0.0, _trauma - shake_decay * delta)
	_aim()


## Jumps to a level of this area: to all of it, or to the ball.
func frame(area: Rect2, whole: bool) -> void:
	_area = area.grow(-Ground.TILE)
	_following = not whole
	_closeness = float(_following)
	_lead = Vector2.ZERO
	_lag = Vector2.ZERO
	_trauma = 0.0
	_aim()


func follow() -> void:
	_following = true


## Glides to a ball that has just been moved.
func catch_up() -> void:
	_lead = Vector2.ZERO
	_lag = position - _near_ball()


## [param strength] is from 0 to 1.
func shake(strength: float) -> void:
	_trauma = maxf(_trauma, strength)


func is_turned() -> bool:
	return rotation != 0.0


func fits() -> bool:
	return _overview_zoom >= _near_zoom or (is_arena and shows_most())


## Whether so little of the level is out of view that a map would hide more than it showed.
func shows_most() -> bool:
	return _overview_zoom >= MOSTLY * _near_zoom


func _aim() -> void:
	_turn()
	_screen_scale = maxf(1.0, roundf(get_viewport().get_final_transform().get_scale().x))
	_near_zoom = _find_near_zoom()
	_overview_zoom = _find_overview_zoom()
	var blend := 0.0 if fits() else smoothstep(0.0, 1.0, _closeness)
	zoom = Vector2.ONE / lerpf(1.0 / _overview_zoom, 1.0 / _near_zoom, blend)
	var centre := _centred(_overview_zoom).lerp(_near_ball() + _lag, blend)
	var corner := _view() / 2.0 / zoom
	var screen_pixel := Vector2.ONE / (zoom * _screen_scale)
	position = (centre - corner).snapped(screen_pixel) + corner
	var tremor := Vector2(sin(_time * 71.0), sin(_time * 89.0 + 1.0)) * max_shake * _trauma
	offset = tremor.snapped(screen_pixel)
	force_update_scroll()


func _turn() -> void:
	var screen := get_viewport_rect().size
	var turns := _area.size.x > WIDE_LEVEL * _area.size.y and screen.y > UPRIGHT_SCREEN * screen.x
	if turns != is_turned():
		rotation = PI / 2.0 if turns else 0.0
		if turns:
			get_tree().node_added.connect(_stand_up)
		else:
			get_tree().node_added.disconnect(_stand_up)
		for node in get_tree().get_nodes_in_group(UPRIGHT):
			_stand_up(node)


func _stand_up(node: Node) -> void:
	if node.is_in_group(UPRIGHT) and get_parent().is_ancestor_of(node):
		(node as Node2D).rotation = rotation
		node.reset_physics_interpolation()


## The screen's size along the level's axes.
func _view() -> Vector2:
	var screen := get_viewport_rect().size
	return Vector2(screen.y, screen.x) if is_turned() else screen


## The margins beyond the level's left and top.
func _margins_before() -> Vector2:
	return Vector2(bottom_margin, side_margin) if is_turned() else Vector2(side_margin, top_margin)


## The margins beyond the level's right and bottom.
func _margins_after() -> Vector2:
	return Vector2(top_margin, side_margin) if is_turned() else Vector2(side_margin, bottom_margin)


func _room() -> Vector2:
	return _view() - _margins_before() - _margins_after()


func _centred(at_zoom: float) -> Vector2:
	return _area.get_center() + (_margins_after() - _margins_before()) / 2.0 / at_zoom


## Along an axis on which the level and its overscan fit, the view stays still.
func _near_ball() -> Vector2:
	var half_view := _view() / 2.0 / _near_zoom
	var before := overscan + _margins_before() / _near_zoom
	var after := overscan + _margins_after() / _near_zoom
	var limits := Rect2(_area.position - before, before + _area.size + after)
	var point := ball.drawn_position() + _lead
	for axis: int in [Vector2.AXIS_X, Vector2.AXIS_Y]:
		var half := minf(half_view[axis], limits.size[axis] / 2.0)
		point[axis] = clampf(point[axis], limits.position[axis] + half, limits.end[axis] - half)
	return point


func _find_near_zoom() -> float:
	var window := get_viewport_rect().size * _screen_scale
	var short := minf(window.x, window.y)
	var wanted := maxf(short / WIDEST_VIEW.x, maxf(window.x, window.y) / WIDEST_VIEW.y)
	var narrowest := NARROWEST_ARENA_VIEW if is_arena else NARROWEST_VIEW
	return maxf(1.0, minf(ceilf(wanted), floorf(short / narrowest))) / _screen_scale


## The largest zoom that shows all of the level with whole pixels or, failing that, whole tiles.
func _find_overview_zoom() -> float:
	var ratio := _room().maxf(1.0) / _area.size.maxf(1.0)
	var pixels := minf(minf(ratio.x, ratio.y), max_enlargement * _near_zoom) * _screen_scale
	if floorf(pixels) >= LEAST_FILL * pixels:
		return floorf(pixels) / _screen_scale
	if pixels * Ground.TILE >= 1.0:
		return floorf(pixels * Ground.TILE) / Ground.TILE / _screen_scale
	return pixels / _screen_scale
