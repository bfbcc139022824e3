// How a fragment shader adds to the offsets. They are stored as right, down, left and up, none of them negative, so that
// 8-bit channels can sum them and zero is exact.
#ifndef VESTIGE_OFFSETS
#define VESTIGE_OFFSETS
#include "vestige/stage.glsl"

// This pixel's texture coordinates.
vec2 offsetsUv() {
    return gl_FragCoord.xy / ceil(sceneSize.xy / OFFSETS_DIVISOR);
}

// The view depth of the solid surface at a place.
float offsetsSolidDepth(vec2 uv) {
#ifdef OFFSETS_HAVE_PRE_PASS
    return depthWAt(uv).r;
#else
    return viewDepthAt(uv);
#endif
}

// 0 where a solid surface hides this depth, rising to 1 where that surface is 20 cm behind it.
float offsetsClearance(vec2 uv, float viewDepth) {
    return clamp((offsetsSolidDepth(uv) - viewDepth) / 0.2, 0.0, 1.0);
}

// Has this pixel show what lies an offset away, in texture coordinates, on behalf of something at a view depth in metres.
void writeOffset(vec2 offset, float viewDepth) {
    vec2 uv = offsetsUv();
    vec2 stored = offset / distortionReach.xy;
    stored /= max(max(abs(stored.x), abs(stored.y)), 1.0);
    // What stands in front is neither bent nor dragged into the pixels beside it.
    stored *= min(offsetsClearance(uv, viewDepth), offsetsClearance(uv + stored * distortionReach.xy, viewDepth));
    writeDistortionOffsets(max(vec4(stored, -stored), 0.0));
}
#endif
