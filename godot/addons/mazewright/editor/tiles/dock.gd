@tool
extends EditorDock
## Makes a builder's tile set from pictures, and picks its tiles. The dock stores no choices itself:
## each one is a terrain in the tile set.

const Layouts := preload("layouts.gd")
const MarkerPictures := preload("marker_pictures.gd")
const Picks := preload("picks.gd")
const Picture := preload("picture.gd")
const Roles := preload("roles.gd")
const Sheet := preload("sheet.gd")
const Slicing := preload("slicing.gd")
const Terrains := preload("terrains.gd")

const ONE_TILE := "One tile at a time"
const ANY_BLOCK := "A block: recognise it"
const NO_TILE := -Vector4i.ONE
## The picture is first shown with tiles about this wide.
const SHOWN_TILE := 40.0

var builder: LevelBuilder2D:
	set = _set_builder

## A texture or a scenes collection.
var _shown: Resource
var _picture: Picture
## Whether a click picks from the grid in the fields, and not the tile that is already there.
var _has_own_grid := false
## Where the chosen terrain's block was stamped, while its layout or grid may still be corrected.
var _block := -Vector2i.ONE
## The tile that was clicked last, whose chance can be set.
var _last_tile := NO_TILE
## The tiles of the chosen terrain.
var _members: Array = []
var _message := ""

@onready var roles: Roles = %Roles
@onready var sheet: Sheet = %Sheet
@onready var layout: OptionButton = %Layout


func _ready() -> void:
	for entry: String in [ONE_TILE, ANY_BLOCK] + Layouts.ALL.keys():
		layout.add_item(entry)
	sheet.find_region = _find_region
	for field: SpinBox in %Grid.find_children("*", "SpinBox", false):
		field.value_changed.connect(_on_grid_changed.unbind(1))
	for target: Control in [%Rows, %Scroll, sheet, roles]:
		target.set_drag_forwarding(Callable(), _can_take, _take)


## Takes a tile set or a picture. The pieces of a common layout get the chosen terrain at once.
func take_file(path: String) -> void:
	var resource := load(path) if path and _has_builder() else null
	if resource is TileSet:
		var history := EditorInterface.get_editor_undo_redo()
		history.create_action("Use Tile Set", UndoRedo.MERGE_DISABLE, builder)
		history.add_do_property(builder, &"tile_set", resource)
		history.add_undo_property(builder, &"tile_set", builder.tile_set)
		history.commit_action()
	elif resource is Texture2D:
		refresh()
		var picks := Picks.new(builder)
		_show(resource)
		var guess: Picture.Guess = null if roles.is_marker() else _picture.recognise()
		if guess:
			_set_slicing(guess.slicing)
			_stamp(picks, Vector2i.ZERO, guess.layout)
		else:
			picks.add_picture(_picture, _get_slicing())
		picks.commit("Add Picture")
	refresh()


func refresh() -> void:
	if not _has_builder():
		return
	var tile_set := builder.tile_set
	var members := Terrains.get_all_members(tile_set)
	_list_tags()
	roles.list(builder, members, "@" + %Tag.text if %Tag.selected > 0 else "")
	_members = members.get(Terrains.find(tile_set, roles.get_target()), []) if tile_set else []
	if roles.is_marker():
		_members = []
	_list_sources()
	_mark_tiles(members)
	_list_scenes()
	for control: Control in [layout, %Grid, %Zoom, %Scroll]:
		control.visible = (
			_shown is not TileSetScenesCollectionSource and (_shown or control == %Scroll)
		)
	# These are disabled and not hidden, or the picture would jump under the pointer.
	%Isometric.visible = tile_set and tile_set.has_meta(Picks.MADE)
	%Isometric.disabled = not members.is_empty()
	%Clear.disabled = sheet.picked.is_empty()
	%Isometric.set_pressed_no_signal(
		tile_set and tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC
	)
	%Chance.visible = _last_tile in _members
	if %Chance.visible:
		%Chance.set_value_no_signal(Terrains.get_probability(tile_set, _last_tile))
	%Status.text = _describe()
	%Status.tooltip_text = %Status.text


func click(pixel: Vector2, button := MOUSE_BUTTON_LEFT, widens := false) -> void:
	var under := _members.filter(
		func(tile: Vector4i) -> bool: return _get_region(tile).has_point(pixel)
	)
	var slicing := _get_slicing_at(pixel)
	var cell := slicing.get_cell(pixel)
	var picks := Picks.new(builder)
	_message = ""
	if roles.is_marker():
		_pick_marker(picks, _find_region(pixel) if button == MOUSE_BUTTON_LEFT else Rect2(), widens)
	elif button == MOUSE_BUTTON_RIGHT:
		for tile: Vector4i in under:
			picks.unpick(tile)
	elif layout.text == ANY_BLOCK:
		var guess := _picture.recognise_at(slicing, cell)
		if guess:
			_stamp(picks, cell, guess.layout)
		else:
			_message = "No known layout begins there. Check the tile size, or choose the layout."
	elif layout.text != ONE_TILE:
		_stamp(picks, cell, layout.text)
	elif under:
		_last_tile = under[0]
	elif not _picture.is_blank(slicing.get_region(cell)):
		_last_tile = picks.pick(roles.get_target(), _picture, slicing, cell)
	picks.commit("Pick Tiles")
	refresh()


