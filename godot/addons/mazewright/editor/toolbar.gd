@tool
extends HBoxContainer
## The buttons above the 2D and 3D views. It shows those that apply and does nothing itself.

signal generator_chosen(type: StringName)
signal solution_toggled(is_shown: bool)
signal mission_pressed
signal seeds_pressed
signal tiles_pressed
signal player_pressed
signal room_pressed
signal bake_pressed
signal check_pressed

const Bake := preload("bake.gd")
const Subject := preload("subject.gd")

const ICONS: Dictionary[String, StringName] = {
	"AddGenerator": &"Add",
	"Solution": &"CurveLinear",
	"Mission": &"GraphEdit",
	"Seeds": &"RandomNumberGenerator",
	"Tiles": &"TileSet",
	"AddPlayer": &"Add",
	"NewRoom": &"Add",
	"Bake": &"Bake",
	"Check": &"ImportCheck",
}
const BAKE_TOOLTIP := "Replace the builder with plain nodes that you can edit by hand."


func _ready() -> void:
	var menu: PopupMenu = $AddGenerator.get_popup()
	for type in Subject.GENERATORS:
		menu.add_item(type)
	menu.index_pressed.connect(
		func(index: int) -> void: generator_chosen.emit(Subject.GENERATORS[index])
	)
	$Solution.toggled.connect(solution_toggled.emit)
	$Mission.pressed.connect(mission_pressed.emit)
	$Seeds.pressed.connect(seeds_pressed.emit)
	$Tiles.pressed.connect(tiles_pressed.emit)
	$AddPlayer.pressed.connect(player_pressed.emit)
	$NewRoom.pressed.connect(room_pressed.emit)
	$Bake.pressed.connect(bake_pressed.emit)
	$Check.pressed.connect(check_pressed.emit)


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED and not is_part_of_edited_scene():
		for button in ICONS:
			get_node(button).icon = get_theme_icon(ICONS[button], &"EditorIcons")


func show_for(subject: Subject, is_checking: bool) -> void:
	visible = subject.builder or subject.generator or subject.baked
	$AddGenerator.visible = subject.builder and not subject.generator
	$Solution.visible = (subject.builder and subject.generator) or is_checking
	$Mission.visible = subject.generator is MissionDungeonGenerator
	$Seeds.visible = subject.has_seeds()
	$Tiles.visible = subject.builder is LevelBuilder2D
	$AddPlayer.visible = subject.builder and subject.generator and not subject.builder.start_scene
	$NewRoom.visible = subject.generator and "templates" in subject.generator
	$Bake.visible = subject.builder and subject.generator
	$Check.visible = subject.baked != null
	var refusal := Bake.get_refusal(subject.builder) if subject.builder else ""
	$Bake.disabled = not refusal.is_empty()
	$Bake.tooltip_text = refusal if refusal else BAKE_TOOLTIP
