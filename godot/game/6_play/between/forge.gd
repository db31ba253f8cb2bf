class_name Forge
extends Node
## Stocks the forge's anvils, prices their wares, and hands over what is bought.

const LIFE := "life"
const SECONDS := "seconds"
const ICONS: Dictionary[String, Texture2D] = {
	LIFE: preload("res://game/1_basics/icons/heart.png"),
	SECONDS: preload("res://game/1_basics/icons/clock.png"),
}

@export var play: Play


func _ready() -> void:
	play.happened.connect(_on_happened)


func anvils() -> Array[Anvil]:
	var found: Array[Anvil] = []
	found.assign(play.world.things.filter(func(thing: Thing) -> bool: return thing is Anvil))
	return found


func stock() -> void:
	var wares: Array[String] = [LIFE, SECONDS]
	wares.append_array(Relics.draw(play.run, "forge", anvils().size() - wares.size()))
	for anvil in anvils():
		anvil.ware = wares.pop_front() if wares else ""


func dress() -> void:
	var run := play.run
	for anvil in anvils():
		var icon: Texture2D = ICONS.get(anvil.ware)
		var price := run.rules.relic_price
		var is_wanted := true
		if anvil.ware == LIFE:
			var bought: int = run.stats.in_run.get("bought_" + LIFE, 0)
			price = run.rules.life_price + bought * run.rules.life_price_step
			is_wanted = run.lives < run.rules.max_lives
		elif anvil.ware == SECONDS:
			price = run.rules.seconds_price
		elif anvil.ware in run.relic_pool:
			icon = Relics.of(anvil.ware).icon
		anvil.display(icon, price, is_wanted and price <= run.score.coins)


func _on_happened(event: PlayEvent) -> void:
	if event.name != &"purchase":
		return
	for anvil in anvils():
		if anvil.position == event.at:
			_sell(anvil)
	dress()
	# Not in the middle of the tick.
	play.save_point.emit.call_deferred()


func _sell(anvil: Anvil) -> void:
	var run := play.run
	run.score.coins -= anvil.price
	run.stats.add("bought_" + (anvil.ware if ICONS.has(anvil.ware) else "relic"))
	if anvil.ware == LIFE:
		run.lives += 1
		play.world.tell(&"extra_life", anvil.position)
		return
	if anvil.ware == SECONDS:
		run.extra_seconds += run.rules.forge_seconds
		play.world.tell(&"time_bonus", anvil.position)
	else:
		play.build.gain(anvil.ware)
	anvil.ware = ""
