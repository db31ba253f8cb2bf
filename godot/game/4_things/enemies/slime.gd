class_name Slime
extends Enemy
## Patrols between two points, and blocks the way.


func act(enemies: Enemies, _ball_at: Vector2, ticks: int) -> void:
	if _advance(enemies.pace / 100.0, ticks):
		target = home
		home = position
		stirred.emit(&"slime_turn", position)


func is_dangerous() -> bool:
	return true
