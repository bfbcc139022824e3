#version 450
#include "vestige/fog-hooks.glsl"
#include "vestige/weather.glsl"
#include "vestige/dome.glsl"

layout(location = 0) out vec3 direction;
layout(location = 1) out vec4 haze;

// Fog of the clouds' own, at each vertex. The scene's would hide them altogether, so far off, just when it rains hardest.
// They keep its colour, and take its full amount only low down, where hills that it hides must not stand out from them.
vec4 cloudFog(vec3 toCloud) {
    vec4 scene = fogAlong(toCloud * 1500.0);
    vec3 light = scene.rgb + scene.a * weatherGlow();
    float clear = smoothstep(0.06, mix(0.36, 0.3, weatherAir.x), toCloud.y);
    return vec4(light * (1.0 - clear), clear);
}

void main() {
    direction = domeDirection();
    haze = cloudFog(direction);
    gl_Position = domePosition(direction);
}
