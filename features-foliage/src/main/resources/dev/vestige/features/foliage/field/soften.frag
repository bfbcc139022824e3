#version 450
// Blurs a capture along a golden spiral. The same taps give its gradient.
#include "vestige/stage.glsl"
#define PATCH in
#include "foliage/patch.glsl"

#define UV_PER_TEXEL value0.xy
#define TEXELS value0.z
#define TAPS value0.w
#define TILE value1

const mat2 GOLDEN_TURN = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);

void main() {
    vec2 here = gl_FragCoord.xy * UV_PER_TEXEL;
    float peak = fieldCaptureAt(here).r;
    float cone = peak;
    float sum = 0.0;
    vec2 downhill = vec2(0.0);
    vec2 spoke = vec2(1.0, 0.0);
    float tap = 0.5;
    do {
        float reach = sqrt(tap / TAPS);
        float pressure = fieldCaptureAt(clamp(here + spoke * reach * TEXELS * UV_PER_TEXEL, TILE.xy, TILE.zw)).r;
        sum += pressure;
        downhill -= spoke * reach * pressure;
        peak = max(peak, pressure);
        cone = max(cone, pressure * (1.0 - reach));
        spoke = GOLDEN_TURN * spoke;
        tap += 1.0;
    } while (tap < TAPS);
    // The mean is a half at an edge, where the push should be full. It would lose a thin leg, which the cone keeps.
    float strength = max(min(2.0 * sum / TAPS, peak), cone);
    writeFieldSoftened(vec4(downhill / max(sum, 1e-3) * 0.5 + 0.5, strength, 1.0));
}
