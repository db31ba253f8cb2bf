class_name Modifier
extends Resource
## Changes the rules of a run: a relic, a knight, a rank or a twist.
##
## Each is [code]NAME/NAME.tres[/code] in its catalogue's folder. It knows events and the contract's
## shared properties, and no kind of thing. Its whole state is [member charge] and
## [member ready_at], which [Build] saves.

## Its name and one line about it, in English.
@export var title := ""
@export var about := ""
@export var icon: Texture2D
## The colour of its effects.
@export var color := Color.WHITE
@export var sound: AudioStream

@export_group("Rule")
## Multiplies tuning. A key is [code]ball[/code], [code]flame[/code], [code]rules[/code] or
## [code]plan[/code], a slash and a property. The last two are not for relics.
@export var factors: Dictionary[String, float] = {}
## The relics that a run with it starts with.
@export var brings := PackedStringArray()
## 0 sets no limit. Whatever gives time, coins or shields needs one, or it could be farmed.
@export_range(0, 100) var most_per_floor := 0
## It does nothing for this long after it has acted.
@export_range(0, 30, 0.1, "suffix:s") var rest_seconds := 0.0
## A relic is not offered below this floor, where it would have nothing to act on.
@export_range(1, 20) var first_floor := 1

var name := "":
	set(value):
		name = value
		_stat = ModifierEvent.STAT % name
var play: Play
## A counter that each modifier uses in its own way. It lasts from floor to floor.
var charge := 0
## The world's tick at which its rest is over.
var ready_at := 0

## The statistic that counts its acts.
var _stat := ""


static func names_in(folder: String) -> Array[String]:
	var found: Array[String] = []
	for entry in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			found.append(entry.trim_suffix("/"))
	found.sort()
	return found


## [param entry] must be one of [method names_in], so that no save can choose what is loaded.
static func read(folder: String, entry: String) -> Modifier:
	var modifier: Modifier = load("%s%s/%s.tres" % [folder, entry, entry])
	modifier.name = entry
	return modifier


## Called on a new floor, and not on one that is restored.
func begin_floor() -> void:
	pass


## Called on every tick of play, before the ball moves.
func step(_steering: Vector2) -> void:
	pass


## Called for each event, once the things have had their turn, while it [method is_ready].
func hear(_event: PlayEvent) -> void:
	pass


## The ball has hit a wall with a strength from 0 to 1. Called while it [method is_ready].
func bump(_normal: Vector2, _strength: float) -> void:
	pass


## The ball is back in play after a lost life.
func revive() -> void:
	pass


## Draws whatever it always shows, in the floor's coordinates.
func draw(_canvas: CanvasItem) -> void:
	pass


## Whether it saves the ball from the world's harm, which would now cost a life.
func spares() -> bool:
	return false


func is_ready() -> bool:
	return (
		play.world.tick >= ready_at and (most_per_floor <= 0 or times_on_floor() < most_per_floor)
	)


## How near it is to acting, from 0 to 1, for the HUD.
func readiness() -> float:
	if play.world.tick < ready_at:
		return maxf(0.0, 1.0 - Ticks.to_seconds(ready_at - play.world.tick) / rest_seconds)
	return float(is_ready())


func times_on_floor() -> int:
	return play.run.stats.on_floor.get(_stat, 0)


## Shows, sounds and counts that it has acted at this place, and begins its rest. A ring shows
## [param reach], and a streak leads [param toward] a point.
func act(at: Vector2, reach := 0.0, toward := Vector2.ZERO) -> void:
	ready_at = play.world.tick + Ticks.of(rest_seconds)
	play.run.stats.add(_stat)
	play.world.happened.emit(ModifierEvent.of(self, at, reach, toward))


## Gives the ball at least this much flame. Unlike catching fire, it pays nothing.
## False if the ball is wet, or has as much already.
func light_ball(seconds: float) -> bool:
	if play.ball.surface.is_wet or play.ball.flame >= Ticks.of(seconds):
		return false
	play.ball.flame = Ticks.of(seconds)
	return true


## False if there is no clock, or it has run out: no relic turns the lava back.
func give_time(ticks: int) -> bool:
	if not play.run.has_clock() or play.run.clock.left == 0:
		return false
	play.run.clock.left += ticks
	return true


## Lengthens a flame that is burning, up to a whole one. False if that added nothing.
func feed(seconds: float) -> bool:
	var ball := play.ball
	var fed := mini(ball.flame + Ticks.of(seconds), Ticks.of(ball.flame_tuning.seconds))
	if ball.flame == 0 or fed <= ball.flame:
		return false
	ball.flame = fed
	return true


## Acts, and throws the enemies around the point.
func explode(at: Vector2, reach: float) -> void:
	act(at, reach)
	play.world.tell(&"blast", at)
	play.world.blast(at, reach, true)


## The enemies in sight of the point that a ram from there would send flying, nearest first.
func prey_near(at: Vector2, reach: float, is_fiery: bool) -> Array[Enemy]:
	var prey: Array[Enemy] = []
	for thing in play.world.targets_near(at, reach):
		if thing is not Enemy:
			continue
		var place := thing.get_position()
		var blow := Blow.made(at, at.direction_to(place), is_fiery)
		if thing.answer_to(blow) == Thing.Answer.FALLS and play.world.ground.is_clear(at, place):
			prey.append(thing)
	prey.sort_custom(func(a: Enemy, b: Enemy) -> bool: return a.gap_to(at) < b.gap_to(at))
	return prey


## The enemy that a ram or a cannon has just sent flying, or null.
func missile_of(event: PlayEvent) -> Enemy:
	if event.name == &"ram" or event.name == &"cannon":
		for thing in play.world.targets_near(event.at, 0.0):
			if thing is Enemy and thing.flight > 0 and thing.kind == event.subject:
				return thing
	return null
