// Shows only a picture's shape, in the palette's slate, which stands out from a dark panel.
shader_type canvas_item;

void fragment() {
	COLOR.rgb = vec3(0.251, 0.2196, 0.3608);
}
