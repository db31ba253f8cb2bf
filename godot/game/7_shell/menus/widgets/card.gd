class_name EntryCard
extends BoxContainer
## A picture with its name, a line about it, and a note.

const SMALL := 32.0
const LARGE := 64.0
const SILHOUETTE := preload("silhouette.gdshader")

@onready var _icon: TextureRect = %Icon
@onready var _lines: Array[Label] = [%Title, %About, %Note]


func show_entry(entry: BookEntry, note := "") -> void:
	show_words(entry.icon, entry.title, entry.about, note)


func show_words(icon: Texture2D, title: String, about: String, note := "") -> void:
	_icon.texture = icon
	_icon.material = null
	var texts := [title, about, note]
	for index in texts.size():
		_lines[index].text = texts[index]
		_lines[index].visible = texts[index] != ""


## Shows only the shape of what is not yet known, and the feat that unlocks it, if one does.
func show_unknown(entry: BookEntry, feat: Feat, progress: Progress) -> void:
	if feat:
		var note := "%s · %d/%d" % [tr(feat.title), progress.count_of(feat), feat.goal]
		show_words(entry.icon, tr("Locked"), feat.about, note)
	else:
		show_words(entry.icon, "???", tr("Not met yet."))
	_icon.material = ShaderMaterial.new()
	(_icon.material as ShaderMaterial).shader = SILHOUETTE


func enlarge(is_large: bool) -> void:
	_icon.custom_minimum_size = Vector2.ONE * (LARGE if is_large else SMALL)


## Above the words the picture is large, and beside them small.
func set_picture_above(is_above: bool) -> void:
	vertical = is_above
	enlarge(is_above)
	for line in _lines:
		line.horizontal_alignment = (
			HORIZONTAL_ALIGNMENT_CENTER if is_above else HORIZONTAL_ALIGNMENT_LEFT
		)
