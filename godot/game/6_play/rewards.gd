class_name Rewards
extends Node
## Listens to play, and pays the run its points, coins, time and shields.

@export var play: Play


func _ready() -> void:
	play.happened.connect(_on_happened)


func _on_happened(event: PlayEvent) -> void:
	var run := play.run
	var bonus := run.rules.lit_bonus if play.ball.is_lit() else 1
	var points := run.score.earn(event.name, event.count, bonus)
	match event.name:
		&"coin":
			run.collect_coins(event.count)
		&"boss_hit":
			# The ball is thrown back, and may land among minions.
			run.protection = maxi(run.protection, Ticks.of(run.rules.shield_protection))
		&"treasure" when run.has_clock():
			# The seconds left are paid now, since the lava comes at zero.
			points += run.clear_floor()
			run.clock.left = 0
		&"kill":
			run.score.kills += 1
		&"find_shield" when not run.shield:
			run.shield = true
			play.world.tell(&"shield_gain", event.at)
		&"find_time" when run.has_clock():
			run.clock.left += Ticks.of(run.rules.chest_seconds)
			play.world.tell(&"time_bonus", event.at)
		&"find_coins", &"find_shield", &"find_time":
			play.world.tell(&"coin", event.at, run.rules.chest_coins)
	if points > 0 and event.name != &"coin":
		play.world.tell(&"points", event.at, points)
