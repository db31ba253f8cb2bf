class_name Urchin
extends Enemy
## Bristles on every other beat. Then only fire, or something far larger, gets past its spikes.

## The spikes spare the ball for this many ticks at each end of their beat.
const MERCY := 8
## It quivers for this many ticks before they come out.
const QUIVER := 22
## Pixels between two of a row.
const GAP := 26.0

@export_range(1, 5) var longest_row := 3


func _process(_delta: float) -> void:
	var pose := &"soft"
	var into_round := _ticks_into_round(0.0)
	if flight > 0:
		pose = &"struck"
	elif into_round >= Beat.TICKS:
		pose = &"spiked"
	elif into_round >= Beat.TICKS - QUIVER:
		pose = &"bristling"
	if sprite.animation != pose:
		sprite.play(pose)


## They patrol side by side, as many as leave room to pass.
func place(plot: Plot) -> bool:
	var patrol := plot.claim_patrol(plot.pick_spot())
	if patrol.is_empty():
		return false
	post(plot, patrol[0], patrol[1])
	var aside := patrol[0].direction_to(patrol[1]).orthogonal() * GAP
	for index in range(1, longest_row):
		var shift := aside * ceili(index / 2.0) * (1 if index % 2 else -1)
		var lane := Rect2i(Ground.tile_at(patrol[0] + shift), Vector2i.ONE)
		lane = lane.merge(Rect2i(Ground.tile_at(patrol[1] + shift), Vector2i.ONE))
		if plot.is_open(lane.grow(2)) and not Ground.tiles_in(lane.grow(1)).any(plot.is_covered):
			plot.keep_clear(lane, 1)
			post(plot, patrol[0] + shift, patrol[1] + shift)
	return true


func on_beat(beat: int) -> void:
	if beat % 2 == 1 and flight == 0 and gap_to(world.ball.position) < 2.0 * World.NEAR:
		tell(&"stir")


func has_spikes(after := 0.0) -> bool:
	var into_beat := _ticks_into_round(after) - Beat.TICKS
	# A bot, which asks ahead, had better not count on the mercy.
	var mercy := MERCY if after == 0.0 else 0
	return into_beat >= mercy and into_beat < Beat.TICKS - mercy and is_dangerous()


func answer_to(blow: Blow) -> Answer:
	if super(blow) == Answer.NOTHING:
		return Answer.NOTHING
	var is_crushing := blow.missile and blow.missile.radius > 1.5 * radius
	if has_spikes(blow.after) and not blow.is_fiery and not is_crushing:
		return Answer.REBOUNDS if blow.missile else Answer.HURTS
	return Answer.FALLS if blow.is_ram else Answer.NOTHING


func touch(blow: Blow) -> void:
	if answer_to(blow) != Answer.REBOUNDS:
		super(blow)
	elif blow.missile is Enemy and (blow.missile as Enemy).flight > 0:
		(blow.missile as Enemy).burst()


func _ticks_into_round(after: float) -> int:
	return (world.tick + Ticks.of(after)) % (2 * Beat.TICKS)
