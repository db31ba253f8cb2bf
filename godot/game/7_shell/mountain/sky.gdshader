// Dawn behind the mountain: bands of sky, stars, the sun, clouds and far ridges.
shader_type canvas_item;

#include "res://game/7_shell/mountain/noise.gdshaderinc"

uniform vec2 size = vec2(640.0, 360.0);
uniform vec2 summit = vec2(320.0, 90.0);
// From the top of the sky to the horizon, one pixel for each band.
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

void fragment() {
	vec2 pixel = floor(UV * size);
	float above_ground = size.y - pixel.y;
	float from_sun = distance(pixel, summit + vec2(0.0, 8.0));
	float glare = 0.42 * smoothstep(190.0, 20.0, from_sun);
	float light = 1.0 - (above_ground - 70.0) / (size.y - 50.0);
	light = light * 0.8 + glare * (1.2 - light * 0.6) + dither(pixel) * 0.035;

	float thickness = cloud(pixel) - 0.66;
	bool cloudy = thickness > 0.0;
	if (cloudy) {
		// Lit from below.
		light += cloud(pixel + vec2(0.0, 2.0)) < 0.66 ? 0.24 : 0.12;
	}
	vec4 color = texture(bands, vec2(clamp(light, 0.0, 0.99), 0.5));
	float twinkle = sin(TIME * 1.5 + scatter(pixel.yx) * TAU);
	if (!cloudy && light < 0.42 && scatter(pixel) > 0.9965) {
		color = mix(color, sun, 0.5 + 0.35 * twinkle);
	}
	if (from_sun < 36.0 && thickness < 0.05) {
		color = sun;
	}
	if (above_ground < 80.0 + 60.0 * ridge(pixel.x + 40.0, 170.0)) {
		color = far_ridge;
	}
	if (above_ground < 36.0 + 54.0 * ridge(pixel.x, 230.0)) {
		color = near_ridge;
	}
	COLOR = color;
}
