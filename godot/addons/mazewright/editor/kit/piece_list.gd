@tool
extends Tree
## Lists a kit's pieces with the role that each was given. A click opens one to correct it.

const MOST_ROWS := 12

var _kit: MazewrightKit


func _init(kit: MazewrightKit = null) -> void:
	_kit = kit
	columns = 2
	set_column_expand_ratio(0, 2)
	hide_root = true
	hide_folding = true
	select_mode = SELECT_ROW
	scroll_horizontal_enabled = false
	item_selected.connect(_open, CONNECT_DEFERRED)


func _ready() -> void:
	if _kit:
		_kit.changed.connect(_refresh, CONNECT_DEFERRED)
		_refresh()


func _refresh() -> void:
	clear()
	create_item()
	_kit.measure()
	var pieces := _kit.pieces.filter(is_instance_valid)
	var is_unused := func(piece: Resource) -> bool: return piece.used_as.begins_with("Unused")
	var used := pieces.filter(func(piece: Resource) -> bool: return not is_unused.call(piece))
	for piece: MazewrightKitPiece in used + pieces.filter(is_unused):
		var row := create_item()
		row.set_metadata(0, piece)
		row.set_text(0, piece.resource_name)
		row.set_text(1, piece.used_as.get_slice(":", 0))
		for column in columns:
			row.set_tooltip_text(column, "%s\n%s" % [piece.resource_name, piece.used_as])
			if piece not in used:
				row.set_custom_color(column, get_theme_color(&"font_disabled_color", &"Editor"))
	visible = not pieces.is_empty()
	if visible:
		var row_height := get_item_area_rect(get_root().get_first_child()).size.y
		var frame := get_theme_stylebox(&"panel").get_minimum_size().y
		var gap := get_theme_constant(&"v_separation")
		custom_minimum_size.y = mini(pieces.size(), MOST_ROWS) * (row_height + gap) + frame


func _open() -> void:
	EditorInterface.edit_resource(get_selected().get_metadata(0))
