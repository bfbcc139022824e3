#version 450
#include "vestige/output.glsl"
#include "vestige/weather.glsl"

layout(set = 2, binding = 1) uniform sampler2D billows;

layout(location = 0) in vec3 direction;
layout(location = 1) in vec4 haze;

void main() {
    vec3 ray = normalize(direction);
    // A ceiling that curves down to the horizon.
    vec2 place = ray.xz / (max(ray.y, 0.0) + 0.22) * 0.13;
    vec2 drift = weatherWind.xy / 2048.0;
    vec2 high = textureLod(billows, place - drift, 0.0).rg;
    vec2 nearer = textureLod(billows, 0.975 * place - drift, 0.0).rg;
    float torn = textureLod(billows, 2.7 * place + 0.05 * high - 6.0 * drift, 0.0).g;
    float thickness = high.r + 0.3 * (torn - 0.5);
    // A billow is darkest where it hangs lowest, and lit on the side that thins out.
    float dark = smoothstep(0.2, 0.8, thickness + 1.3 * (high.r - nearer.r));
    float heavy = weatherAir.x;
    vec3 light = weatherGlow() * mix(vec3(1.15, 1.2, 1.3), mix(vec3(0.8), vec3(0.23, 0.245, 0.29), heavy), dark);
    light += weatherLight.z * vec3(0.5, 0.55, 0.8) * (1.0 - dark) * (1.0 - dark) * high.g;
    float alpha = smoothstep(0.0, 0.5, thickness + 2.0 * heavy - 1.0) * min(5.0 * heavy, 1.0) * smoothstep(0.0, 0.03, ray.y);
    writePremultiplied(vec4(light * haze.a + haze.rgb, 1.0) * alpha);
}
