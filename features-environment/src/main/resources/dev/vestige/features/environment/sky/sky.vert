#version 450
#include "vestige/dome.glsl"
#include "vestige/fog-hooks.glsl"
#include "sky.glsl"

layout(set = 2, binding = 0) uniform sampler2D table;

layout(location = 0) out vec4 ray;     // the direction, and a pixel's angle
layout(location = 1) out vec3 heavens; // the direction among the stars, where +Z is the disc that is up
layout(location = 2) out vec3 behind;
layout(location = 3) out vec4 haze;

void main() {
    vec3 direction = domeDirection();
    ray = vec4(direction, 2.0 * domeExtent().y * sceneSize.w);
    heavens = direction * mat3(skyWest.xyz, cross(skySun.xyz, skyWest.xyz), skySun.xyz * skySun.w);
    behind = skyBehind(table, direction);
    // Haze is a slab, or else it would hide the zenith as it does the horizon.
    haze = fogAlong(direction * (SKY_HAZE_HEIGHT / max(direction.y, 0.005)));
    gl_Position = domePosition(direction);
}
