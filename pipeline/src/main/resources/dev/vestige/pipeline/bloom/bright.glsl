// The pyramid's first level: the mean of the light that glows in each of its cells.
// bloomPass is (start of the knee, 1 / its length, limit, gain) and bloomGrid starts with (1 / columns, 1 / rows).
// The counts of taps are macros, so that the loops unroll.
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
    vec2 from = floor(gl_FragCoord.xy) * cell + round((warp(screenUv) - screenUv) * sceneSize.xy);
    vec2 to = from + cell;
    // The margin keeps rounding from starting at a row that has no weight.
    vec2 first = floor(from + 0.002);
    vec3 sum = vec3(0.0);
    for (int y = 0; y < BLOOM_TAPS_DOWN; y++) {
        for (int x = 0; x < BLOOM_TAPS_ACROSS; x++) {
            vec2 pixel = first + vec2(x, y);
            vec2 inside = max(min(pixel + 1.0, to) - max(pixel, from), 0.0);
            sum += inside.x * inside.y * bloomShare(sceneColorFetch(ivec2(clamp(pixel, vec2(0.0), sceneSize.xy - 1.0))).rgb);
        }
    }
    return vec4(sum * bloomPass.w / (cell.x * cell.y), 1.0);
}
