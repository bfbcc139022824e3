// What every stage knows of the scene's pixels: their IDs, and the way from depth to a position.
#ifndef VESTIGE_SCENE
#define VESTIGE_SCENE
#include "vestige/frame.glsl"

const uint ID_SCENE = 0u;
const uint ID_CHARACTER = 1u;
const uint ID_EFFECT = 2u;
const uint ID_USER = 3u;

// A full-screen stage is compiled for its view's kind of lens.
#ifndef PERSPECTIVE
#define PERSPECTIVE (eyePosition.w > 0.0)
#endif

// The ID that a solid surface is written with.
uint surfaceId = ID_SCENE;

uint idOf(float stored) {
    return uint(stored * 3.0 + 0.5);
}

// The texel that holds a place, unfiltered.
vec4 texelAt(sampler2D image, vec2 uv) {
    ivec2 size = textureSize(image, 0);
    return texelFetch(image, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0);
}

// Metres along the view's axis, from the depth buffer's value.
float viewDepthOf(float depth) {
    float metres = PERSPECTIVE ? depthToView.x / (depthToView.z + depth) : (depthToView.x - depth) / depthToView.z;
    return depth > 0.0 ? min(metres, depthRange.y) : depthRange.y;
}

// In view space, which looks along -Z.
vec3 viewPositionAt(vec2 uv, float viewDepth) {
    vec2 across = vec2(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0) * viewExtent.xy;
    return vec3(across * (PERSPECTIVE ? viewDepth : 1.0), -viewDepth);
}

// From the eye, along the world's axes.
vec3 fromEyeAt(vec2 uv, float viewDepth) {
    return viewPositionAt(uv, viewDepth) * mat3(viewMatrix);
}
#endif
