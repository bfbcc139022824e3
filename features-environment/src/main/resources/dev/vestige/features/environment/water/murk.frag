#version 450
#include "vestige/water.glsl"
#include "vestige/output.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec3 light;

// The water between an eye that is in it and whatever comes first: a solid surface, or its own.
void main() {
    vec3 start = fromEyeAt(uv, 0.0);
    vec3 ray = fromEyeAt(uv, 1.0) - start;
    float over = water.overEye - start.y;
    float toSurface = ray.y > 0.0 ? max(over, 0.0) / ray.y : 1e9;
    float way = min(viewDepthHere(), toSurface) * length(ray);

    // A diver sees farther than one who looks in, since that light has come down through the water as well.
    float hidden = 1.0 - exp(-0.25 * way * water.murkiness);
    float downwards = 0.9 - 0.1 * ray.y / length(ray);
    writePremultiplied(vec4(waterColor(hidden * downwards) * light, 1.0) * hidden);
}
