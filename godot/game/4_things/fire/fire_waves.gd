class_name FireWaves
extends RefCounted
## The fire's rules: one beat of warning, flame and clear, shared by every cell. It draws nothing.

signal warned
signal ignited
## The ball rolled into a warning and out again.
signal dodged(at: Vector2)

enum Phase { WARNING, FLAME, CLEAR }

const NOWHERE := Vector2i.ZERO
## A floor pays for this many dodges, each cell once, so that lingering earns nothing.
const PAID_DODGES := 12

## The share of cells in a wave, in thousandths.
var share := 0
var warning_ticks := 1
var flame_ticks := 1
var clear_ticks := 1
## Ticks since this wave's warning began.
var beat := 0
## The cells of this wave. Through the clear phase they are the last wave's.
var wave: Array[Vector2i] = []
## The warning cell that the ball is in.
var crossing := NOWHERE
var paid: Array[Vector2i] = []
var phase := Phase.CLEAR

var _cells: FireCells
var _random := RandomNumberGenerator.new()
var _cell_of_tile: Dictionary[Vector2i, Vector2i] = {}


static func shape() -> Dictionary:
	return _plain_shape().merged({"random": JsonShape.int_text()})


static func first_state(plan: FloorPlan, random_seed: int) -> Dictionary:
	var random := RandomNumberGenerator.new()
	random.seed = random_seed
	var until_warning := minf(plan.fire.lead_in, plan.fire_clear)
	return {
		"share": roundi(plan.fire_share * 1000.0),
		"warning_ticks": Ticks.of(plan.fire.warning),
		"flame_ticks": Ticks.of(plan.fire.flame),
		"clear_ticks": Ticks.of(plan.fire_clear),
		"beat": Ticks.of(plan.fire.warning + plan.fire.flame + plan.fire_clear - until_warning),
		"wave": [],
		"crossing": Fields.plain(NOWHERE),
		"paid": [],
		"random": str(random.state),
	}


static func _plain_shape() -> Dictionary:
	var ticks := JsonShape.whole(1, Ticks.of(10.0))
	return {
		"share": JsonShape.whole(0, 1000),
		"warning_ticks": ticks,
		"flame_ticks": ticks,
		"clear_ticks": ticks,
		"beat": JsonShape.whole(0, Ticks.of(30.0)),
		"wave": JsonShape.list(Fields.tile(), 0, 4000),
		"crossing": Fields.tile(),
		"paid": JsonShape.list(Fields.tile(), 0, PAID_DODGES),
	}


func populate(ground: Ground, data: Dictionary) -> void:
	Fields.restore(self, _plain_shape(), data)
	_random.state = int(data.random)
	_cells = FireCells.new(ground)
	_index_wave()
	phase = _phase_now()


## True if the ball is in flames.
func step(ball_at: Vector2) -> bool:
	beat += 1
	if beat >= cycle_ticks():
		_begin_wave(ball_at)
	elif beat == warning_ticks or beat == warning_ticks + flame_ticks:
		phase = _phase_now()
		crossing = NOWHERE
		if phase == Phase.FLAME and not wave.is_empty():
			ignited.emit()
	if phase == Phase.CLEAR:
		return false
	var cell := cell_at(ball_at)
	if phase == Phase.WARNING and cell != crossing:
		_pay_for_crossing()
		crossing = cell
	return phase == Phase.FLAME and cell != NOWHERE


func burns(point: Vector2) -> bool:
	return phase == Phase.FLAME and cell_at(point) != NOWHERE


## The cell of this wave that covers the point, or [constant NOWHERE].
func cell_at(point: Vector2) -> Vector2i:
	return _cell_of_tile.get(Vector2i(point / Ground.TILE), NOWHERE)


func cycle_ticks() -> int:
	return warning_ticks + flame_ticks + clear_ticks


## How far through the warning or the flame the beat is, from 0 to 1.
func progress() -> float:
	if phase == Phase.WARNING:
		return float(beat) / warning_ticks
	return minf(float(beat - warning_ticks) / flame_ticks, 1.0)


func save() -> Dictionary:
	return Fields.save(self, _plain_shape()).merged({"random": str(_random.state)})


func _phase_now() -> Phase:
	if beat < warning_ticks:
		return Phase.WARNING
	return Phase.FLAME if beat < warning_ticks + flame_ticks else Phase.CLEAR


func _begin_wave(ball_at: Vector2) -> void:
	beat = 0
	phase = Phase.WARNING
	if share > 0:
		wave = _cells.choose(share / 1000.0, ball_at, wave, _random)
		_index_wave()
	if not wave.is_empty():
		warned.emit()


func _index_wave() -> void:
	_cell_of_tile.clear()
	for cell in wave:
		for offset in Ground.SPOT_TILES:
			_cell_of_tile[cell + offset] = cell


func _pay_for_crossing() -> void:
	if crossing != NOWHERE and paid.size() < PAID_DODGES and crossing not in paid:
		paid.append(crossing)
		dodged.emit(Vector2(crossing) * Ground.TILE)
