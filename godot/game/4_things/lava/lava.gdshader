// Draws lava on the tiles that its front has passed, one art pixel at a time, and glowing cracks
// on those that come next. Each texel of the sprite is a tile, and holds its steps from the source.
shader_type canvas_item;

const float TILE = 16.0;
const float WALL = 50000.0;
const float WARNED_TILES = 6.0;
const vec3 MAROON = vec3(0.314, 0.133, 0.212);
const vec3 EMBER = vec3(0.824, 0.251, 0.102);
const vec3 ORANGE = vec3(1.0, 0.518, 0.125);
const vec3 GOLD = vec3(1.0, 0.796, 0.239);
const vec3 CREAM = vec3(1.0, 0.949, 0.69);

uniform float front = 0.0;

vec2 scatter(vec2 cell) {
	return fract(sin(vec2(dot(cell, vec2(12.7, 31.1)), dot(cell, vec2(26.9, 18.3)))) * 437.5);
}

// How far a point is from the seam between two drifting plates of crust.
float plates(vec2 at) {
	float nearest = 9.0;
	float second = 9.0;
	for (int y = -1; y <= 1; y++) {
		for (int x = -1; x <= 1; x++) {
			vec2 cell = floor(at) + vec2(float(x), float(y));
			vec2 middle = cell + 0.5 + 0.38 * sin(TIME * 0.9 + TAU * scatter(cell));
			float away = distance(at, middle);
			second = min(second, max(nearest, away));
			nearest = min(nearest, away);
		}
	}
	return second - nearest;
}

void fragment() {
	vec2 pixel = floor(UV / TEXTURE_PIXEL_SIZE * TILE) + 0.5;
	ivec2 tile = ivec2(pixel / TILE);
	float own = texelFetch(TEXTURE, tile, 0).r;
	if (own > WALL || own > front + WARNED_TILES + 1.0) {
		discard;
	}
	// Blends toward the neighbours, so that the front moves smoothly.
	vec2 off = pixel / TILE - vec2(tile) - 0.5;
	float across = texelFetch(TEXTURE, tile + ivec2(int(sign(off.x)), 0), 0).r - own;
	float down = texelFetch(TEXTURE, tile + ivec2(0, int(sign(off.y))), 0).r - own;
	float steps = own + abs(off.x) * across * step(abs(across), 1.5) + abs(off.y) * down * step(abs(down), 1.5);
	float depth = front - steps + 0.22 * sin(pixel.x * 0.35 + TIME * 5.0) * sin(pixel.y * 0.3 - TIME * 4.0);
	float seam = plates(pixel / 13.0);
	if (depth < 0.0) {
		float warmth = 1.0 + depth / WARNED_TILES;
		COLOR = seam < 0.09 * warmth ? vec4(EMBER, 1.0) : vec4(EMBER, floor(warmth * 4.0) * 0.08);
	} else {
		float crust = seam * min(1.0, 0.25 + depth / 7.0);
		vec3 melt = crust < 0.05 ? GOLD : crust < 0.2 ? ORANGE : crust < 0.52 ? EMBER : MAROON;
		COLOR = vec4(depth < 0.2 ? CREAM : depth < 0.55 ? GOLD : melt, 1.0);
	}
}
