// The mountain cut open: the cave generator's strata and tunnels, lit by dawn and by lava.
shader_type canvas_item;

#include "res://game/mountain/noise.gdshaderinc"

// The level's tiles, as the character codes of its file.
const int SKY = 32;
const int TUNNEL = 46;

uniform sampler2D tiles : filter_nearest;
uniform sampler2D strata : source_color, filter_nearest;
uniform vec2 size = vec2(640.0, 360.0);
// Where the level's top left corner is, and how large a tile, in pixels.
uniform vec2 origin;
uniform float tile_size = 3.0;
uniform vec2 summit;
uniform vec4 rim : source_color;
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

vec3 tunnel(vec2 pixel, vec2 worn) {
	float depth = (pixel.y - summit.y) / (size.y - summit.y);
	float flicker = noise(vec2(pixel.x / 9.0, pixel.y / 12.0 + TIME * 1.2));
	float hot = (depth - 0.3) * 0.95 - abs(pixel.x - summit.x) / 900.0 + flicker * 0.22;
	hot += kind_at(worn + vec2(0.0, 3.0)) == TUNNEL ? 0.0 : 0.16;
	hot -= kind_at(worn - vec2(0.0, 2.0)) == TUNNEL ? 0.0 : 0.2;
	return texture(heat, vec2(clamp(hot + dither(pixel) * 0.06, 0.0, 0.99), 0.5)).rgb;
}

void fragment() {
	vec2 pixel = floor(UV * size);
	// Wears the tiles' square edges away.
	vec2 worn = pixel + (vec2(noise(pixel / 4.0), noise(pixel / 4.0 + 31.0)) - 0.5) * tile_size * 1.3;
	int kind = kind_at(worn);
	vec3 color = texelFetch(strata, tile_at(worn), 0).rgb;
	float below = pixel.y - summit.y;
	float spine = (zigzag(below / 70.0) - 0.5) * 30.0 * min(1.0, below / 60.0) + below * 0.12;
	float gully = noise(vec2((pixel.x - summit.x) / (below + 40.0) * 14.0, below / 50.0));
	bool shaded = worn.x - summit.x - spine > (gully - 0.5) * below * 1.4;
	color = mix(color, shade.rgb, shaded ? 0.45 : 0.1);
	if (kind == TUNNEL) {
		color = tunnel(pixel, worn);
	} else if (kind_at(worn - vec2(0.0, 2.0)) == SKY) {
		color = rim.rgb;
	} else if (kind_at(worn - vec2(0.0, 1.5)) == TUNNEL) {
		color = mix(color, rim.rgb, 0.3);
	}

	// A dark forest in front hides the level's bottom edge.
	float tree = floor(pixel.x / 9.0);
	float hills = 8.0 + 26.0 * noise(vec2(pixel.x / 90.0, 3.0));
	float crown = (1.0 - zigzag(pixel.x / 9.0)) * (6.0 + 16.0 * scatter(vec2(tree, 1.0)));
	bool forest = size.y - pixel.y < hills + crown + mod(pixel.y, 3.0);
	COLOR = forest ? dark : vec4(color, kind == SKY ? 0.0 : 1.0);
}
