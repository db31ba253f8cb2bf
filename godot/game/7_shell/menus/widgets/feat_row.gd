class_name FeatRow
extends MarginContainer
## A feat with its bar, and what it unlocks.

const TICK := preload("res://game/7_shell/progress/icons/tick.png")

@onready var button: Button = %Button


func show_feat(feat: Feat, progress: Progress) -> void:
	var is_won := progress.has_won(feat)
	(%Icon as TextureRect).texture = feat.icon
	(%Title as Label).text = feat.title
	(%Title as Label).self_modulate = Color.WHITE if is_won else Palette.SILVER
	(%About as Label).text = feat.about
	(%Count as Label).text = "%d/%d" % [progress.count_of(feat), feat.goal]
	var bar: ProgressBar = %Bar
	bar.max_value = feat.goal
	bar.value = progress.count_of(feat)
	bar.self_modulate = Palette.LIME if is_won else Palette.GOLD
	var prize := BookEntry.prize(feat.unlocks) if feat.unlocks else null
	(%PrizeName as Label).text = tr("Unlocks: %s") % tr(prize.title) if prize else ""
	(%PrizeName as Label).visible = prize != null
	(%Prize as TextureRect).texture = TICK if is_won else prize.icon if prize else null


## Leaves one line that takes no focus: the task, without its name.
func shrink() -> void:
	button.hide()
	(%Names as Control).hide()
	(%Icon as Control).custom_minimum_size /= 2.0
	($Padding as Control).theme_type_variation = &""
