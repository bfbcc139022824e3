// Reads an instance's records from the data texture: its transform, joints and morph weights.
#ifndef VESTIGE_POSE
#define VESTIGE_POSE
#include "vestige/records.glsl"

// Where the instance's transform, material, joints and extras start. Its extras are hook data, then morph weights.
// The top bits of z are its flags: two for its ID, and one that keeps shadows off it.
layout(location = INSTANCE_LOCATION) in uvec4 instance;
const uint FLAG_SHIFT = 29u;

// An affine matrix whose columns here are its rows: a point is vec4(p, 1.0) * rows.
mat3x4 affineRows(uint texel) {
    return mat3x4(record(texel), record(texel + 1u), record(texel + 2u));
}

#ifdef SKINNED
mat3x4 blendJoints(uvec4 joints, vec4 weights) {
    uvec4 texels = (instance.z & ((1u << FLAG_SHIFT) - 1u)) + 3u * joints;
    return affineRows(texels.x) * weights.x + affineRows(texels.y) * weights.y
         + affineRows(texels.z) * weights.z + affineRows(texels.w) * weights.w;
}
#endif

#ifdef MORPHED
// The weighted sum of this vertex's deltas for one attribute. The header has the number of targets in use and of
// vertices; each entry after it has the first texel of a target's deltas, and its weight.
vec4 morphDelta(uint plane) {
    uint header = instance.w + uint(HOOK_TEXELS);
    uvec2 counts = uvec2(record(header).xy);
    vec4 sum = vec4(0.0);
    for (uint i = 1u; i <= counts.x; i++) {
        vec2 entry = record(header + i).xy;
        sum += entry.y * record(uint(entry.x) + plane * counts.y + uint(gl_VertexIndex));
    }
    return sum;
}
#endif
#endif
