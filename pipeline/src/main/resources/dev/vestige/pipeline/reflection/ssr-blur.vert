#version 450
#include "vestige/stage.glsl"
#include "vestige/ssr-texel.glsl"

// The place among the rays, in their texels.
layout(location = 0) out vec2 place;
// The taps along each side, and the texels between two.
layout(location = 1) flat out vec2 kernel;

// Each instance covers one level.
void main() {
    float level = float(gl_InstanceIndex);
    vec4 box = ssrLevelBox(level);
    vec2 texel = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * box.zw;
    place = texel * ssrLevelScale(level);
    kernel = level < 0.5 ? vec2(3.0, 1.0) : level < 1.5 ? vec2(7.0, 1.0) : vec2(10.0, 2.0);
    vec2 uv = (box.xy + texel) * ssrGrid.zw;
    gl_Position = vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0);
}
