#version 450
#include "vestige/lighting.glsl"
#include "vestige/output.glsl"
#include "vestige/varyings.glsl"
#if defined(PBR) || defined(LAMBERT)
#include "vestige/light-hooks.glsl"
#endif
#include "vestige/hooks.glsl"

// In vestige/material.glsl, which follows this file if the material has GLSL of its own.
void runMaterial(inout Surface surface);
vec3 shadeMaterial(Surface surface);

#ifdef BASE_COLOR_MAP
layout(set = 2, binding = BASE_COLOR_MAP) uniform sampler2D baseColorMap;
#endif
#ifdef METALLIC_ROUGHNESS_MAP
layout(set = 2, binding = METALLIC_ROUGHNESS_MAP) uniform sampler2D metallicRoughnessMap;
#endif
#ifdef NORMAL_MAP
layout(set = 2, binding = NORMAL_MAP) uniform sampler2D normalMap;
#endif
#ifdef OCCLUSION_MAP
layout(set = 2, binding = OCCLUSION_MAP) uniform sampler2D occlusionMap;
#endif
#ifdef EMISSIVE_MAP
layout(set = 2, binding = EMISSIVE_MAP) uniform sampler2D emissiveMap;
#endif

#ifdef NORMAL_MAP
// The tangent, bitangent and normal of the front side. A normal map's green points up the image, where v falls.
mat3 tangentFrame(vec3 normal) {
#ifdef TANGENTS
    vec3 tangent = vTangent.xyz * inversesqrt(max(dot(vTangent.xyz, vTangent.xyz), 1e-12));
    return mat3(tangent, cross(normal, tangent) * vTangent.w, normal);
#else
    vec2 uvRight = dFdx(vNormalUv.zw);
    vec2 uvDown = dFdy(vNormalUv.zw);
    float side = sign(uvRight.x * uvDown.y - uvRight.y * uvDown.x);
    vec3 alongU = (dFdx(vFromEye) * uvDown.y - dFdy(vFromEye) * uvRight.y) * side;
    vec3 againstV = (dFdx(vFromEye) * uvDown.x - dFdy(vFromEye) * uvRight.x) * side;
    alongU -= normal * dot(normal, alongU);
    vec3 tangent = alongU * inversesqrt(max(dot(alongU, alongU), 1e-36));
    vec3 bitangent = cross(normal, tangent);
    return mat3(tangent, dot(bitangent, againstV) < 0.0 ? -bitangent : bitangent, normal);
#endif
}
#endif

vec3 shadingNormal() {
#ifdef SHADED
#ifdef DOUBLE_SIDED
    float side = gl_FrontFacing ? 1.0 : -1.0;
#else
    const float side = 1.0;
#endif
#ifdef NORMALS
    vec3 normal = normalize(vNormal);
#else
    vec3 normal = normalize(cross(normalize(dFdy(vFromEye)), normalize(dFdx(vFromEye)))) * side;
#endif
#ifdef NORMAL_MAP
    vec3 bump = texture(normalMap, vNormalUv.xy).xyz * 2.0 - 1.0;
    normal = normalize(tangentFrame(normal) * vec3(bump.xy * vFactors.z, bump.z));
#endif
    return normal * side;
#else
    return vec3(0.0, 1.0, 0.0);
#endif
}

Surface mappedSurface() {
#ifdef NEEDS_POSITION
    Surface s = plainSurface(vFromEye, shadingNormal());
#else
    Surface s = plainSurface(vec3(1.0), shadingNormal());
#endif
    uint flags = uint(vFlags + 0.5);
    surfaceId = flags & 3u;
    s.receivesShadows = flags < 4u;
    vec4 color = vColor;
#ifdef BASE_COLOR_MAP
    color *= texture(baseColorMap, vBaseColorUv);
#endif
    s.baseColor = color.rgb;
    s.alpha = color.a;
#ifdef PBR
    s.metallic = vFactors.x;
    s.roughness = vFactors.y;
#endif
#ifdef METALLIC_ROUGHNESS_MAP
    vec4 factors = texture(metallicRoughnessMap, vMetallicRoughnessUv);
    s.metallic *= factors.b;
    s.roughness *= factors.g;
#endif
#ifdef OCCLUSION_MAP
    s.occlusion = mix(1.0, texture(occlusionMap, vOcclusionUv).r, vFactors.w);
#endif
#ifdef EMISSIVE
    s.emissive = vEmissiveAndCutoff.rgb;
#endif
#ifdef EMISSIVE_MAP
    s.emissive *= texture(emissiveMap, vEmissiveUv).rgb;
#endif
#ifdef SURFACE_HOOKS
    s.bindPosition = vBindPosition;
    s.uv = vUv;
#endif
    return s;
}

vec3 shade(Surface s) {
#if defined(SHOW_NORMAL)
    // Decoded here so that the picture's sRGB encoding gives the value back.
    vec3 shown = normalize(mat3(viewMatrix) * s.normal) * 0.5 + 0.5;
    return mix(pow((shown + 0.055) / 1.055, vec3(2.4)), shown / 12.92, lessThanEqual(shown, vec3(0.04045)));
#elif defined(MATERIAL_LIGHTING)
    return shadeMaterial(s);
#elif defined(PBR)
    return shadePbr(s);
#elif defined(LAMBERT)
    return shadeLambert(s);
#else
    return s.baseColor + s.emissive;
#endif
}

void main() {
    Surface s = mappedSurface();
#ifdef MATERIAL_PIXELS
    runMaterial(s);
#endif
    runHooks(s);
#ifdef MASKED
    if (s.alpha < vEmissiveAndCutoff.a) {
        discard;
    }
#endif
#if defined(PBR) || defined(LAMBERT)
    gatherLight(s);
#endif
    writeSurface(shade(s), clamp(s.alpha, 0.0, 1.0));
}
