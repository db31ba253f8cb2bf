// Shows a picture through a ragged oval whose rim smoulders. Works in whole logical pixels.
shader_type canvas_item;

uniform vec4 ember : source_color = vec4(1.0, 0.85, 0.35, 1.0);
uniform vec4 glow : source_color = vec4(0.95, 0.42, 0.12, 1.0);
uniform vec4 soot : source_color = vec4(0.055, 0.04, 0.086, 1.0);

float hash(vec2 cell) {
	return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
}

float noise(vec2 at) {
	vec2 cell = floor(at);
	vec2 blend = smoothstep(0.0, 1.0, fract(at));
	float top = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), blend.x);
	float bottom = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + vec2(1.0)), blend.x);
	return mix(top, bottom, blend.y);
}

void fragment() {
	vec2 size = 1.0 / TEXTURE_PIXEL_SIZE;
	vec2 pixel = floor(UV * size);
	vec2 from_centre = abs(pixel / size * 2.0 - 1.0);
	float radius = pow(pow(from_centre.x, 2.6) + pow(from_centre.y, 2.6), 1.0 / 2.6);
	// Pixels inside the rim; negative outside it.
	float depth = (1.0 - radius) * min(size.x, size.y) * 0.5 - 6.0;
	depth -= noise(pixel / 26.0) * 13.0 + noise(pixel / 6.0) * 4.0;
	float heat = noise(pixel / 9.0 + vec2(0.0, mod(TIME, 600.0) * 0.7));
	bool checker = mod(pixel.x + pixel.y, 2.0) < 1.0;
	if (depth < -6.0 || (depth < -3.5 && checker)) {
		COLOR.a = 0.0;
	} else if (depth < -heat * 2.0) {
		COLOR = soot;
	} else if (depth < 1.0) {
		COLOR = heat > 0.62 && depth > -0.6 ? ember : glow;
	} else if (depth < 3.0 || (depth < 6.0 && checker)) {
		COLOR = soot;
	}
}
