@tool
extends HBoxContainer
## The buttons above the 2D and 3D views. It shows those that apply and does nothing itself.

signal solution_toggled(is_shown: bool)
signal seeds_pressed
signal room_pressed
signal bake_pressed
signal check_pressed

const Bake := preload("bake.gd")
const Subject := preload("subject.gd")

const ICONS: Dictionary[String, StringName] = {
	"Solution": &"CurveLinear",
	"Seeds": &"RandomNumberGenerator",
	"NewRoom": &"Add",
	"Bake": &"Bake",
	"Check": &"ImportCheck",
}
const BAKE_TOOLTIP := "Replace the builder with plain nodes that you can edit by hand."


func _ready() -> void:
	$Solution.toggled.connect(solution_toggled.emit)
	$Seeds.pressed.connect(seeds_pressed.emit)
	$NewRoom.pressed.connect(room_pressed.emit)
	$Bake.pressed.connect(bake_pressed.emit)
	$Check.pressed.connect(check_pressed.emit)


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED and not is_part_of_edited_scene():
		for button in ICONS:
			get_node(button).icon = get_theme_icon(ICONS[button], &"EditorIcons")


func show_for(subject: Subject) -> void:
	visible = subject.builder or subject.generator or subject.baked
	$Solution.visible = subject.builder or subject.baked
	$Seeds.visible = subject.generator != null
	$NewRoom.visible = subject.generator is RoomDungeonGenerator and not subject.is_3d()
	$Bake.visible = subject.builder != null
	$Check.visible = subject.baked != null
	var obstacle := Bake.get_obstacle(subject.builder) if subject.builder else ""
	$Bake.disabled = not obstacle.is_empty()
	$Bake.tooltip_text = obstacle if obstacle else BAKE_TOOLTIP
