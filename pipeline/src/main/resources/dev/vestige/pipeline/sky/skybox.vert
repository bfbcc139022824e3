#version 450
#include "vestige/dome.glsl"
#include "vestige/fog-hooks.glsl"

// skyboxLens: the distance for fog, and the picture's level.
// skyboxLook: the cosine and sine of the yaw, and the intensity.

layout(location = 0) out vec3 direction;
layout(location = 1) out vec4 haze;

void main() {
    vec3 toSky = domeDirection();
    direction = vec3(mat2(skyboxLook.xy, -skyboxLook.y, skyboxLook.x) * toSky.xz, toSky.y).xzy;
    haze = fogAlong(toSky * skyboxLens.x);
    gl_Position = domePosition(toSky);
}
