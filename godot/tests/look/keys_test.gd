extends TestCase


## Which pixels are light: all that is left of a key's colour in greyscale.
func shape_in(picture, corner):
	var light = []
	for y in 11:
		for x in 11:
			var pixel = picture.get_pixelv(corner + Vector2i(x, y))
			light.append(pixel.a > 0.5 and pixel.get_luminance() > 0.75)
	return light


func difference(a, b):
	return range(a.size()).filter(func(index): return a[index] != b[index]).size()


func test_each_key_has_the_shape_of_its_door_and_of_no_other():
	var doors = load("res://game/1_basics/keys/doors.png").get_image()
	for key in KeyLook.SHAPES:
		var bow = shape_in(KeyLook.get_icon(key).get_image(), Vector2i(2, 1))
		for door in KeyLook.SHAPES:
			var emblem = shape_in(
				doors, Vector2i(KeyLook.get_emblem_region(door).position) + Vector2i.ONE
			)
			var apart = difference(bow, emblem)
			check(apart == 0 if key == door else apart >= 10, "%d, %d: %d" % [key, door, apart])


func test_later_keys_repeat_the_shapes():
	check_eq(KeyLook.get_icon(14).region, KeyLook.get_icon(2).region)
