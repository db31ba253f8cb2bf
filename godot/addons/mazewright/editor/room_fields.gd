@tool
extends HBoxContainer
## The row of the New Room dialog that says what the room is to be.

## In tiles, without the walls.
var floor_size: Vector2i:
	get:
		return Vector2i($Width.value, $Height.value)


func _ready() -> void:
	# By itself a box takes what was typed only at the frame's end, which a quick Save comes before.
	for box: SpinBox in [$Width, $Height]:
		box.get_line_edit().focus_exited.connect(box.apply)


func reset(first_size: Vector2i) -> void:
	$Width.value = first_size.x
	$Height.value = first_size.y
	$Tags.clear()
	$Turns.button_pressed = false


func apply_to(template: RoomTemplate) -> void:
	var tags := PackedStringArray()
	for tag: String in $Tags.text.split(","):
		if tag.strip_edges():
			tags.append(tag.strip_edges())
	template.tags = tags
	template.can_turn = $Turns.button_pressed
	template.can_mirror = $Turns.button_pressed
