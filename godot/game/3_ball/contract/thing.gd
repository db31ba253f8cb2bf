class_name Thing
extends Node2D
## The contract of all that is on a floor: how it is placed, ticked, struck and saved, and what it
## tells a bot. Every method has a default, so a thing overrides only what it needs.
##
## A thing is the scene [code]KIND/KIND.tscn[/code] in the things' folder. It knows the [World] and
## no other thing, and keeps no score: it tells what happened, and others listen.

## What comes of a [Blow]. Bots ask before they try, and [method touch] must keep to the answer.
## [code]REBOUNDS[/code] is a failed attack. [code]BOUNCES[/code] and [code]JUMPS[/code] send the
## ball on, as [method throw_of] and [method air_seconds] say.
enum Answer { NOTHING, HURTS, GIVES, FALLS, LIGHTS, REBOUNDS, BOUNCES, JUMPS }

## The names in [method fields] of each kind, since making their shapes at every save is slow.
static var _saved_names: Dictionary[String, Array] = {}

## Its name and one line about it, for the book.
@export var title := ""
@export var about := ""
## What the ball must touch. A little less than the picture feels fair.
@export_range(0, 32, 0.5, "suffix:px") var radius := 6.0
## Whether [method act] is called.
@export var acts := false
## Whether flying enemies and blasts strike it.
@export var is_target := false
## Whether [method pull_at] is asked.
@export var pulls := false
## Whether [method map_mark] is asked. That of a gate always is.
@export var is_landmark := false
## Whether it lies loose, to be picked up, so that something may fetch it from afar.
@export var is_loose := false
## Whether adaptation may change how many of it a floor has.
@export var is_hazard := false
## Things with a lower number choose their places first.
@export_range(0, 9) var placing_turn := 5
## The hints that point at it.
@export var lessons := PackedStringArray()
## What a marker's data may tell it, each with its default. A prop in a room offers these.
@export var marker_options := {}
## The colour of its debris.
@export var color := Color.WHITE
## Its own sounds, by the events that it tells.
@export var sounds: Dictionary[StringName, AudioStream] = {}

var world: World
var kind: String:
	get:
		if kind.is_empty():
			kind = scene_file_path.get_file().get_basename()
		return kind
## The world's tick at which it next acts.
var due := 0
var is_gone := false
## The furthest from its origin at which it notices the ball.
var reach: float:
	get = _get_reach


## Tries once to choose a place, and on success calls [method Plot.add] for each copy of itself.
func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	position = Vector2(spot) * Ground.TILE
	return plot.claim(Plot.around(spot), 1) and plot.add(self)


## Stands where the level has a marker of its kind. As with [method place], one thing does that for
## all of its kind, so it must set all that it set for the marker before.
func take_marker(plot: Plot, marker: LevelMarker) -> void:
	position = plot.ground.place_for(marker.at)
	plot.claim(Rect2i(marker.at, Vector2i.ONE))
	plot.add(self)


## What [param marker] says of one of the [member marker_options].
func option_of(marker: LevelMarker, option: String) -> int:
	return int(marker.data.get(option, marker_options.get(option, 0)))


## Called once it is in the world, whether new or restored.
func begin() -> void:
	pass


## Acts for the next [param _ticks] ticks: more than one when it is far from the ball.
func act(_ticks: int) -> void:
	pass


func on_beat(_beat: int) -> void:
	pass


## Whether it must act on every tick, however far from the ball it is.
func is_hurrying() -> bool:
	return false


## Called when a lost life has put the ball back on safe ground, so that it can stop attacking.
func stand_down() -> void:
	pass


## From its edge to the point, in pixels.
func gap_to(point: Vector2) -> float:
	return position.distance_to(point) - radius


func answer_to(_blow: Blow) -> Answer:
	return Answer.NOTHING


## Called on every tick of a touch.
func touch(_blow: Blow) -> void:
	pass


## The velocity with which it would send the striker on.
func throw_of(blow: Blow) -> Vector2:
	return blow.heading * blow.speed


## How long the jump that it gives lasts.
func air_seconds() -> float:
	return 0.0


## The acceleration, in px/s², that it gives what rolls or flies at this point after this time.
func pull_at(_point: Vector2, _seconds: float) -> Vector2:
	return Vector2.ZERO


## For a boss: where a bot should roll now to beat it, best first. With none, the bot rolls at the
## thing itself, after fetching a flame if a cold ram would rebound.
func lures() -> Array[Vector2]:
	return []


## Fire or lava has reached it. [param _is_earned] if the player brought that about.
func scorch(_is_earned: bool) -> void:
	pass


## Whether the action button would [method use] it, with the ball at this point.
func is_usable_from(_point: Vector2) -> bool:
	return false


func use() -> void:
	pass


## The tiles that nothing passes while it is there.
func barred_tiles() -> Array[Vector2i]:
	return []


## Where it expects to be after this time, if the ball is then at the given point.
func place_after(_seconds: float, _ball_at: Vector2) -> Vector2:
	return position


## The id of the level's key that it has, or -1.
func held_key() -> int:
	return -1


## The id of the level's switch that a touch of it throws, or -1.
func held_switch() -> int:
	return -1


## Whether a player who needs a key would try it.
func may_hold_key() -> bool:
	return held_key() >= 0


## What a map shows for it, or "".
func map_mark() -> String:
	return ""


## Where a hint should point now, if anywhere.
func hint_places() -> Array[Vector2]:
	return [position]


## The share of its health that a boss has left, or -1.
func boss_health() -> float:
	return -1.0


## False for what is made again from the level, such as a door, and so needs no saving.
func is_saved() -> bool:
	return true


## The [JsonShape] of each property that it saves. One that a save lacks keeps its default.
func fields() -> Dictionary:
	return {}


## Why its saved state cannot be played on this ground, or "".
func fault(ground: Ground) -> String:
	return "" if ground.bounds.has_point(Ground.tile_at(position)) else "is outside the level"


## The [JsonShape] of what [method save] gives.
func shape() -> Dictionary:
	var all := fields()
	if acts:
		all["due"] = Fields.count()
	for field: String in all:
		all[field] = JsonShape.optional(all[field])
	return {"position": Fields.point()}.merged(all)


func save() -> Dictionary:
	var data := {"kind": kind, "position": [position.x, position.y]}
	if acts:
		data["due"] = mini(due, Fields.MAX_COUNT)
	return Fields.save(self, _field_names(), data)


func restore(data: Dictionary) -> void:
	position = Fields.to_point(data.position)
	due = data.get("due", 0) if acts else 0
	Fields.restore(self, _field_names(), data)


## Announces an event at its place, with its colour and its sound for that event.
func tell(event_name: StringName, count := 1) -> void:
	tell_at(event_name, position, count)


## As [method tell], from another place.
func tell_at(event_name: StringName, at: Vector2, count := 1) -> void:
	var event := PlayEvent.new(event_name, at, count)
	event.subject = kind
	event.color = color
	event.sound = sounds.get(event_name)
	world.happened.emit(event)


func _field_names() -> Array:
	var own := kind
	if own.is_empty() or not _saved_names.has(own):
		_saved_names[own] = fields().keys()
	return _saved_names[own]


func _get_reach() -> float:
	return radius + Ball.RADIUS
