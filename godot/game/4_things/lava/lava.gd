class_name Lava
extends Thing
## Spreads along the floor, and through every gate, while the clock is at zero. Then it ebbs.

## Stands for the number of steps to a tile that it never reaches, such as a wall.
const NEVER := 60000.0
## The ball may be this many tiles inside the front, as it may graze a flame.
const MERCY := 1.0
const EBB_RATE := 5.0
## It speeds up with the enemies' pace, but just behind the ball never past this, in tiles a second.
const FASTEST_AT_HEELS := 9.0
const SCORCH_EVERY := 12

## Its speed at the ball's heels, and while it is further behind. The ball does 13.5.
@export_range(1, 13, 0.1, "suffix:tiles/s") var speed := 5.5
@export_range(1, 13, 0.1, "suffix:tiles/s") var far_speed := 13.0
@export_range(0, 40, 1, "suffix:tiles") var heels := 7
## When it chases a thief it keeps up, so that it is always in sight.
@export_range(1, 40, 0.1, "suffix:tiles/s") var chase_speed := 22.0
@export_range(0, 40, 1, "suffix:tiles") var chase_heels := 12
## It rumbles for this long before it comes.
@export_range(0, 5, 0.1, "suffix:s") var warning := 1.2

## Ticks for which it has been rising.
var age := 0
## How far it has come, in thousandths of a tile.
var spread := 0
## The tile that it comes from. Zero stands for the start.
var source := Vector2i.ZERO

## Steps from the source, for each tile. It is empty until the lava first comes.
var _steps := PackedFloat32Array()
## The tiles at each number of steps, by their place in reading order.
var _rings: Array[PackedInt32Array] = []
var _shown_front := 0.0

@onready var _sheet: Sprite2D = $Sheet


func _process(delta: float) -> void:
	_shown_front = front() if age > 0 else lerpf(_shown_front, -8.0, minf(1.0, EBB_RATE * delta))
	_sheet.visible = not _steps.is_empty() and _shown_front > -7.0
	if _sheet.visible:
		(_sheet.material as ShaderMaterial).set_shader_parameter(&"front", _shown_front)


func place(plot: Plot) -> bool:
	return plot.add(self)


func begin() -> void:
	_shown_front = -8.0
	if age > 0:
		_chart()


func act(_ticks: int) -> void:
	age = age + 1 if world.is_time_up else 0
	if age == 0:
		spread = 0
		return
	if age == 1:
		if source != world.lava_source:
			source = world.lava_source
			_steps.clear()
		_chart()
		tell(&"lava_rise")
	if age > Ticks.of(warning):
		var ring := floori(front())
		spread += roundi(_speed_now() * Ticks.STEP * 1000.0)
		if floori(front()) > ring and ring < _rings.size():
			_heat(_rings[ring])
	if covers(world.ball.position):
		world.hurt(kind, world.ball.position, true)
	if age % SCORCH_EVERY == 0:
		for thing: Thing in world.things.duplicate():
			if thing.is_target and covers(thing.position):
				thing.scorch(false)


func is_hurrying() -> bool:
	return true


func stand_down() -> void:
	age = 0
	spread = 0


## How many steps from its source it has come.
func front() -> float:
	return spread / 1000.0 - maxf(0.0, warning - Ticks.to_seconds(age)) * speed


func covers(point: Vector2) -> bool:
	return age > 0 and _steps_to(point) < front() - MERCY


func fields() -> Dictionary:
	return {"age": Fields.count(), "spread": Fields.count(), "source": Fields.tile()}


func fault(ground: Ground) -> String:
	var is_inside := source == Vector2i.ZERO or ground.bounds.grow(-1).has_point(source)
	return super(ground) if is_inside else "comes from outside the level"


func _heat(ring: PackedInt32Array) -> void:
	var width := world.ground.bounds.size.x
	for index in ring:
		world.heat(
			Ground.centre_of(Vector2i(index % width, floori(float(index) / width))), 0.0, false
		)


func _speed_now() -> float:
	var close := maxf(speed, minf(speed * world.pace / 100.0, FASTEST_AT_HEELS))
	var lead := _steps_to(world.ball.position) - front()
	if source and source != world.ground.level.start:
		return chase_speed if lead > chase_heels else close
	return far_speed * world.pace / 100.0 if lead > heels else close


func _steps_to(point: Vector2) -> float:
	var tile := Ground.tile_at(point)
	var bounds := world.ground.bounds
	return _steps[tile.y * bounds.size.x + tile.x] if bounds.has_point(tile) else NEVER


## Works out the steps from its source to every tile, unless that is known.
func _chart() -> void:
	if not _steps.is_empty():
		return
	var ground := world.ground
	var size := ground.bounds.size
	_steps.resize(size.x * size.y)
	_steps.fill(NEVER)
	var first := source if source else ground.level.start
	var ring := PackedInt32Array([first.y * size.x + first.x])
	_rings.clear()
	_steps[ring[0]] = 0.0
	var unreached := ground.floor_map()
	unreached[ring[0]] = Ground.SOLID
	# It fills an obstacle, such as a cracked wall, but goes no further that way. Otherwise it
	# could take a shortcut that the ball cannot.
	var obstacles: Dictionary[int, bool] = {}
	for marker in ground.level.markers:
		if marker.solid:
			obstacles[marker.at.y * size.x + marker.at.x] = true
	while ring:
		_rings.append(ring)
		ring = _next_ring(ring, unreached, obstacles)
	var map := Image.create_from_data(
		size.x, size.y, false, Image.FORMAT_RF, _steps.to_byte_array()
	)
	_sheet.texture = ImageTexture.create_from_image(map)
	_sheet.position = -position


## The tiles one step beyond these, which it enters in [member _steps].
func _next_ring(
	ring: PackedInt32Array, unreached: PackedByteArray, obstacles: Dictionary[int, bool]
) -> PackedInt32Array:
	var beyond := PackedInt32Array()
	var width := world.ground.bounds.size.x
	var sides := PackedInt32Array([-1, 1, -width, width])
	var steps := float(_rings.size())
	for tile in ring:
		for side in sides:
			var next := tile + side
			if unreached[next] == Ground.FLOOR and (not obstacles.has(tile) or obstacles.has(next)):
				unreached[next] = Ground.SOLID
				_steps[next] = steps
				beyond.append(next)
	return beyond
