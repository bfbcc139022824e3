// What surface.vert hands to surface.frag. A variant passes only what it needs. Each map's macro is its binding.
#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

#if defined(PBR) || defined(SURFACE_HOOKS) || (defined(LAMBERT) && (defined(LIGHT_HOOKS) || defined(COAT_HOOKS))) \
    || defined(SOFT) || (defined(SHADED) && !defined(NORMALS)) \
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
#elif defined(NORMAL_MAP)
// Before the map's transform. Tangents follow the mesh's own coordinates, whether it has them or not.
layout(location = 2) VARYING vec2 vTangentUv;
#endif

#ifdef COLORS
layout(location = 3) VARYING vec4 vColor;
#else
layout(location = 3) flat VARYING vec4 vColor;
#endif

#if defined(EMISSIVE) || defined(MASKED) || defined(SOFT)
#define NEEDS_EMISSIVE_AND_CUTOFF
// A blended material has its soft edge in place of a cut-off.
layout(location = 4) flat VARYING vec4 vEmissiveAndCutoff;
#endif

#if defined(PBR) || defined(NORMAL_MAP) || defined(OCCLUSION_MAP)
#define NEEDS_FACTORS
// Metallic, roughness, normal scale and occlusion strength.
layout(location = 5) flat VARYING vec4 vFactors;
#endif

// Coordinates go in pairs: each map's at its binding, and then the mesh's own.
#define UV_PAIRS (MAP_COUNT / 2 + 1)
#if defined(BASE_COLOR_MAP) || defined(METALLIC_ROUGHNESS_MAP) || defined(NORMAL_MAP) || defined(OCCLUSION_MAP) \
    || defined(EMISSIVE_MAP) || defined(SURFACE_HOOKS)
#define NEEDS_UVS
layout(location = 6) VARYING vec4 vUvPairs[UV_PAIRS];
#define UV(index) ((index) % 2 == 0 ? vUvPairs[(index) / 2].xy : vUvPairs[(index) / 2].zw)
#endif

#ifdef SURFACE_HOOKS
layout(location = 6 + UV_PAIRS) VARYING vec3 vBindPosition;
#endif

#if defined(TRANSLUCENT_PASS) && (defined(FOG_HOOKS) || defined(MATERIAL_FOG))
#define FOGGED
layout(location = 7 + UV_PAIRS) VARYING vec4 vFog;
#endif
