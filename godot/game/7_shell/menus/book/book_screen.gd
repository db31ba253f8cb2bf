class_name BookScreen
extends MenuScreen
## The feats, and every thing, relic and knight. What has not been met shows only its shape.

enum Chapter { FEATS, THINGS, RELICS, KNIGHTS }

@export var row_scene: PackedScene

var progress: Progress

@onready var _tabs: TabRow = %Tabs
@onready var _rows: Control = %Rows
@onready var _tiles: HFlowContainer = %Tiles
@onready var _detail: Control = %Detail
@onready var _card: EntryCard = %Card


static func of(players_progress: Progress) -> BookScreen:
	var screen: BookScreen = load("res://game/7_shell/menus/book/book_screen.tscn").instantiate()
	screen.progress = players_progress
	return screen


func _ready() -> void:
	resized.connect(_arrange)
	_tiles.sort_children.connect(_join_tiles)
	_arrange()
	_on_tab_chosen(Chapter.FEATS)


func _arrange() -> void:
	var upright := size.y > size.x
	(%Spread as BoxContainer).vertical = upright
	(%Scroll as Control).size_flags_stretch_ratio = 2.5 if upright else 1.7
	(%Page as Page).least_height = 380 if upright else 330
	_card.set_picture_above(not upright)


func _on_tab_chosen(chapter: int) -> void:
	for old: Node in _rows.get_children() + _tiles.get_children():
		old.get_parent().remove_child(old)
		old.queue_free()
	(%Scroll as ScrollContainer).scroll_vertical = 0
	_rows.visible = chapter == Chapter.FEATS
	_tiles.visible = not _rows.visible
	_detail.visible = _tiles.visible
	match chapter:
		Chapter.FEATS:
			_list_feats()
		Chapter.THINGS:
			_list(ThingKinds.names().map(BookEntry.thing))
		Chapter.RELICS:
			_list(Relics.names().map(BookEntry.relic))
		Chapter.KNIGHTS:
			_list(Knights.names().map(BookEntry.knight))


func _list_feats() -> void:
	for feat in progress.feats:
		var row: FeatRow = row_scene.instantiate()
		_rows.add_child(row)
		row.show_feat(feat, progress)
	_tabs.lead_to((_rows.get_child(0) as FeatRow).button)
	_show_count(progress.feats.filter(progress.has_won), progress.feats)


## What is known comes first.
func _list(entries: Array) -> void:
	var known := entries.filter(_is_known)
	var ordered := known + entries.filter(func(entry: BookEntry) -> bool: return entry not in known)
	for entry: BookEntry in ordered:
		var feat := _feat_for(entry)
		var tile := Tile.of(entry, entry in known, feat != null and not progress.has_won(feat))
		tile.sound = &""
		tile.focus_entered.connect(_describe.bind(entry))
		_tiles.add_child(tile)
	_tabs.lead_to(_tiles.get_child(0))
	_describe(ordered[0])
	_show_count(known, entries)


## Names each tile's neighbours. Godot's own search would go from the grid's edge to another tab,
## and focusing a tab opens it.
func _join_tiles() -> void:
	var tiles := _tiles.get_children()
	var columns := tiles.filter(func(tile: Tile) -> bool: return tile.position.y == 0.0).size()
	for index in tiles.size():
		var tile: Tile = tiles[index]
		tile.focus_neighbor_left = tile.get_path_to(tiles[index - 1])
		tile.focus_neighbor_right = tile.get_path_to(tiles[(index + 1) % tiles.size()])
		var above: Node = tiles[index - columns] if index >= columns else _tabs.chosen()
		tile.focus_neighbor_top = tile.get_path_to(above)
		tile.focus_neighbor_bottom = tile.get_path_to(
			tiles[mini(index + columns, tiles.size() - 1)]
		)


func _show_count(some: Array, all: Array) -> void:
	(%Tally as Label).text = "%d/%d" % [some.size(), all.size()]


func _describe(entry: BookEntry) -> void:
	var feat := _feat_for(entry)
	if not _is_known(entry):
		_card.show_unknown(entry, feat, progress)
	elif feat and not progress.has_won(feat):
		_card.show_entry(entry, "%s · %s" % [tr("Locked"), tr(feat.about)])
	else:
		_card.show_entry(entry)


## A locked relic or knight may be known too, since a Daily offers them all.
func _is_known(entry: BookEntry) -> bool:
	var feat := _feat_for(entry)
	var is_given := progress.has_won(feat) if feat else entry.id.begins_with(BookEntry.KNIGHT)
	return is_given or progress.has_met(entry.id)


func _feat_for(entry: BookEntry) -> Feat:
	return (
		null
		if entry.id.begins_with(BookEntry.THING)
		else progress.feat_that_unlocks(entry.id.get_file())
	)
