#version 450
#include "vestige/stage.glsl"
#include "vestige/ssr-texel.glsl"

layout(location = 0) in vec2 screenUv;
layout(location = 1) flat in float level;

// The sharp level only smooths edges, which looks best on packed light. A wide blur must keep a lamp's energy.
#if SSR_FIRST_LEVEL == 0
const int TAPS = 3;
#define STRIDE 1.0
#define MIXABLE(texel) (texel)
#define PACKED(sum, share) ((sum) * inversesqrt(max(share, 1e-6)))
#else
const int TAPS = 7;
#define STRIDE (2.0 * level - 1.0)
#define MIXABLE(texel) ssrUnpacked(texel)
#define PACKED(sum, share) ssrPacked(sum)
#endif

// Blurs the rays into a level: the light that they bring, and the root of the share that hit. Texels that mirror nothing
// hardly count, so what stands before a floor has no halo, and the floor's reflection reaches in behind its edge.
void main() {
    const float reach = 0.5 * float(TAPS - 1);
    vec2 centre = (floor(screenUv * ssrGrid.xy + 0.25) + 0.5) / ssrGrid.xy;
    vec2 stride = STRIDE / ssrGrid.xy;
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int y = 0; y < TAPS; y++) {
        for (int x = 0; x < TAPS; x++) {
            vec2 tap = vec2(x, y) - reach;
            vec2 tent = reach + 1.0 - abs(tap);
            vec4 ray = ssrRaysAt(centre + tap * stride);
            bool mirrors = ray.a > 0.5;
            float weight = tent.x * tent.y * (mirrors ? 1.0 : 0.01);
            sum += vec4(MIXABLE(ray.rgb), 1.0) * (weight * (ray.a * 255.0 - (mirrors ? 128.0 : 0.0)));
            total += weight;
        }
    }
    sum /= 127.0 * total;
    writeSsrLevels(vec4(PACKED(sum.rgb, sum.a), sqrt(sum.a)));
}
