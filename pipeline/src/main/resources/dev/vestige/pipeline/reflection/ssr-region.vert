#version 450
#include "vestige/stage.glsl"
#include "vestige/ssr-texel.glsl"

layout(location = 0) out vec2 screenUv;
layout(location = 1) flat out float level;

// Each instance covers the part of one level that anything mirrors in. The rays are laid out like the first.
void main() {
    level = float(SSR_FIRST_LEVEL + gl_InstanceIndex);
    vec4 box = ssrLevelBox(level);
    vec2 size = ssrGrid.xy / ssrLevelScale(level);
    bvec2 last = bvec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    vec2 texel = min(mix(floor(ssrRegion.xy * size), ceil(ssrRegion.zw * size), last), box.zw);
    screenUv = texel / size;
    vec2 uv = (box.xy + texel) * SSR_TEXEL;
    gl_Position = vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0);
}
