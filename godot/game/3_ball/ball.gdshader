// Wraps the armour's map round a sphere that turns under a fixed light, one art pixel at a time.
shader_type canvas_item;

const float SIZE = 16.0;
const float RADIUS = 7.0;
const vec3 TO_LIGHT = vec3(-0.45, -0.6, 0.66);
const vec3 SHADE_STEPS = vec3(0.93, 0.35, -0.1);

// Four maps of the whole sphere, one below another, from full light to deep shade.
uniform sampler2D armour : source_color, filter_nearest;
// From the screen's axes to the armour's.
uniform mat3 unroll = mat3(1.0);
uniform float whiteness : hint_range(0.0, 1.0) = 0.0;
// At 1 the steel glows red-hot.
uniform float heat : hint_range(0.0, 1.0) = 0.0;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	// The sprite's own picture gives the outline.
	vec4 color = texture(TEXTURE, UV);
	vec2 across = (floor(UV * SIZE) + 0.5 - SIZE / 2.0) / RADIUS;
	float depth_squared = 1.0 - dot(across, across);
	if (depth_squared >= 0.0) {
		vec3 normal = vec3(across, sqrt(depth_squared));
		float light = dot(normal, TO_LIGHT);
		float shade = dot(step(vec3(light), SHADE_STEPS), vec3(1.0));
		vec3 at = unroll * normal;
		float around = atan(at.x, at.z) / TAU + 0.5;
		float down = clamp(asin(clamp(at.y, -1.0, 1.0)) / PI + 0.5, 0.01, 0.99);
		color.rgb = texture(armour, vec2(around, (down + shade) / 4.0)).rgb;
		color.rgb *= mix(vec3(1.0), vec3(1.25, 0.72, 0.38), heat);
		color.rgb = mix(color.rgb, vec3(1.0), max(whiteness, step(0.985, light)));
	}
	COLOR = color * tint;
}
