class_name Puffball
extends Enemy
## A bomb on legs. A hit bowls it along, and two beats later it bursts in a cross of fire.
## A wet one makes no fire, but still throws what is near.

@export_range(0, 100, 1, "suffix:px") var blast_radius := 52.0

## The tick at which it bursts, or 0 until it is hit.
var bursts_at := 0


func begin() -> void:
	super()
	if bursts_at > 0 and flight == 0:
		_show_swelling()


func act(ticks: int) -> void:
	if bursts_at == 0 or flight > 0:
		super(ticks)


func on_beat(_beat: int) -> void:
	if bursts_at > 0 and world.tick >= bursts_at:
		tell(&"pop")
		world.blast(position, blast_radius, not surface().is_wet, self)
		if not is_gone:
			world.remove(self)


func answer_to(blow: Blow) -> Answer:
	return Answer.NOTHING if bursts_at > 0 else super(blow)


func touch(blow: Blow) -> void:
	super(blow)
	if flight > 0:
		sprite.animation = &"struck"
		_light_fuse()


## Fire only lights its fuse, or stops its flight.
func scorch(is_earned: bool) -> void:
	if bursts_at == 0:
		if is_earned:
			_pay()
		_light_fuse()
		burst()
	elif flight > 0:
		burst()


## It comes to rest, and the ground around it warns.
func burst() -> void:
	flight = 0
	_show_swelling()
	tell(&"swell")
	if surface().is_wet:
		return
	var spot := Vector2i((position / Ground.TILE).round())
	for middle: Vector2i in [spot] + Ground.SPOT_TILES.map(_spot_of):
		if world.ground.is_spot(middle):
			for offset in FireField.CROSS:
				if world.ground.is_clear(position, Vector2(middle + offset) * Ground.TILE):
					world.kindle(middle + offset, bursts_at, true)
			return


func hint_places() -> Array[Vector2]:
	return super() if bursts_at == 0 else ([] as Array[Vector2])


func fields() -> Dictionary:
	return super().merged({"bursts_at": Fields.count()})


func _spot_of(offset: Vector2i) -> Vector2i:
	return Ground.tile_at(position) - offset


func _light_fuse() -> void:
	if bursts_at == 0:
		bursts_at = Beat.next(world.tick) + Beat.WARNING * Beat.TICKS


func _show_swelling() -> void:
	sprite.rotation = -get_canvas_transform().get_rotation()
	sprite.modulate = Color.WHITE
	sprite.z_index += 3
	sprite.play(&"swell")
