class_name Errands
extends Object
## What a bot chooses between floors: an exit by the run's chance, and at the forge lives first.


## The place to make for once it may leave.
static func goal(play: Play) -> Vector2:
	var run := play.run
	var anvil := purchase(play)
	if anvil:
		return anvil.position
	return (
		run.second_exit if run.second_exit and run.chance("bot's exit") % 2 else play.world.exit()
	)


## The anvil that it would buy from now, or null. While lives are short, it saves up for one.
static func purchase(play: Play) -> Anvil:
	if not play.run.is_at_forge:
		return null
	var wanted: Anvil = null
	for anvil in play.ascent.forge.anvils():
		if anvil.is_affordable and anvil.ware == Forge.LIFE:
			return anvil
		if anvil.is_affordable and play.run.lives >= play.run.rules.lives:
			wanted = anvil
	return wanted
