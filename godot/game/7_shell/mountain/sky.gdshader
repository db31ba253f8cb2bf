// The sky behind the mountain: bands of sky, stars, the sun, clouds and far ridges.
shader_type canvas_item;

#include "res://game/7_shell/mountain/noise.gdshaderinc"

uniform vec2 size = vec2(640.0, 360.0);
uniform vec2 sun_at = vec2(320.0, 98.0);
// 0 is night, 1 dawn and 2 day.
uniform float hour = 1.0;
// Below 1, the sun, the glare and the ridges are smaller, for a close view at a coarser scale.
uniform float reach = 1.0;
// How high a sea of clouds stands, in pixels.
uniform float sea = 0.0;
// From the top of the sky to the horizon, one pixel for each band, and a row for each hour.
uniform sampler2D bands : source_color, filter_nearest;
uniform vec4 sun : source_color;
uniform vec4 far_ridge : source_color;
uniform vec4 near_ridge : source_color;

float ridge(float x, float period) {
	return zigzag(x / period) * (0.5 + noise(vec2(x / period, period))) + zigzag(x / period * 3.7) * 0.16
			+ noise(vec2(x / 5.0, period)) * 0.04;
}

float cloud(vec2 pixel) {
	vec2 blown = vec2(pixel.x + floor(TIME * 3.0), pixel.y);
	return noise(blown / vec2(110.0, 13.0)) * 0.75 + noise(blown / vec2(17.0, 6.0)) * 0.25;
}

vec4 band(float light) {
	float x = clamp(light, 0.0, 0.99);
	vec4 dawn = texture(bands, vec2(x, 0.5));
	return mix(dawn, texture(bands, vec2(x, hour < 1.0 ? 0.0 : 0.99)), abs(hour - 1.0));
}

// The top of one of the sea's rows of billows.
float billows(float x, float row) {
	float along = (x + floor(TIME * (1.0 + row))) / (17.0 + row * 9.0) + row * 3.3;
	float round_top = sqrt(1.0 - pow(zigzag(along), 2.0));
	return sea * (1.0 - row * 0.24) - 8.0 + round_top * (3.0 + row) + noise(vec2(along * 0.4, row)) * 7.0;
}

void fragment() {
	vec2 pixel = floor(UV * size);
	float above_ground = size.y - pixel.y;
	float from_sun = distance(pixel, sun_at) / reach;
	float glare = 0.42 * smoothstep(190.0, 20.0, from_sun);
	float light = 1.0 - (above_ground - 70.0 * reach) / (size.y - 50.0 * reach);
	light = light * 0.8 + glare * (1.2 - light * 0.6) + dither(pixel) * 0.035;

	float thickness = cloud(pixel) - 0.66;
	bool cloudy = thickness > 0.0;
	if (cloudy) {
		// Lit from below.
		light += cloud(pixel + vec2(0.0, 2.0)) < 0.66 ? 0.24 : 0.12;
	}
	vec4 color = band(light);
	float twinkle = sin(TIME * 1.5 + scatter(pixel.yx) * TAU);
	if (!cloudy && light < 0.42 * (2.0 - hour) && scatter(pixel) > 0.9965) {
		color = mix(color, sun, 0.5 + 0.35 * twinkle);
	}
	if (from_sun < 36.0 && thickness < 0.05) {
		color = sun;
	}
	float haze = max(0.0, hour - 1.0) * 0.6;
	if (above_ground < (80.0 + 60.0 * ridge(pixel.x / reach + 40.0, 170.0)) * reach * reach + sea * 0.25) {
		color = mix(far_ridge, band(0.0), haze + max(0.0, 1.0 - hour) * 0.7);
	}
	if (above_ground < (36.0 + 54.0 * ridge(pixel.x / reach, 230.0)) * reach * reach) {
		color = mix(near_ridge, band(0.0), haze * 0.7);
	}
	for (float row = 0.0; sea > 0.0 && row < 4.0; row++) {
		float depth = billows(pixel.x, row) - above_ground;
		if (depth > 0.0) {
			color = band(0.84 + haze * 0.3 - row * 0.03 - (depth + dither(pixel) * 2.0) * 0.028);
		}
	}
	COLOR = color;
}
