extends OmniLight3D
## The light of a flame.

var _time := randf() * 100.0

@onready var _energy := light_energy


func _process(delta: float) -> void:
	_time += delta
	light_energy = _energy * (1.0 + 0.07 * sin(_time * 11.0) + 0.05 * sin(_time * 17.3))
