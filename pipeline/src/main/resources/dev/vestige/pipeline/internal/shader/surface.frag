#version 450
#include "vestige/lighting.glsl"
#include "vestige/normals.glsl"
#include "vestige/output.glsl"
#include "vestige/varyings.glsl"
#if defined(PBR) || defined(LAMBERT)
#include "vestige/coat-hooks.glsl"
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
    return screenTangentFrame(normal, vFromEye, vTangentUv);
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
    vec3 normal = faceNormal(vFromEye) * side;
#endif
#ifdef NORMAL_MAP
    vec3 bump = texture(normalMap, UV(NORMAL_MAP)).xyz * 2.0 - 1.0;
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
    color *= texture(baseColorMap, UV(BASE_COLOR_MAP));
#endif
    s.baseColor = color.rgb;
    s.alpha = color.a;
#ifdef PBR
    s.metallic = vFactors.x;
    s.roughness = vFactors.y;
#endif
#ifdef METALLIC_ROUGHNESS_MAP
    vec4 factors = texture(metallicRoughnessMap, UV(METALLIC_ROUGHNESS_MAP));
    s.metallic *= factors.b;
    s.roughness *= factors.g;
#endif
#ifdef OCCLUSION_MAP
    s.occlusion = mix(1.0, texture(occlusionMap, UV(OCCLUSION_MAP)).r, vFactors.w);
#endif
#ifdef EMISSIVE
    s.emissive = vEmissiveAndCutoff.rgb;
#endif
#ifdef EMISSIVE_MAP
    s.emissive *= texture(emissiveMap, UV(EMISSIVE_MAP)).rgb;
#endif
#ifdef SURFACE_HOOKS
    s.bindPosition = vBindPosition;
    s.uv = UV(MAP_COUNT);
#endif
    return s;
}

vec3 shade(Surface s) {
#if defined(SHOW_NORMAL)
    return shownNormal(s.normal);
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

#ifdef TRANSLUCENT_PASS
vec4 premultiplied(vec3 light, float alpha) {
    // An infinite light times no alpha would be a NaN.
    vec4 color = vec4(min(light, 1e30), alpha);
#ifndef PREMULTIPLIED_BLENDING
    color.rgb *= alpha;
#endif
#ifdef ADDITIVE_BLENDING
    color.a = 0.0;
#endif
#ifdef FOGGED
    // What shows through has its fog already, so the air's own light is owed only for what this surface hides.
    color.rgb = color.rgb * vFog.a + vFog.rgb * color.a;
#endif
#ifdef SOFT
    float viewDepth = -(mat3(viewMatrix) * vFromEye).z;
    color *= clamp((viewDepthHere() - viewDepth) / vEmissiveAndCutoff.a, 0.0, 1.0);
#endif
    return color;
}
#endif

void main() {
    Surface s = mappedSurface();
#ifdef MATERIAL_PIXELS
    runMaterial(s);
#endif
    runHooks(s);
#ifdef MASKED
#ifdef BLEND_AS_MASK
    const float cutoff = 0.5;
#else
    float cutoff = vEmissiveAndCutoff.a;
#endif
    if (s.alpha < cutoff) {
        discard;
    }
#endif
#if defined(PBR) || defined(LAMBERT)
    coatSurface(s);
    gatherLight(s);
#endif
#ifdef TRANSLUCENT_PASS
    writePremultiplied(premultiplied(shade(s), clamp(s.alpha, 0.0, 1.0)));
#else
    writeSurface(shade(s), 1.0);
#endif
}
