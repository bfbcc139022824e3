// The pyramid's first level: the mean of the light that glows in each of its cells.
// bloomPass is (start of the knee, 1 / its length, limit, gain) and bloomGrid starts with (1 / columns, 1 / rows).
#include "vestige/warp-hooks.glsl"

vec3 bloomShare(vec3 light) {
    // A selection, since min and max of a NaN are undefined.
    light = min(mix(vec3(0.0), light, greaterThan(light, vec3(0.0))), 65000.0);
    float peak = max(light.r, max(light.g, light.b));
    float rise = clamp((peak - bloomPass.x) * bloomPass.y, 0.0, 1.0);
    return light * (rise * rise * (3.0 - 2.0 * rise) * bloomPass.z / max(peak, bloomPass.z));
}

// Each pixel is judged alone and weighed by its area in the cell, so it gives the same glow wherever it lies. Filtered
// taps would mix a small light with its dark neighbours before the threshold, and it would flicker as it moved.
vec4 bloomBright() {
    vec2 cell = sceneSize.xy * bloomGrid.xy;
    vec2 from = warp(screenUv) * sceneSize.xy - 0.5 * cell;
    vec2 to = from + cell;
    // The margin keeps rounding from adding a row that has no weight.
    ivec2 first = ivec2(floor(from + 0.002));
    ivec2 last = ivec2(floor(to - 0.002));
    ivec2 corner = ivec2(sceneSize.xy) - 1;
    vec3 sum = vec3(0.0);
    for (int y = first.y; y <= last.y; y++) {
        vec3 row = vec3(0.0);
        for (int x = first.x; x <= last.x; x++) {
            float across = min(float(x + 1), to.x) - max(float(x), from.x);
            row += across * bloomShare(sceneColorFetch(clamp(ivec2(x, y), ivec2(0), corner)).rgb);
        }
        sum += row * (min(float(y + 1), to.y) - max(float(y), from.y));
    }
    return vec4(sum * bloomPass.w / (cell.x * cell.y), 1.0);
}
