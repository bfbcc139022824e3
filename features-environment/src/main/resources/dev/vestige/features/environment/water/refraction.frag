#version 450
#include "vestige/water.glsl"
#include "vestige/offsets.glsl"

layout(location = 0) in vec3 fromEye;

// The offsets move reflections and foam along with the bed, so deeper water shifts no further.
const float DEEPEST_METRES = 1.0;

// A slope turns a ray by a quarter of its angle, and the bed shifts by that times its depth.
void main() {
    vec2 slope = waterShape(fromEye, false).slope;
    vec3 toViewer = plainSurface(fromEye, vec3(0.0)).toViewer;
    float viewDepth = waterViewDepth(fromEye);
    float depth = clamp((offsetsSolidDepth(offsetsUv()) - viewDepth) * abs(toViewer.y), 0.0, DEEPEST_METRES);
    vec2 shift = slope * ((1.0 - 1.0 / WATER_INDEX) * water.refraction * depth);
    vec2 seen = (mat3(viewMatrix) * vec3(shift.x, 0.0, shift.y)).xy / viewExtent.xy;
    writeOffset(seen * vec2(0.5, -0.5) / (eyePosition.w > 0.0 ? viewDepth : 1.0), viewDepth);
}
