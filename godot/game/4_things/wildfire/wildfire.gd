class_name Wildfire
extends Thing
## Arcade's fire: waves of random cells all over the floor, which share one warning and flame.

@export var tuning: FireTuning

## The share of cells in a wave, in thousandths.
var share := 0
var warning_ticks := 1
var flame_ticks := 1
var clear_ticks := 1
## Ticks, not beats, since this wave's warning began. Saves hold it under this name.
var beat := 0
## The cells of this wave. Through the clear phase they are the last wave's.
var wave: Array[Vector2i] = []
## The state of its random numbers, as text, since JSON would round it.
var random := "0"

var _cells: FireCells


func place(plot: Plot) -> bool:
	var clear := tuning.clear_at(plot.height)
	var numbers := RandomNumberGenerator.new()
	numbers.seed = plot.random.randi()
	random = str(numbers.state)
	share = roundi(tuning.share_at(plot.height) * plot.hazards * 1000.0)
	warning_ticks = Ticks.of(tuning.warning)
	flame_ticks = Ticks.of(tuning.flame)
	clear_ticks = Ticks.of(clear)
	beat = cycle_ticks() - Ticks.of(minf(tuning.lead_in, clear))
	return plot.add(self)


func begin() -> void:
	_cells = FireCells.new(world.ground)
	world.phrase_ticks = cycle_ticks()
	world.phrase_start = world.tick - beat


func act(_ticks: int) -> void:
	# By the world's tick, which goes on through a hit-stop.
	beat = world.tick - world.phrase_start
	if beat < cycle_ticks():
		return
	beat = 0
	world.phrase_start = world.tick
	if share > 0:
		_kindle_wave()


func is_hurrying() -> bool:
	return true


func hint_places() -> Array[Vector2]:
	return world.fire.centres()


func cycle_ticks() -> int:
	return warning_ticks + flame_ticks + clear_ticks


func fields() -> Dictionary:
	var ticks := JsonShape.whole(1, Fields.MAX_COUNT)
	return {
		"share": Fields.count(),
		"warning_ticks": ticks,
		"flame_ticks": ticks,
		"clear_ticks": ticks,
		"beat": Fields.count(),
		"wave": JsonShape.list(Fields.tile()),
		"random": JsonShape.int_text(),
	}


func save() -> Dictionary:
	if world:
		beat = world.tick - world.phrase_start
	return super()


func _kindle_wave() -> void:
	var numbers := RandomNumberGenerator.new()
	numbers.state = int(random)
	wave = _cells.choose(share / 1000.0, world.ball.position, wave, numbers)
	random = str(numbers.state)
	for cell in wave:
		world.fire.kindle(cell, world.tick, warning_ticks, flame_ticks)
	if not wave.is_empty():
		tell(&"wave_warning")
