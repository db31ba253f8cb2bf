class_name Dressing
extends Node2D
## Scatters lamps, banners and litter over a level, always the same for the same level.
## None of it collides, and all of it takes three draw calls.

## The cells of a stratum's dressing picture, from the left.
enum Ornament {
	LAMP,
	BANNER,
	CHAINS,
	CREEPER,
	CRYSTALS,
	SPIRES,
	STAIN,
	SMEAR,
	MOSS,
	LICHEN,
	PUDDLE,
	RIBS,
	MUSHROOMS,
	SLABS,
}

const CELL := Vector2(32, 32)
const GLOW := preload("res://game/1_basics/effects/glow.png")
const GLOW_SIZE := Vector2(120, 120)
## What stands on deep rock is dimmed, so that the rock is not taken for floor.
const ROCK_TINT := Color(0.66, 0.66, 0.76)
## What each kind of floor has on its walls; an ornament named twice is twice as likely.
const ON_WALLS: Dictionary[StringName, Array] = {
	&"maze": [Ornament.LAMP, Ornament.LAMP, Ornament.BANNER, Ornament.CREEPER],
	&"dungeon": [Ornament.LAMP, Ornament.LAMP, Ornament.CHAINS, Ornament.CREEPER, Ornament.BANNER],
	&"vault": [Ornament.LAMP, Ornament.BANNER],
	&"cave": [Ornament.CRYSTALS, Ornament.CRYSTALS, Ornament.SPIRES, Ornament.CREEPER],
}
const ON_FLOORS: Dictionary[StringName, Array] = {
	&"maze": [Ornament.STAIN, Ornament.MOSS],
	&"dungeon":
	[
		Ornament.STAIN,
		Ornament.MOSS,
		Ornament.SMEAR,
		Ornament.LICHEN,
		Ornament.PUDDLE,
		Ornament.RIBS,
		Ornament.SLABS
	],
	&"vault": [Ornament.STAIN, Ornament.SMEAR, Ornament.SLABS, Ornament.PUDDLE],
	&"cave": [Ornament.STAIN, Ornament.SMEAR, Ornament.MOSS, Ornament.LICHEN, Ornament.MUSHROOMS],
}

## There is at most one ornament on a wall and one on the floor in each square of this many tiles.
@export_range(3, 12) var spacing := 4
@export_range(0.0, 1.0) var wall_chance := 0.85
@export_range(0.0, 1.0) var floor_chance := 0.6

## Each ornament by where its middle is.
var ornaments: Dictionary[Vector2, Ornament] = {}
## What only this stratum has, or null.
var scenery: Scenery

var _picture: Texture2D
var _scenery_picture: Texture2D

@onready var _light: Node2D = $Light


func _ready() -> void:
	_light.draw.connect(_draw_light)


func _draw() -> void:
	if _picture == null:
		return
	for at in ornaments:
		var region := Rect2(Vector2(ornaments[at] * CELL.x, 0.0), CELL)
		draw_texture_rect_region(_picture, Rect2(at - CELL / 2.0, CELL), region)
	for at: Vector2 in scenery.pieces if scenery else {}:
		var region := Rect2(Vector2(scenery.pieces[at]) * Scenery.CELL, Scenery.CELL)
		var area := Rect2(at - Scenery.CELL / 2.0, Scenery.CELL)
		var is_far := scenery.pieces[at].y == Scenery.Row.ON_ROCK
		draw_texture_rect_region(
			_scenery_picture, area, region, ROCK_TINT if is_far else Color.WHITE
		)


func set_stratum(stratum: Stratum) -> void:
	_picture = stratum.dressing
	_scenery_picture = stratum.scenery
	_light.visible = _picture != null
	_light.modulate = stratum.lamp_color
	queue_redraw()


## [param kind] is one of maze, dungeon, vault and cave.
func dress(level: GeneratedLevel, kind: StringName) -> void:
	ornaments.clear()
	var chance := RandomNumberGenerator.new()
	chance.seed = level.seed
	# One call into the addon costs far less than one for each tile.
	var rows := level.to_text().split("\n")
	var on_walls := ON_WALLS[kind]
	var on_floors := ON_FLOORS[kind]
	var size := level.size
	for top in range(0, size.y - 1, spacing):
		for left in range(1, size.x - 1, spacing):
			var tile := Vector2i(left + chance.randi() % (spacing - 1), top)
			if chance.randf() < wall_chance:
				_hang(rows, tile, on_walls[chance.randi() % on_walls.size()])
			tile.y += chance.randi() % (spacing - 1)
			if chance.randf() < floor_chance and _scenery_picture == null:
				_lay(rows, tile, on_floors[chance.randi() % on_floors.size()])
	scenery = Scenery.new(rows, size, level.seed, ornaments) if _scenery_picture else null
	queue_redraw()
	_light.queue_redraw()


## Hangs an ornament on the first front face at or below [param from], away from the face's ends.
func _hang(rows: PackedStringArray, from: Vector2i, ornament: Ornament) -> void:
	if _scenery_picture and ornament > Ornament.BANNER:
		return
	for y in range(from.y, mini(from.y + spacing, rows.size() - 1)):
		if rows[y].substr(from.x - 1, 3) == "###" and rows[y + 1].substr(from.x, 1) == ".":
			ornaments[Vector2(from.x + 0.5, y + 0.5) * Ground.TILE] = ornament
			return


## Lays an ornament over the two by two tiles from [param corner], if they are all bare floor.
func _lay(rows: PackedStringArray, corner: Vector2i, ornament: Ornament) -> void:
	if corner.y + 1 >= rows.size():
		return
	if (
		rows[corner.y].substr(corner.x, 2) == ".."
		and rows[corner.y + 1].substr(corner.x, 2) == ".."
	):
		ornaments[Vector2(corner + Vector2i.ONE) * Ground.TILE] = ornament


func _draw_light() -> void:
	for at in ornaments:
		if ornaments[at] == Ornament.LAMP or ornaments[at] == Ornament.CRYSTALS:
			var middle := at + Vector2(0, 12)
			_light.draw_texture_rect(GLOW, Rect2(middle - GLOW_SIZE / 2.0, GLOW_SIZE), false)
	for at: Vector2 in scenery.pieces if scenery else {}:
		if scenery.glows(at):
			_light.draw_texture_rect(GLOW, Rect2(at - GLOW_SIZE / 3.0, GLOW_SIZE / 1.5), false)
