extends TestCase

const CLIMB = preload("res://game/5_floors/climb.tres")
const KINDS = [&"maze", &"dungeon", &"vault", &"cave"]


func all_strata():
	return CLIMB.strata + [load("res://game/5_floors/strata/contrast.tres")]


## The mean brightness of the middle of the first tile of a terrain that has no neighbours.
func brightness(tile_set, terrain):
	var atlas = tile_set.get_source(0)
	var picture = atlas.texture.get_image()
	for index in atlas.get_tiles_count():
		var coords = atlas.get_tile_id(index)
		if atlas.get_tile_data(coords, 0).terrain == terrain:
			var sum = 0.0
			for x in range(4, 12):
				sum += picture.get_pixelv(coords * 16 + Vector2i(x, 6)).get_luminance()
			return sum / 8


func test_each_stratum_has_its_own_hue_and_they_come_round_again():
	var colors = {}
	for stratum in all_strata():
		colors[stratum.wall_color] = true
	check_eq(colors.size(), 6)
	check_eq(CLIMB.plan(1, 4).stratum, CLIMB.strata[0])
	check_eq(CLIMB.plan(1, 21).stratum, CLIMB.strata[1])


func test_walls_are_much_brighter_than_floors_everywhere():
	for stratum in all_strata():
		for kind in KINDS:
			var tile_set = stratum.get_tile_set(kind)
			var gap = brightness(tile_set, 0) - brightness(tile_set, 1)
			check(gap > 0.2, "%s %s: %.2f" % [stratum.resource_path, kind, gap])


func test_walls_and_floors_have_all_47_pieces():
	var atlas = Stratum.TILE_SET.get_source(0)
	var pieces = [{}, {}]
	for index in atlas.get_tiles_count():
		var data = atlas.get_tile_data(atlas.get_tile_id(index), 0)
		var bits = range(16).filter(data.is_valid_terrain_peering_bit)
		pieces[data.terrain][bits.map(data.get_terrain_peering_bit)] = true
	check_eq([pieces[0].size(), pieces[1].size()], [47, 47])
