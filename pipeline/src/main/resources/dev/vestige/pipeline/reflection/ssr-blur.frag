#version 450
#include "vestige/stage.glsl"
#include "vestige/ssr-texel.glsl"

layout(location = 0) in vec2 place;
layout(location = 1) flat in vec2 kernel;

// Blurs the rays into a level: packed light times the share of rays that hit, and that share. Texels that mirror nothing
// hardly count, so what stands before a floor has no halo, and the floor's reflection reaches in behind its edge.
void main() {
    float reach = 0.5 * kernel.x - 0.5;
    vec2 perTap = vec2(1.0 / (reach + 1.0));
    vec2 perTexel = 1.0 / ssrGrid.xy;
    vec2 tap = vec2(-reach);
    vec4 sum = vec4(0.0);
    float total = 0.0;
    do {
        vec4 ray = ssrRaysAt((place + tap * kernel.y) * perTexel);
        vec2 tent = 1.0 - abs(tap) * perTap;
        bool mirrors = ray.a > 0.5;
        float weight = tent.x * tent.y * (mirrors ? 1.0 : 0.01);
        sum += vec4(ssrUnpacked(ray.rgb), 1.0) * (weight * (ray.a * 255.0 - (mirrors ? 128.0 : 0.0)));
        total += weight * 127.0;
        tap = tap.x < reach - 0.5 ? vec2(tap.x + 1.0, tap.y) : vec2(-reach, tap.y + 1.0);
    } while (tap.y < reach + 0.5);
    writeSsrLevels(vec4(ssrPacked(sum.rgb / max(sum.a, 1e-6)), 1.0) * (sum.a / total));
}
