#version 450
#include "vestige/stage.glsl"
#include "vestige/pose.glsl"
#include "vestige/varyings.glsl"
#ifdef FOGGED
#include "vestige/fog-hooks.glsl"
#else
// For a material's fog function that shares the vertex function's file, and is not called here.
vec4 fogAlong(vec3 fromEye);
#endif

// Each attribute's macro is its location, and each MORPHED_ macro its plane among a target's deltas.
layout(location = POSITIONS) in vec3 inPosition;
#ifdef NORMALS
layout(location = NORMALS) in vec3 inNormal;
#endif
#ifdef TANGENTS
layout(location = TANGENTS) in vec4 inTangent;
#endif
#ifdef UV0S
layout(location = UV0S) in vec2 inUv0;
#endif
#ifdef UV1S
layout(location = UV1S) in vec2 inUv1;
#endif
#ifdef COLORS
layout(location = COLORS) in vec4 inColor;
#endif
#ifdef SKINNED
layout(location = SKINNED) in uvec4 inJoints;
layout(location = SKINNED + 1) in vec4 inWeights;
#endif
#ifdef EIGHT_JOINTS
layout(location = SKINNED + 2) in uvec4 inMoreJoints;
layout(location = SKINNED + 3) in vec4 inMoreWeights;
#endif

// A depth stage and a later colour stage must agree to the last bit.
invariant gl_Position;

struct Vertex {
    vec3 position;     // world space
    vec3 normal;       // world space, unit length; zero if the mesh has none
    vec3 bindPosition; // the mesh's own space, before any pose
    vec3 origin;       // the node's position in the world
    vec2 uv;           // the mesh's first set
};

#include "vestige/hooks.glsl"

// In vestige/material.glsl, which follows this file if the material has GLSL of its own.
void runMaterial(inout Vertex vertex);
vec4 fogMaterial(Vertex vertex);

// A map's two texels follow the material's values: the rows of its transform, and which set of coordinates it takes.
vec2 chosenUv(uint binding, vec4 uvs) {
    return record(instance.y + VALUE_TEXELS + 2u * binding).w > 0.0 ? uvs.zw : uvs.xy;
}

vec2 mapUv(uint binding, vec4 uvs) {
    vec4 u = record(instance.y + VALUE_TEXELS + 2u * binding);
    vec4 v = record(instance.y + VALUE_TEXELS + 2u * binding + 1u);
    vec3 uv = vec3(chosenUv(binding, uvs), 1.0);
    return vec2(dot(u.xyz, uv), dot(v.xyz, uv));
}

vec2 passedUv(int index, vec4 uvs) {
    return index < MAP_COUNT ? mapUv(uint(index), uvs) : uvs.xy;
}

vec4 meshUvs() {
    vec4 uvs = vec4(0.0);
#ifdef UV0S
    uvs.xy = inUv0;
#endif
#ifdef UV1S
    uvs.zw = inUv1;
#endif
#ifdef MORPHED_UV0S
    uvs.xy += morphDelta(MORPHED_UV0S).xy;
#endif
#ifdef MORPHED_UV1S
    uvs.zw += morphDelta(MORPHED_UV1S).xy;
#endif
    return uvs;
}

void passMaterial(vec4 uvs) {
    vec4 color = vec4(1.0);
#ifdef COLORS
    color = inColor;
#endif
#ifdef MORPHED_COLORS
    color = clamp(color + morphDelta(MORPHED_COLORS), 0.0, 1.0);
#endif
    vColor = color * record(instance.y);
#ifdef NEEDS_EMISSIVE_AND_CUTOFF
    vEmissiveAndCutoff = record(instance.y + 1u);
#endif
#ifdef NEEDS_FACTORS
    vFactors = record(instance.y + 2u);
#endif
#if defined(NORMAL_MAP) && !defined(TANGENTS)
    vTangentUv = chosenUv(NORMAL_MAP, uvs);
#endif
#ifdef NEEDS_UVS
    for (int pair = 0; pair < UV_PAIRS; pair++) {
        vUvPairs[pair] = vec4(passedUv(2 * pair, uvs), passedUv(2 * pair + 1, uvs));
    }
#endif
}

mat3x4 toWorld() {
#if defined(EIGHT_JOINTS)
    return blendJoints(inJoints, inWeights) + blendJoints(inMoreJoints, inMoreWeights);
#elif defined(SKINNED)
    return blendJoints(inJoints, inWeights);
#else
    return affineRows(instance.x);
#endif
}

vec3 unit(vec3 v) {
    // The square of an extreme scale's cofactors is beyond a float.
    v /= max(max(abs(v.x), abs(v.y)), max(abs(v.z), 1e-30));
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

void main() {
    mat3x4 rows = toWorld();
    mat3 linear = mat3(rows);
    mat3 cofactors = mat3(cross(linear[1], linear[2]), cross(linear[2], linear[0]), cross(linear[0], linear[1]));
    float handedness = dot(linear[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;

    vec3 position = inPosition;
#ifdef MORPHED_POSITIONS
    position += morphDelta(MORPHED_POSITIONS).xyz;
#endif

    vec3 normal = vec3(0.0);
#ifdef NORMALS
    normal = inNormal;
#ifdef MORPHED_NORMALS
    normal += morphDelta(MORPHED_NORMALS).xyz;
#endif
#ifdef SKINNED
    normal = unit(normal * linear);
#else
    // The cofactors are the inverse transpose but for its scale, and exist for a flattened node too.
    normal = unit(normal * cofactors * handedness);
#endif
#endif

#ifdef TANGENTS
    vec3 tangent = inTangent.xyz;
#ifdef MORPHED_TANGENTS
    tangent += morphDelta(MORPHED_TANGENTS).xyz;
#endif
    vTangent = vec4(unit(tangent * linear), inTangent.w * handedness);
#endif

    vec4 uvs = meshUvs();
    vec3 origin = vec3(record(instance.x).w, record(instance.x + 1u).w, record(instance.x + 2u).w);
    Vertex vertex = Vertex(vec4(position, 1.0) * rows, normal, inPosition, origin, uvs.xy);
#ifdef MATERIAL_GLSL
    runMaterial(vertex);
#endif
    runHooks(vertex);
    uvs.xy = vertex.uv;

    passMaterial(uvs);
    vFlags = float(instance.z >> FLAG_SHIFT);
#ifdef NEEDS_POSITION
    vFromEye = vertex.position - eyePosition.xyz;
#endif
#if defined(SHADED) && defined(NORMALS)
    vNormal = vertex.normal;
#endif
#ifdef SURFACE_HOOKS
    vBindPosition = inPosition;
#endif
#if defined(MATERIAL_FOG)
    vFog = fogMaterial(vertex);
#elif defined(FOGGED)
    vFog = fogAlong(vertex.position - eyePosition.xyz);
#endif
#ifdef POINTS
    gl_PointSize = 1.0;
#endif
    gl_Position = viewProjection * vec4(vertex.position, 1.0);
#ifdef SHIFTED
    // The depth view has given the instance a copy of its transform, with the shift behind it.
    gl_Position.xyz += record(instance.x + 3u).xyz * gl_Position.w;
#endif
}
