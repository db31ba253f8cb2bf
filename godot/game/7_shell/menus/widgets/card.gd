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
func show_unknown(entry: BookEntry, key: Feat, progress: Progress) -> void:
	if key:
		var note := "%s · %d/%d" % [tr(key.title), progress.count_of(key), key.goal]
		show_words(entry.icon, tr("Locked"), key.about, note)
	else:
		show_words(entry.icon, "???", tr("Not met yet."))
	_icon.material = ShaderMaterial.new()
	(_icon.material as ShaderMaterial).shader = SILHOUETTE


func enlarge(is_large: bool) -> void:
	_icon.custom_minimum_size = Vector2.ONE * (LARGE if is_large else SMALL)


## Upright, it has a large picture above the words.
func stand(is_upright: bool) -> void:
	vertical = is_upright
	enlarge(is_upright)
	for line in _lines:
		line.horizontal_alignment = (
			HORIZONTAL_ALIGNMENT_CENTER if is_upright else HORIZONTAL_ALIGNMENT_LEFT
		)
