// The mountain cut open: the cave generator's strata and tunnels, lit by dawn and by lava.
shader_type canvas_item;

#include "res://game/7_shell/mountain/noise.gdshaderinc"

// The level's tiles, as the character codes of its file.
const int SKY = 32;
const int ROCK = 35;
const int TUNNEL = 46;
const vec2 BOULDER = vec2(11.0, 7.0);
const float SNOW_LINE = 55.0;
const vec3 GLOW = vec3(0.6, 0.17, 0.0);

uniform sampler2D tiles : filter_nearest;
uniform sampler2D strata : source_color, filter_nearest;
uniform vec2 size = vec2(640.0, 360.0);
// Where the level's top left corner is, and how large a tile, in pixels.
uniform vec2 origin;
uniform float tile_size = 3.0;
uniform vec2 summit;
// From 0 at dawn to 1 in full day.
uniform float daylight = 0.0;
uniform vec4 rim : source_color;
uniform vec4 snow : source_color;
uniform vec4 shade : source_color;
uniform vec4 dark : source_color;
// From cold to hot, one pixel for each band.
uniform sampler2D heat : source_color, filter_nearest;

ivec2 tile_at(vec2 pixel) {
	vec2 level = vec2(textureSize(tiles, 0));
	vec2 at = (pixel - origin) / tile_size;
	// Past either end the slope is mirrored and sunk, so that it goes on falling.
	float beyond = max(0.0, max(-at.x, at.x - level.x));
	at = vec2(level.x * (1.0 - zigzag(at.x / level.x / 2.0)), at.y - beyond * 1.05);
	return ivec2(clamp(at, vec2(0.0), level - 1.0));
}

int kind_at(vec2 pixel) {
	return int(round(texelFetch(tiles, tile_at(pixel), 0).r * 255.0));
}

// The middle of the boulder that a pixel belongs to.
vec2 boulder_at(vec2 pixel) {
	vec2 at = pixel / BOULDER;
	vec2 nearest = at + 9.0;
	for (int index = 0; index < 9; index++) {
		vec2 cell = floor(at) + vec2(float(index % 3), float(index / 3)) - 1.0;
		vec2 middle = cell + vec2(scatter(cell), scatter(cell + 17.0));
		nearest = distance(at, middle) < distance(at, nearest) ? middle : nearest;
	}
	return nearest * BOULDER;
}

// From 0 to 1: how much of what lies within a few pixels is tunnel.
float tunnels_near(vec2 pixel, float reach) {
	float found = 0.0;
	for (int index = 0; index < 8; index++) {
		float angle = float(index) * TAU / 8.0;
		vec2 away = vec2(cos(angle), sin(angle)) * reach * (index % 2 == 0 ? 1.0 : 0.55);
		found += kind_at(pixel + away) == TUNNEL ? 0.125 : 0.0;
	}
	return found;
}

vec3 fire(vec2 pixel, vec2 worn, float warmth) {
	float flicker = noise(vec2(pixel.x / 5.0, pixel.y / 11.0 + TIME * 1.4));
	float hot = 0.05 + warmth * (0.3 + 0.42 * tunnels_near(worn, 5.0)) + flicker * 0.28;
	return texture(heat, vec2(clamp(hot, 0.0, 0.99), 0.5)).rgb;
}

vec3 rock(vec2 pixel, vec2 worn, float warmth) {
	vec2 boulder = boulder_at(pixel);
	vec2 sampled = kind_at(boulder) == ROCK ? boulder : worn;
	vec3 color = texelFetch(strata, tile_at(sampled), 0).rgb;
	float below = boulder.y - summit.y;
	bool near_the_sky = kind_at(boulder - vec2(0.0, 30.0)) == SKY;
	if (near_the_sky && below < SNOW_LINE * (0.6 + scatter(floor(boulder)))) {
		color = snow.rgb;
	}
	float spine = (zigzag(below / 70.0) - 0.5) * min(34.0, below * 0.6) + below * 0.12;
	float darkness = boulder.x - summit.x > spine ? 0.5 : 0.22;
	darkness += clamp(below / (size.y - summit.y), 0.0, 1.0) * 0.2;
	darkness += boulder_at(pixel + vec2(0.6, 1.0)) == boulder ? 0.0 : 0.16;
	color = mix(color * (1.0 + 0.25 * daylight), shade.rgb, darkness - 0.22 * daylight);
	if (kind_at(worn + vec2(-1.0, -1.5)) == SKY || kind_at(worn + vec2(1.0, -1.0)) == SKY) {
		return mix(color, rim.rgb, 0.75);
	}
	float glow = tunnels_near(worn, 11.0) * warmth;
	return tunnels_near(worn, 1.5) > 0.1 ? mix(color, dark.rgb, 0.6) : color + GLOW * glow;
}

void fragment() {
	vec2 pixel = floor(UV * size);
	// Wears the tiles' square edges away.
	vec2 worn = pixel + (vec2(noise(pixel / 5.0), noise(pixel / 5.0 + 31.0)) - 0.5) * tile_size;
	int kind = kind_at(worn);
	float depth = (pixel.y - summit.y) / (size.y - summit.y);
	float warmth = clamp(0.2 + depth * 1.1 - abs(pixel.x - summit.x) / 330.0, 0.0, 1.0);

	// A dark forest in front hides the level's bottom edge.
	float tree = floor(pixel.x / 9.0);
	float hills = 2.0 + 24.0 * noise(vec2(pixel.x / 90.0, 3.0));
	float crown = (1.0 - zigzag(pixel.x / 9.0)) * (6.0 + 16.0 * scatter(vec2(tree, 1.0)));
	if (size.y - pixel.y < hills + crown + mod(pixel.y, 3.0)) {
		COLOR = dark;
	} else if (kind == SKY) {
		COLOR = vec4(0.0);
	} else {
		vec3 color = kind == TUNNEL ? fire(pixel, worn, warmth) : rock(pixel, worn, warmth);
		// The flanks sink into the night, so that menus can stand in front of them.
		float flank = smoothstep(110.0, 330.0, abs(pixel.x - summit.x)) * depth * (1.0 - daylight);
		COLOR = vec4(mix(color, shade.rgb, floor(flank * 6.0 + dither(pixel)) / 8.0), 1.0);
	}
}
