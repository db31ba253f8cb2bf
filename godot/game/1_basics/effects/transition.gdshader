// An iris that closes on a point, with an edge that smoulders like burning paper.
shader_type canvas_item;

const float PIXEL = 2.0;

uniform float covered : hint_range(0.0, 1.0) = 0.5;
uniform vec2 focus = vec2(0.5);
uniform vec2 size = vec2(640.0, 360.0);
uniform vec4 ash : source_color = vec4(0.055, 0.039, 0.086, 1.0);
uniform vec4 ember : source_color = vec4(0.824, 0.251, 0.102, 1.0);
uniform vec4 flame : source_color = vec4(1.0, 0.796, 0.239, 1.0);

void fragment() {
	vec2 at = (floor(UV * size / PIXEL) + 0.5) * PIXEL;
	float farthest = length(max(focus, 1.0 - focus) * size);
	float ragged = 5.0 * sin(at.x * 0.11 + sin(at.y * 0.07) * 2.0) + 4.0 * sin(at.y * 0.17);
	float burnt = distance(at, focus * size) + ragged - mix(farthest + 10.0, -20.0, covered);
	COLOR = burnt > 8.0 ? ash : (burnt > 3.0 ? ember : vec4(flame.rgb, step(0.0, burnt)));
}
