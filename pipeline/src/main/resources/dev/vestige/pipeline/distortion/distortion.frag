#version 450
#include "vestige/quad.glsl"
#include "vestige/offsets.glsl"

layout(location = 2) flat in vec4 axes;
layout(location = 3) flat in vec3 kindWidthAndDepth;
layout(location = 4) in vec4 phases;

// Showing what lies nearer the centre pushes the picture outwards.
vec2 shockWave() {
    float radius = max(length(quadPoint), 1e-6);
    float across = clamp((1.0 - radius) / kindWidthAndDepth.y, 0.0, 1.0);
    float bump = 4.0 * across * (1.0 - across);
    return quadPoint * (-bump * bump / radius);
}

vec2 heatHaze() {
    vec4 waves = sin(phases);
    return (waves.xz + waves.yw) * (0.5 * quadRoundness());
}

vec2 offsetImage(vec4 texel) {
    return max((texel.rg * 255.0 - 128.0) / 127.0, -1.0) * texel.a;
}

void main() {
    vec4 texel = quadTexel(vec4(0.0));
    float kind = kindWidthAndDepth.x;
    vec2 bend = kind == 0.0 ? shockWave() : kind == 1.0 ? heatHaze() : offsetImage(texel);
    writeOffset(axes.xy * bend.x + axes.zw * bend.y, kindWidthAndDepth.z);
}
