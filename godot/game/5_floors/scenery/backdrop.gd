class_name Backdrop
extends Node2D
## What surrounds a floor: bedrock behind it, motes over it, and a vignette.

@onready var _bedrock: Sprite2D = $Bedrock
@onready var _motes: CPUParticles2D = $Motes
@onready var _overlay: CanvasLayer = $Overlay
@onready var _vignette: TextureRect = $Overlay/Vignette


func _ready() -> void:
	# A CanvasLayer does not hide with its parent.
	visibility_changed.connect(func() -> void: _overlay.visible = is_visible_in_tree())


func _process(_delta: float) -> void:
	var view := get_canvas_transform().affine_inverse() * get_viewport_rect()
	_motes.global_position = view.get_center()
	_motes.emission_rect_extents = view.size.rotated(_motes.rotation).abs() * 0.6


func set_stratum(stratum: Stratum) -> void:
	_bedrock.texture = stratum.bedrock
	_vignette.visible = stratum.has_vignette
	_motes.visible = stratum.drift != Vector2.ZERO
	_motes.color = stratum.accent_color
	_motes.direction = stratum.drift.normalized()
	_motes.initial_velocity_max = stratum.drift.length()
	_motes.initial_velocity_min = stratum.drift.length() * 0.4
