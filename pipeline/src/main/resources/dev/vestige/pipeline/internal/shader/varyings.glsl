// What surface.vert hands to surface.frag. A variant passes only what it needs. Each map's macro is its binding.
#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

#if defined(PBR) || defined(SURFACE_HOOKS) || (defined(LAMBERT) && defined(LIGHT_HOOKS)) \
    || (defined(SHADED) && !defined(NORMALS)) \
    || (defined(NORMAL_MAP) && !defined(TANGENTS))
#define NEEDS_POSITION
// From the eye, not the origin, so that derivatives stay precise far from the origin; then the instance's flags.
layout(location = 0) VARYING vec4 vFromEyeAndFlags;
#define vFromEye vFromEyeAndFlags.xyz
#define vFlags vFromEyeAndFlags.w
#else
layout(location = 0) flat VARYING float vFlags;
#endif

#if defined(SHADED) && defined(NORMALS)
layout(location = 1) VARYING vec3 vNormal;
#endif

#ifdef TANGENTS
layout(location = 2) VARYING vec4 vTangent;
#endif

#ifdef COLORS
layout(location = 3) VARYING vec4 vColor;
#else
layout(location = 3) flat VARYING vec4 vColor;
#endif

#if defined(EMISSIVE) || defined(MASKED)
#define NEEDS_EMISSIVE_AND_CUTOFF
layout(location = 4) flat VARYING vec4 vEmissiveAndCutoff;
#endif

#if defined(PBR) || defined(NORMAL_MAP) || defined(OCCLUSION_MAP)
#define NEEDS_FACTORS
// Metallic, roughness, normal scale and occlusion strength.
layout(location = 5) flat VARYING vec4 vFactors;
#endif

#ifdef BASE_COLOR_MAP
layout(location = 6 + BASE_COLOR_MAP) VARYING vec2 vBaseColorUv;
#endif
#ifdef METALLIC_ROUGHNESS_MAP
layout(location = 6 + METALLIC_ROUGHNESS_MAP) VARYING vec2 vMetallicRoughnessUv;
#endif
#ifdef NORMAL_MAP
// After and before the map's transform. Tangents follow the mesh's own coordinates, whether it has them or not.
layout(location = 6 + NORMAL_MAP) VARYING vec4 vNormalUv;
#endif
#ifdef OCCLUSION_MAP
layout(location = 6 + OCCLUSION_MAP) VARYING vec2 vOcclusionUv;
#endif
#ifdef EMISSIVE_MAP
layout(location = 6 + EMISSIVE_MAP) VARYING vec2 vEmissiveUv;
#endif

#ifdef SURFACE_HOOKS
layout(location = 6 + MAP_COUNT) VARYING vec3 vBindPosition;
layout(location = 7 + MAP_COUNT) VARYING vec2 vUv;
#define FIRST_HOOK_VARYING (8 + MAP_COUNT)
#endif
