class_name Exits
extends Object
## What lies behind the exits of the floor in play, and what each gives.

## A floor draws two different ones.
const REWARDS: Array[String] = [
	"coins", "coins", "coins", "seconds", "seconds", "seconds", "shield", "relic"
]


## The first floor has enough to teach, and there is only one way to a boss or to the summit.
static func are_two(play: Play) -> bool:
	var run := play.run
	var is_fixed := beyond(play, false) in ["forge", "boss", "summit"]
	return run.rules.steals_fire and run.floor_number > 1 and not is_fixed


## The kind of the next floor, or "forge" or "summit".
static func beyond(play: Play, is_second: bool) -> String:
	var run := play.run
	var course := play.course()
	if run.floor_number == course.summit_floor():
		return "summit"
	var kind := course.plan(0, run.floor_number + 1, 0, is_second).kind.name
	return "forge" if kind == "boss" and course.forge and not run.is_at_forge else kind


## One of [constant REWARDS], or "" for a floor's only exit.
static func reward(run: Run, is_second: bool) -> String:
	if run.second_exit == Vector2.ZERO:
		return ""
	var bag := REWARDS.duplicate()
	if run.earns_offer() or run.rules.offer_every == 0:
		bag.erase("relic")
	var drawn: String = bag[run.chance("first exit") % bag.size()]
	if is_second:
		bag = bag.filter(func(other: String) -> bool: return other != drawn)
		drawn = bag[run.chance("second exit") % bag.size()]
	return "shield" if drawn == "relic" and Relics.draw(run, "offer", 1).is_empty() else drawn


## Adds the second exit to the world, and puts up the signs.
static func dress(play: Play) -> void:
	var run := play.run
	if not run.rules.steals_fire:
		return
	if run.second_exit:
		var second: Exit = ThingKinds.create("exit")
		second.is_second = true
		second.position = run.second_exit
		play.world.add(second)
	for thing in play.world.things:
		if thing is Exit and run.floor_number > 1:
			thing.put_up_sign(beyond(play, thing.is_second), reward(run, thing.is_second))
