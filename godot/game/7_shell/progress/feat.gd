class_name Feat
extends Resource
## A trick to be done, what counts toward it, and what it unlocks. [FeatWatch] does the counting.
##
## A feat is a file in the folder [code]feats[/code]. Progress knows it by the name of that file.

## What a count lasts for. Except with EVER and KNIGHTS, only the best attempt is kept.
enum Span {
	## All runs add up.
	EVER,
	RUN,
	FLOOR,
	## Until the ball's flame goes out.
	FLAME,
	## Until [member seconds] pass with nothing counted.
	STREAK,
	## Nothing adds up: the event's own count must reach the goal.
	ONCE,
	## Each knight counts once.
	KNIGHTS,
}
## What must hold when the event comes.
enum Only { ALWAYS, LIT, UNLIT, LAVA_RISING, NO_LIFE_LOST_ON_FLOOR, IN_DAILY }

const FOLDER := "res://game/7_shell/progress/feats/"

@export var title := ""
## What to do, in one line of English.
@export var about := ""
@export var icon: Texture2D
## The floor from which it can be won. Feats are listed in this order.
@export_range(1, 99) var height := 1
## The name of a relic or a knight. Those that no feat names are open from the start.
@export var unlocks := ""

@export_group("Counting")
## An event of play, as [code]ram[/code], or of one kind of thing, as [code]ram:beetle[/code].
## [FeatWatch] lists a few more.
@export var counts := ""
## Whether an event adds its own count, in place of 1.
@export var by_amount := false
@export_range(1, 1000) var goal := 1
@export var span := Span.EVER
@export var only := Only.ALWAYS
## If set, only this event opens a streak. It starts the count again, and is itself counted.
@export var begins_with := ""
@export_range(0, 10, 0.05, "suffix:s") var seconds := 1.0

var name: String:
	get:
		return resource_path.get_file().get_basename()


## Every feat, from the foot of the mountain up.
static func all() -> Array[Feat]:
	var found: Array[Feat] = []
	for file in ResourceLoader.list_directory(FOLDER):
		found.append(load(FOLDER + file))
	found.sort_custom(
		func(one: Feat, other: Feat) -> bool:
			return [one.height, one.goal, one.name] < [other.height, other.goal, other.name]
	)
	return found


func holds_in(play: Play) -> bool:
	match only:
		Only.LIT, Only.UNLIT:
			return play.ball.is_lit() == (only == Only.LIT)
		Only.LAVA_RISING:
			return play.lava_is_rising()
		Only.NO_LIFE_LOST_ON_FLOOR:
			return play.run.adaptation.floor_deaths == 0
		Only.IN_DAILY:
			return play.run.mode == Run.Mode.DAILY
	return true
