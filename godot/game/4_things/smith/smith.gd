extends Thing
## Keeps the forge, and strikes on every other beat. He is only there to be seen.

@onready var _sprite: AnimatedSprite2D = $Sprite


func place(_plot: Plot) -> bool:
	return false


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	position = Ground.centre_of(marker.at)
	plot.add(self)


func on_beat(beat: int) -> void:
	_sprite.play(&"strike" if beat % 2 else &"raise")
	if beat % 2:
		tell(&"strike")
