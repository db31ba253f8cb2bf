class_name Chip
extends HBoxContainer
## A small icon with a few words or a number beside it.


static func of(icon: Texture2D, text := "", color := Color.WHITE) -> Chip:
	var chip: Chip = load("res://game/7_shell/menus/widgets/chip.tscn").instantiate()
	(chip.get_node("%Icon") as TextureRect).texture = icon
	var label: Label = chip.get_node("%Text")
	label.text = text
	label.visible = text != ""
	label.self_modulate = color
	return chip
