class_name Build
extends Node
## The modifiers of the run in play: its knight, ranks, twist and relics.
##
## They hear an event only once the things have had their turn, so none acts on a thing that is in
## the middle of its own move, and nothing is pending when the game is saved.

signal relic_gained

@export var play: Play

var modifiers: Array[Modifier] = []

var _unheard: Array[PlayEvent] = []
## Held, so that an offer loads nothing.
var _catalogue: Array[Modifier] = []


## The [JsonShape] of what [method save] gives.
static func shape() -> Callable:
	var state := {"name": Run.name_shape(), "charge": Fields.count(), "ready_at": Fields.count()}
	return JsonShape.list(state, 0, 1000)


func _ready() -> void:
	play.happened.connect(_on_happened)
	_catalogue.assign(Relics.names().map(Relics.of))


## Takes on what the run has, and tunes its rules.
func assemble() -> void:
	var run := play.run
	modifiers.clear()
	_unheard.clear()
	_add(Knights.of(run.knight))
	for rank in run.rank:
		_add(Ranks.of(rank + 1))
	if run.twist:
		_add(Twists.of(run.twist))
	for relic in run.relics:
		_add(Relics.of(relic))
	run.rules = tuned(run.rules, "rules")
	play.ball.look.wear(Knights.of(run.knight).armour)


## Gives a new run its lives, and the relics that its knight and twist bring.
func outfit() -> void:
	play.run.lives = play.run.rules.lives
	for modifier: Modifier in modifiers.duplicate():
		for relic in modifier.brings:
			gain(relic)


func gain(relic: String) -> void:
	if relic not in play.run.relics:
		play.run.relics.append(relic)
		_add(Relics.of(relic))
		relic_gained.emit()


## The modifier of this name, or null.
func find(wanted: String) -> Modifier:
	for modifier in modifiers:
		if modifier.name == wanted:
			return modifier
	return null


## The tuning with the factors of this group: a copy, or itself if there are none.
func tuned(tuning: Resource, group: String) -> Resource:
	var copy := tuning.duplicate()
	return copy if multiply(copy, group) else tuning


## Applies the factors of this group to the object. False if there are none.
func multiply(target: Object, group: String) -> bool:
	var has_any := false
	for modifier in modifiers:
		for key in modifier.factors:
			if key.get_slice("/", 0) == group:
				var value: Variant = target.get(key.get_slice("/", 1))
				var product: float = value * modifier.factors[key]
				target.set(key.get_slice("/", 1), roundf(product) if value is int else product)
				has_any = true
	return has_any


func begin_floor() -> void:
	_unheard.clear()
	end_rests()
	for modifier in modifiers:
		modifier.begin_floor()


## A rest is timed by the world's tick, which starts again on each floor and at the forge.
func end_rests() -> void:
	for modifier in modifiers:
		modifier.ready_at = 0


func step(steering: Vector2) -> void:
	deliver_events()
	for modifier in _acting():
		modifier.step(steering)


## Lets the modifiers hear all that has happened, and all that they then bring about.
func deliver_events() -> void:
	while _unheard:
		var event: PlayEvent = _unheard.pop_front()
		for modifier in _acting():
			if modifier.is_ready():
				modifier.hear(event)


func revive() -> void:
	for modifier in _acting():
		modifier.revive()
	deliver_events()


func spares() -> bool:
	return _acting().any(func(modifier: Modifier) -> bool: return modifier.spares())


func bump(normal: Vector2, strength: float) -> void:
	for modifier in _acting():
		if modifier.is_ready():
			modifier.bump(normal, strength)


func save() -> Array:
	var states := []
	for each in modifiers:
		states.append({"name": each.name, "charge": each.charge, "ready_at": each.ready_at})
	return Fields.plain(states)


func restore(states: Array) -> void:
	for state: Dictionary in states:
		var modifier := find(state.name)
		if modifier:
			modifier.charge = state.charge
			modifier.ready_at = state.ready_at


func _add(entry: Modifier) -> void:
	var modifier: Modifier = entry.duplicate()
	modifier.name = entry.name
	modifier.play = play
	modifiers.append(modifier)


## At the forge, and once the exit is reached, they rest.
func _acting() -> Array[Modifier]:
	var is_on_floor := play.phase == Play.Phase.ROLLING and not play.run.is_at_forge
	return modifiers if is_on_floor else ([] as Array[Modifier])


func _on_happened(event: PlayEvent) -> void:
	if _acting():
		_unheard.append(event)
