extends CharacterBody2D
## A stand-in player on the arrow keys, for a builder's start scene.

@export var tiles_per_second := 7.0
@export var level_tile_size := Vector2(16, 16)
## Whether the tiles are diamonds.
@export var level_isometric := false


func _ready() -> void:
	scale = Vector2.ONE * minf(level_tile_size.x, level_tile_size.y) / 16.0
	($Camera as Camera2D).zoom /= scale
	if level_isometric:
		$Sprite.offset.y = -4.0
	# In a level that is sorted by y, it walks behind what stands in front of it.
	if get_parent().get(&"y_sort_enabled"):
		z_index = 0


func _physics_process(_delta: float) -> void:
	var direction := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	velocity = direction * tiles_per_second * level_tile_size
	move_and_slide()
