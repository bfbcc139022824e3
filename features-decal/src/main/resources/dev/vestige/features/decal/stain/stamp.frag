#version 450
#include "vestige/stage.glsl"
#include "vestige/mark.glsl"
#include "stain/texels.glsl"

layout(location = 0) flat in vec4 centreAndTicks;
layout(location = 1) flat in vec4 gradients;
layout(location = 2) flat in vec4 tint;
layout(location = 3) flat in vec4 look;
layout(location = 4) flat in vec4 heights;
layout(location = 5) flat in vec4 directions;

void main() {
    // Nothing is interpolated, so a texel gets the same value whichever part of the stain is drawn, and in any slot.
    vec2 offset = mod(gl_FragCoord.xy, STAIN_SIDE) - centreAndTicks.xy;
    vec2 uv = 0.5 + gradients.xy * offset.x + gradients.zw * offset.y;
#ifdef STAIN_LEDGER
    uv = clamp(uv, 0.0, 1.0);
    float height = heights.x + dot(heights.yz, 2.0 * uv - 1.0);
    // Blurred, so that the times reach every texel that is filtered together with a covered one.
    float covered = sampleMark(markAtlasSampler, uv, 1.5 * gradients.xy, 1.5 * gradients.zw, vec4(1.0), look).coverage;
    vec2 range = ceil(vec2(height, -height) + heights.w) + 128.0;
    writeStainLedger(vec4(range, covered > 0.02 ? centreAndTicks.zw : vec2(0.0)) / 255.0);
#else
    Mark mark = sampleMark(markAtlasSampler, uv, gradients.xy, gradients.zw, tint, look);
    vec2 slope = sampleMarkSlope(markAtlasSampler, uv, gradients.xy, gradients.zw, look);
    vec3 relief = vec3(clamp(slope.x * directions.xy + slope.y * directions.zw, -2.0, 2.0), mark.wetness);
    writeStainColor(vec4(min(mark.color, 1.0), 1.0) * mark.coverage);
    writeStainRelief(vec4(relief * STAIN_RELIEF_SCALE + STAIN_ZERO, 1.0) * mark.coverage);
#endif
}
