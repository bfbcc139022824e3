#version 450
#include "vestige/output.glsl"

layout(location = 0) in vec2 point;
layout(location = 1) flat in vec4 color;
layout(location = 2) flat in float age;

void main() {
#if defined(RAIN)
    float share = min(1.6 * (1.0 - point.y - abs(point.x)), 1.0) * min(6.0 * point.y, 1.0);
#elif defined(SNOW)
    float share = min(1.7 * (1.0 - dot(point, point)), 1.0);
#else
    // A crown of droplets that opens and fades.
    float reach = length(point) + 1e-4;
    float rim = 1.0 - abs(reach - 0.15 - 0.7 * sqrt(age)) * 4.5;
    float droplets = abs(4.0 * fract(2.3 * point.x / reach) - 2.0) - 0.5;
    float share = max(rim, 0.0) * droplets * 2.0 * (1.0 - age * age);
#endif
    writePremultiplied(color * clamp(share, 0.0, 1.0));
}
