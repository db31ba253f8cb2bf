class_name Boulder
extends Enemy
## A great stone ball that bounds over pits and flattens enemies, until a wall breaks it.
##
## At rest it is harmless. Rolling, it crushes a slow ball, and a ram sends it back.

## A ram that sends it this nearly toward a boss, as a cosine, sends it straight there.
const AT_A_BOSS := 0.25
## Met head-on, a ball this fast, in px/s, counts as a ram.
const HEAD_ON := 100.0
const HOP := 5.0
const RECOIL := 70.0
const AIM_TINT := Color(0.9, 0.22, 0.3, 0.55)


func _process(_delta: float) -> void:
	var is_moving := velocity != Vector2.ZERO and world.tick >= awake_at
	sprite.speed_scale = velocity.length() / 160.0 if is_moving else 0.0
	sprite.flip_h = velocity.x > 0.0
	sprite.position.y = -roundf(HOP * absf(sin(world.tick * 0.08))) if is_moving else 0.0
	sprite.modulate = FIERY_TINT if is_fiery else STRUCK_TINT if flight > 0 else Color.WHITE
	if world.tick < awake_at + Beat.TICKS:
		queue_redraw()


## While it is held, it shows which way it will go.
func _draw() -> void:
	if world.tick < awake_at:
		var heading := velocity.normalized()
		var from := heading * (radius + world.tick % 24 * 0.66)
		draw_dashed_line(from, from + heading * 240.0, AIM_TINT, 4.0, 8.0)


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	var at := Vector2(spot) * Ground.TILE
	var has_room := plot.is_open(Plot.around(spot).grow(2))
	return has_room and plot.claim(Plot.around(spot), 1) and post(plot, at, at)


func act(_ticks: int) -> void:
	if velocity == Vector2.ZERO or world.tick < awake_at:
		return
	var has_crashed := slide()
	strike_around(radius)
	if not is_gone and (has_crashed or flight == 1):
		burst()
	flight = maxi(0, flight - 1)


func is_hurrying() -> bool:
	return velocity != Vector2.ZERO


func aim_range() -> float:
	return tuning.flying_speed * tuning.flying_seconds if world.boss else super()


func is_dangerous() -> bool:
	return is_hurrying() and super()


## Once it moves, only the ball can turn it. Its own victims would otherwise.
func answer_to(blow: Blow) -> Answer:
	var is_held := world.tick + Ticks.of(blow.after) < awake_at
	if is_held or flight > 0 or blow.is_airborne or (blow.missile and is_hurrying()):
		return Answer.NOTHING
	if blow.is_ram or (blow.speed > HEAD_ON and blow.heading.dot(velocity) < 0.0):
		return Answer.FALLS
	return Answer.HURTS if is_hurrying() else Answer.NOTHING


func touch(blow: Blow) -> void:
	if answer_to(blow) != Answer.FALLS:
		super(blow)
		return
	var heading := (blow.heading * 1.5 + blow.from.direction_to(position)).normalized()
	is_fiery = blow.is_fiery
	if world.boss and heading.dot(position.direction_to(world.boss.position)) > AT_A_BOSS:
		heading = position.direction_to(world.boss.position)
	else:
		heading = _helped(heading)
	# A blast or a shot from afar gives no recoil.
	if blow.missile == null and is_hurrying() and gap_to(world.ball.position) < Ball.RADIUS:
		world.ball.knock(-heading * RECOIL)
	velocity = heading * tuning.flying_speed
	flight = Ticks.of(tuning.flying_seconds)
	due = world.tick + 1
	tell(&"strike")


## Stone doesn't burn, but a boss's fall takes it along.
func scorch(is_earned: bool) -> void:
	if is_earned and is_hurrying():
		burst()


func stand_down() -> void:
	if is_hurrying():
		burst()


func place_after(seconds: float, _ball_at: Vector2) -> Vector2:
	var held := Ticks.to_seconds(maxi(0, awake_at - world.tick))
	return position + velocity * maxf(0.0, seconds - held)