## An empty region takes the marker's picture away.
func _pick_marker(picks: Picks, region: Rect2, widens := false) -> void:
	if not region:
		MarkerPictures.take_away(picks, roles.get_target())
	elif widens and sheet.picked.any(func(it: Rect2) -> bool: return it.has_area()):
		MarkerPictures.give(picks, roles.get_target(), _picture, region.merge(sheet.picked[0]))
	elif not _picture.is_blank(region):
		MarkerPictures.give(picks, roles.get_target(), _picture, region)


func _has_builder() -> bool:
	return is_instance_valid(builder) and builder.is_inside_tree()


func _set_builder(value: LevelBuilder2D) -> void:
	if not is_instance_valid(builder) or value != builder:
		_shown = null
	builder = value
	%Rows.visible = value != null
	%Nothing.visible = value == null
	if is_visible_in_tree():
		refresh()


func _describe() -> String:
	var shape := builder.tile_set.tile_shape if builder.tile_set else TileSet.TILE_SHAPE_SQUARE
	if shape not in [TileSet.TILE_SHAPE_SQUARE, TileSet.TILE_SHAPE_ISOMETRIC]:
		return "Hexagonal and half-offset tiles cannot show a level. Use square or isometric ones."
	if not _shown:
		return "Press Open, or drag a picture or a tile set here from the FileSystem dock."
	if roles.is_marker():
		return roles.get_description()
	var how := "Click its tiles, the commonest first. A right click takes one out."
	if layout.text != ONE_TILE:
		how = "Click the top left tile of its block."
	return _message if _message else roles.get_description() + " " + how


func _list_tags() -> void:
	var tags: Dictionary[String, bool] = {"The whole level": true}
	for room: LevelRoom in builder.level.rooms if builder.level else []:
		for tag in room.tags:
			tags[tag.to_lower()] = true
	var chosen: String = %Tag.text
	%Tag.clear()
	for tag in tags:
		%Tag.add_item(tag)
	%Tag.select(maxi(tags.keys().find(chosen), 0))
	%Tag.visible = tags.size() > 1


func _list_sources() -> void:
	var sources: Array[Resource] = []
	%Source.clear()
	for id: int in Terrains.get_source_ids(builder.tile_set):
		var source := builder.tile_set.get_source(id)
		var shown: Resource = source.texture if source is TileSetAtlasSource else source
		if shown and shown not in sources and shown.resource_name != Picks.PLAIN_FLOOR:
			sources.append(shown)
			var file := "" if shown.is_built_in() else shown.resource_path.get_file()
			%Source.add_item(file if file else "Source %d" % id)
			%Source.set_item_metadata(%Source.item_count - 1, shown)
	if _shown not in sources:
		_show(sources[0] if sources else null)
	%Source.select(sources.find(_shown))
	%Source.visible = sources.size() > 1


func _list_scenes() -> void:
	var scenes := _shown as TileSetScenesCollectionSource
	%Scenes.clear()
	%Scenes.visible = scenes != null
	for id: int in Terrains.get_source_ids(builder.tile_set):
		if builder.tile_set.get_source(id) != scenes:
			continue
		for tile in Terrains.get_tiles(builder.tile_set, id):
			var scene := scenes.get_scene_tile_scene(tile.w)
			var icon := get_theme_icon(
				&"GuiChecked" if tile in _members else &"GuiUnchecked", &"EditorIcons"
			)
			var index: int = %Scenes.add_item(
				scene.resource_path.get_file() if scene else "", icon, false
			)
			%Scenes.set_item_metadata(index, tile)


func _mark_tiles(members: Dictionary[Vector2i, Array]) -> void:
	sheet.picked.assign(_members.map(_get_region))
	var marker := MarkerPictures.find(builder, roles.get_target()) if roles.is_marker() else null
	if marker:
		sheet.picked.append(marker.region if marker.atlas == _shown else Rect2())
	sheet.others.clear()
	for tiles: Array in members.values():
		sheet.others.append_array(tiles.map(_get_region))
	sheet.slicing = _get_slicing() if _has_own_grid or _get_atlases().size() < 2 else null
	sheet.refresh()


func _show(resource: Resource) -> void:
	_shown = resource
	sheet.texture = resource as Texture2D
	_picture = Picture.new(resource) if resource is Texture2D else null
	_has_own_grid = false
	_forget_block()
	var atlases := _get_atlases()
	_set_slicing(_slice_like(atlases[0]) if atlases else _get_slicing())


func _forget_block() -> void:
	_block = -Vector2i.ONE
	_message = ""
	layout.select(0)


func _get_atlases() -> Array:
	var ids := Terrains.get_source_ids(builder.tile_set)
	return (
		ids
		. map(func(id: int) -> TileSetSource: return builder.tile_set.get_source(id))
		. filter(
			func(source: TileSetSource) -> bool: return _shown and source.get(&"texture") == _shown
		)
	)


