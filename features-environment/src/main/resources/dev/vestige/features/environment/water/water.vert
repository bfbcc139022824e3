#version 450
#include "vestige/water.glsl"
#include "vestige/fog-hooks.glsl"

layout(location = 0) out vec4 fromEyeAndDepth;
layout(location = 1) out vec4 haze;

// Each instance is one row of the grid, as a strip.
void main() {
    vec2 share = vec2(gl_VertexIndex / 2, gl_InstanceIndex + gl_VertexIndex % 2) / water.cells;
    vec3 fromEye = waterGrid(share);
    vec2 place = fromEye.xz * water.radiansPerMetre;
    vec4 phases;
    vec4 amplitudes;
    waterSwell(place, sin(waterPhases(0, place)), phases, amplitudes);

    // Waves that the cells are too large for would crawl as the eye moves.
    vec2 cell = cosh(mix(water.span.xy, water.span.zw, share)) * (water.span.zw - water.span.xy) / water.cells;
    cell *= water.radiansPerMetre;
    amplitudes *= waterResolved(max(abs(waterTurn(1, water.axes.xy * cell.x)), abs(waterTurn(1, water.axes.zw * cell.y))));
    fromEye.y += dot(amplitudes, sin(phases)) / water.radiansPerMetre;

    fromEyeAndDepth = vec4(fromEye, waterViewDepth(fromEye));
    haze = fogAlong(fromEye);
    gl_Position = viewProjection * vec4(eyePosition.xyz + fromEye, 1.0);
}
