// What plant.vert and plant.frag share. Each map's macro is its binding, from 1.
#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

// For coats, which lie differently on plants.
#define PLANT

#ifdef DEPTH_PASS
#undef LIT
#undef SHOW_NORMAL
#endif

// A blade has one normal. Where nothing else varies its light from pixel to pixel, its vertices work that out.
#if defined(BLADE) && defined(LIT) && !(defined(PBR) || defined(LIGHT_HOOKS) || defined(TRANSLUCENT_LEAF) \
    || defined(MAPPED) || defined(OWN_PIXELS) || defined(MASKED))
#define LIT_BY_VERTEX
#undef LIT
#endif
// A blade is too thin for a coat to vary across it, and is drawn over many times.
#if defined(COAT_HOOKS) && defined(BLADE) && (defined(LIT) || defined(LIT_BY_VERTEX)) \
    && !(defined(PBR) || defined(MAPPED))
#define COATED_BY_VERTEX
#elif defined(COAT_HOOKS) && defined(LIT)
#define COATED_BY_PIXEL
#endif
#if defined(LIT) || defined(SHOW_NORMAL) || defined(OWN_PIXELS)
#define SHADED
#endif

layout(std140, set = 2, binding = 0) uniform PlantBlock {
    vec4 plantForm;       // the metres that thinning judges by, droop, flexibility and translucency
    vec4 plantTint;       // and in a, the alpha cut-off
    vec4 plantRootColor;  // a blade's, times the material's
    vec4 plantTipColor;
    vec4 plantMaps[10];   // the two rows of each map's transform; the first has its set of coordinates in w
    vec4 plantValues[PLANT_VALUES]; // the material's: base colour; emissive; metallic, roughness, normal scale, occlusion
};

// Multisampling would extrapolate far beyond a thin blade.
#ifdef LIT_BY_VERTEX
layout(location = 0) centroid VARYING vec3 vExposed;
#else
layout(location = 0) centroid VARYING vec4 vColor;
#endif

#if defined(SHADED) && defined(NORMALS)
layout(location = 1) VARYING vec3 vNormal;
#endif

#if defined(OWN_PIXELS) || (defined(SHADED) && (defined(PBR) || defined(LIGHT_HOOKS) || defined(TRANSLUCENT_LEAF) \
    || defined(COATED_BY_PIXEL) || defined(NORMAL_MAP) || !defined(NORMALS)))
#define NEEDS_POSITION
layout(location = 2) VARYING vec3 vFromEye;
#endif

#if defined(OWN_PIXELS) || defined(MAPPED)
#define NEEDS_UVS
layout(location = 3) VARYING vec4 vUvs;
#endif

#ifdef OWN_PIXELS
layout(location = 4) VARYING vec3 vBindPosition;
#endif

#if defined(COATED_BY_VERTEX) && defined(LIT)
// What the coats made of occlusion and sunlight.
layout(location = 5) centroid VARYING vec2 vCoatLight;
#endif