## Empty unless the tile is in the picture that is shown.
func _get_region(tile: Vector4i) -> Rect2:
	var picture := Terrains.get_picture(builder.tile_set, tile)
	return picture.region if picture and picture.atlas == _shown else Rect2()


func _find_region(pixel: Vector2) -> Rect2:
	var slicing := _get_slicing_at(pixel)
	var cells := Layouts.get_size(layout.text) if layout.text in Layouts.ALL else Vector2i.ONE
	return slicing.get_region(slicing.get_cell(pixel), cells)


func _get_slicing_at(pixel: Vector2) -> Slicing:
	for atlas: TileSetAtlasSource in [] if _has_own_grid else _get_atlases():
		var slicing := _slice_like(atlas)
		if atlas.get_tile_at_coords(slicing.get_cell(pixel)).x >= 0:
			return slicing
	return _get_slicing()


static func _slice_like(atlas: TileSetAtlasSource) -> Slicing:
	return Slicing.new(atlas.texture_region_size, atlas.margins, atlas.separation)


func _get_slicing() -> Slicing:
	var read := func(field: String) -> Vector2i:
		return Vector2i(%Grid.get_node(field + "X").value, %Grid.get_node(field + "Y").value)
	return Slicing.new(read.call("Size"), read.call("Offset"), read.call("Gap"))


func _set_slicing(slicing: Slicing) -> void:
	var fields := {"Size": slicing.size, "Offset": slicing.margins, "Gap": slicing.separation}
	for field: String in fields:
		%Grid.get_node(field + "X").set_value_no_signal(fields[field].x)
		%Grid.get_node(field + "Y").set_value_no_signal(fields[field].y)
	var zoom := SHOWN_TILE * EditorInterface.get_editor_scale() / slicing.size.x
	sheet.zoom = maxf(floorf(zoom), 0.5)


func _stamp(picks: Picks, cell: Vector2i, chosen: String) -> void:
	var slicing := _get_slicing()
	layout.select(Layouts.ALL.keys().find(chosen) + 2)
	if not _picture.holds(slicing.get_region(cell, Layouts.get_size(chosen))):
		_message = "That block does not fit in the picture. Check the tile size."
		return
	picks.stamp(roles.get_target(), _picture, slicing, cell, chosen)
	_block = cell
	_has_own_grid = true
	_message = (
		'The block is read as "%s". If that looks wrong, choose another layout or grid.' % chosen
	)


func _restamp() -> void:
	if _block.x >= 0 and layout.text in Layouts.ALL:
		var picks := Picks.new(builder)
		_stamp(picks, _block, layout.text)
		picks.commit("Correct Layout")
	refresh()


func _change(action: String, work: Callable) -> void:
	var picks := Picks.new(builder)
	work.call(picks)
	picks.commit(action)
	refresh()


func _can_take(_at: Vector2, data: Variant) -> bool:
	return data is Dictionary and data.get("type") == "files"


func _take(_at: Vector2, data: Variant) -> void:
	take_file(data.files[0])


func _on_open_pressed() -> void:
	EditorInterface.popup_quick_open(take_file, [&"Texture2D", &"TileSet"])


func _on_grid_changed() -> void:
	_has_own_grid = true
	_restamp()


func _on_layout_selected(_index: int) -> void:
	_message = ""
	var block := (
		_get_slicing().get_region(Vector2i.ZERO, Layouts.get_size(layout.text))
		if layout.text in Layouts.ALL
		else Rect2i()
	)
	# A picture that was read as a whole may be another layout on another grid.
	if block and _block == Vector2i.ZERO and block.size != _picture.get_size():
		var guess := _picture.recognise([layout.text])
		if guess:
			_set_slicing(guess.slicing)
	_restamp()


func _on_role_selected(_index: int) -> void:
	_forget_block()
	refresh.call_deferred()


func _on_source_selected(index: int) -> void:
	_show(%Source.get_item_metadata(index))
	refresh()


func _on_scene_clicked(index: int, _at: Vector2, button: int) -> void:
	if button not in [MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT]:
		return
	_last_tile = %Scenes.get_item_metadata(index)
	var toggle := func(picks: Picks) -> void:
		if _last_tile in _members:
			picks.unpick(_last_tile)
		else:
			picks.pick_scene(roles.get_target(), _last_tile)
	_change("Pick Tiles", toggle)


func _on_chance_changed(chance: float) -> void:
	_change(
		"Set Chance",
		func(picks: Picks) -> void: picks.set_on_tile(_last_tile, "probability", chance)
	)


func _on_clear_pressed() -> void:
	_forget_block()
	if roles.is_marker():
		_change("Clear Picture", _pick_marker.bind(Rect2()))
	else:
		_change("Clear Tiles", func(picks: Picks) -> void: picks.clear(roles.get_target()))


func _on_isometric_toggled(is_on: bool) -> void:
	_change(
		"Set Tile Shape", func(picks: Picks) -> void: picks.set_isometric(is_on, _get_slicing())
	)


func _on_zoomed(factor: float) -> void:
	sheet.zoom = clampf(sheet.zoom * factor, 0.125, 16.0)
	sheet.refresh()
