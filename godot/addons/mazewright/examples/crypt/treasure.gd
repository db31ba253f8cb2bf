extends Node3D
## A key or the chalice, which turns in the air. The builder's hidden default scene does the rest.

const GOLD := Color(1.0, 0.8, 0.3)

@export var key_color := Color.WHITE

var _paint := StandardMaterial3D.new()


func _ready() -> void:
	_paint.emission_enabled = true
	_paint.emission_energy_multiplier = 0.8
	for part: MeshInstance3D in $Model.find_children("*", "MeshInstance3D"):
		part.material_override = _paint
	_tint(key_color)


func _process(delta: float) -> void:
	$Model.rotate_y(delta * 1.5)


## The chalice has the colour of its key until that is found.
func set_open(is_open: bool) -> void:
	_tint(GOLD if is_open else key_color)


func _tint(color: Color) -> void:
	_paint.albedo_color = color
	_paint.emission = color
	$Light.light_color = color
