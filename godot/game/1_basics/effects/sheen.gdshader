// Sends bands of light across a ground: its pixels of one colour show only while a band passes.
shader_type canvas_item;

uniform vec3 glint : source_color;
uniform vec3 between : source_color;
uniform float speed = 2.0;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

void fragment() {
	vec2 at = floor(place);
	float band = sin((at.x + at.y * 0.6) * 0.045 + sin(at.y * 0.11) - TIME * speed);
	if (distance(COLOR.rgb, glint) < 0.03 && band < 0.1) {
		COLOR.rgb = between;
	}
}
