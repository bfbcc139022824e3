#version 450
#include "vestige/fog-hooks.glsl"
#include "vestige/weather.glsl"
#include "vestige/heavens.glsl"

layout(location = 0) out vec3 direction;
layout(location = 1) out vec4 haze;

// Fog of the clouds' own, at each vertex. The scene's would hide them altogether, so far off, just when it rains hardest.
// They keep its colour, and take its full amount only at the horizon, where they must meet the land.
vec4 cloudFog(vec3 toCloud) {
    vec4 scene = fogAlong(toCloud * 1500.0);
    vec3 light = scene.rgb + scene.a * weatherGlow();
    float clear = smoothstep(0.0, mix(0.3, 0.13, weatherAir.x), toCloud.y);
    return vec4(light * (1.0 - clear), clear);
}

// A dome around the eye, as a strip for each ring. The rings crowd at the horizon, where the fog changes fastest.
void main() {
    float around = 6.2831853 / float(SEGMENTS) * float(gl_VertexIndex / 2 % SEGMENTS);
    float height = float(gl_InstanceIndex + gl_VertexIndex % 2) / float(RINGS);
    float elevation = 1.5707963 * height * (0.15 + 0.85 * height);
    direction = vec3(cos(elevation) * cos(around), sin(elevation), cos(elevation) * sin(around));
    haze = cloudFog(direction);
    gl_Position = onHeavens(direction);
}
