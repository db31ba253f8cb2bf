// Noise and dithering for the mountain's shaders, in art pixels.

float scatter(vec2 cell) {
	vec3 mixed = fract(cell.xyx * vec3(0.1371, 0.1193, 0.1579));
	mixed += dot(mixed, mixed.zxy + 27.17);
	return fract((mixed.x + mixed.z) * mixed.y);
}

float noise(vec2 at) {
	vec2 cell = floor(at);
	vec2 blend = smoothstep(0.0, 1.0, fract(at));
	float above = mix(scatter(cell), scatter(cell + vec2(1.0, 0.0)), blend.x);
	float below = mix(scatter(cell + vec2(0.0, 1.0)), scatter(cell + 1.0), blend.x);
	return mix(above, below, blend.y);
}

// An ordered threshold from 0 to 0.75.
float dither(vec2 pixel) {
	vec2 odd = mod(pixel, 2.0);
	return mod(odd.x * 0.5 + odd.y * 0.75, 1.0);
}

// A saw edge from 0 to 1 with a period of 1.
float zigzag(float x) {
	return abs(fract(x) * 2.0 - 1.0);
}
