#version 450
// Presses with a mesh's softened capture.
#include "vestige/stage.glsl"
#include "foliage/press.glsl"

#define TILE value1
#define UV_AT_ANCHOR value2.xy
#define UV_PER_METRE value2.zw

void main() {
    vec3 soft = fieldSoftenedAt(clamp(UV_AT_ANCHOR + ground.xz * UV_PER_METRE, TILE.xy, TILE.zw)).rgb;
    // Under the middle of a wide mesh there is no gradient, and plants lean outwards.
    vec2 away = unit(soft.rg * 2.0 - 1.0 + 0.3 * unit(ground.xz));
    press(away, soft.b * 1.02 - 0.02);
}
