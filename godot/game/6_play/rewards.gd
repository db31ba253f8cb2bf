class_name Rewards
extends Node
## Turns what the ball does on a floor into points, coins, time and shields for the run.

@export var play: Play
@export var stage: Floor
@export var feedback: Feedback


func _ready() -> void:
	stage.pickups.coin_taken.connect(_on_coin_taken)
	stage.pickups.chest_opened.connect(_on_chest_opened)
	stage.doors.key_taken.connect(_on_key_taken)
	stage.enemies.rammed.connect(_on_rammed)
	stage.fire.dodged.connect(_on_dodged)


func _pay_coins(count: int, at: Vector2) -> void:
	if play.run.collect_coins(count):
		feedback.show_event(&"extra_life", at)


func _on_coin_taken(at: Vector2) -> void:
	feedback.show_event(&"coin", at)
	_pay_coins(1, at)


func _on_chest_opened(holds: String, at: Vector2) -> void:
	if holds == "mimic":
		return
	feedback.show_event(&"chest_open", at)
	var run := play.run
	if holds == "shield" and not run.shield:
		run.shield = true
		feedback.show_event(&"shield_gain", at)
	elif holds == "time" and run.has_clock():
		run.clock.left += Ticks.of(run.rules.chest_seconds)
		feedback.show_event(&"time_bonus", at)
	elif holds != "key":
		feedback.show_event(&"chest_coins", at)
		_pay_coins(run.rules.chest_coins, at)


func _on_key_taken(key: LevelKey, at: Vector2) -> void:
	feedback.show_event(&"key", at, key.color)
	feedback.show_points(play.run.score.earn(&"key"), at)


func _on_rammed(kind: String, at: Vector2) -> void:
	var run := play.run
	var times := run.rules.mimic_payout if kind == "mimic" else 1
	run.score.kills += 1
	feedback.show_event(StringName(kind + "_rammed"), at)
	feedback.show_points(run.score.earn(&"kill", times), at)
	play.hit_stop()
	if kind == "mimic":
		feedback.show_event(&"chest_coins", at)
		_pay_coins(run.rules.chest_coins * times, at)


func _on_dodged(at: Vector2) -> void:
	feedback.show_event(&"fire_dodge", at)
	feedback.show_points(play.run.score.earn(&"dodge"), at)
