#version 450
#include "vestige/lighting.glsl"
#include "vestige/normals.glsl"
#include "vestige/output.glsl"
#include "vestige/plant.glsl"
#ifdef COATED_BY_PIXEL
#include "vestige/coat-hooks.glsl"
#endif
#ifdef LIT
#include "vestige/light-hooks.glsl"
#endif
#include "vestige/plant-maps.glsl"

#ifdef LIT_BY_VERTEX
void main() {
    writeExposed(vExposed);
}
#else
// In vestige/plant-material.glsl, which ends this file.
void runMaterial(inout Surface surface);
vec3 shadeMaterial(Surface surface);

#ifdef NEEDS_UVS
vec2 uvOf(int binding) {
    vec4 u = plantMaps[2 * binding - 2];
    vec3 uv = vec3(u.w > 0.0 ? vUvs.zw : vUvs.xy, 1.0);
    return vec2(dot(u.xyz, uv), dot(plantMaps[2 * binding - 1].xyz, uv));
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
    vec3 bump = texture(normalMap, uvOf(NORMAL_MAP)).xyz * 2.0 - 1.0;
    mat3 frame = screenTangentFrame(normal, vFromEye, plantMaps[2 * NORMAL_MAP - 2].w > 0.0 ? vUvs.zw : vUvs.xy);
    normal = normalize(frame * vec3(bump.xy * plantValues[2].z, bump.z));
#endif
    return normal * side;
#else
    return vec3(0.0, 1.0, 0.0);
#endif
}

vec4 baseColor() {
    vec4 color = vColor;
#ifdef BASE_COLOR_MAP
    vec2 uv = uvOf(BASE_COLOR_MAP);
    color *= texture(baseColorMap, uv);
#ifdef MASKED
    // Each smaller level of the image has less of it above the cut-off, and distant leaves would waste away.
    vec2 texels = uv * vec2(textureSize(baseColorMap, 0));
    float footprint = max(dot(dFdx(texels), dFdx(texels)), dot(dFdy(texels), dFdy(texels)));
    color.a *= 1.0 + 0.1 * log2(max(footprint, 1.0));
#endif
#endif
    return color;
}

Surface mappedSurface() {
#ifdef NEEDS_POSITION
    Surface s = plainSurface(vFromEye, shadingNormal());
#else
    Surface s = plainSurface(vec3(1.0), shadingNormal());
#endif
    vec4 color = baseColor();
    s.baseColor = color.rgb;
    s.alpha = color.a;
    s.metallic = plantValues[2].x;
    s.roughness = plantValues[2].y;
#ifdef METALLIC_ROUGHNESS_MAP
    vec4 factors = texture(metallicRoughnessMap, uvOf(METALLIC_ROUGHNESS_MAP));
    s.metallic *= factors.b;
    s.roughness *= factors.g;
#endif
#ifdef OCCLUSION_MAP
    s.occlusion = mix(1.0, texture(occlusionMap, uvOf(OCCLUSION_MAP)).r, plantValues[2].w);
#endif
#ifdef COATED_BY_VERTEX
    s.occlusion = vCoatLight.x;
    s.sunlight = vCoatLight.y;
#endif
#if defined(LIT) && defined(EMISSIVE)
    s.emissive = plantValues[1].rgb;
#endif
#ifdef EMISSIVE_MAP
    s.emissive *= texture(emissiveMap, uvOf(EMISSIVE_MAP)).rgb;
#endif
#ifdef OWN_PIXELS
    s.bindPosition = vBindPosition;
    s.uv = vUvs.xy;
#endif
    return s;
}

#ifdef LIT
// Gathers the light, and returns what the sun sends through the leaf: from behind it, and most of all towards the eye.
vec3 gatherAround(inout Surface s) {
#ifdef TRANSLUCENT_LEAF
    float behind = -dot(s.normal, toSun.xyz);
    Surface sunny = s;
    gatherLight(s);
#ifdef CASTS_SHADOWS
    // Seen from its dark side, a leaf lies in its own shadow.
    sunny.normal *= behind > 0.0 ? -1.0 : 1.0;
    gatherLight(sunny);
    s.sunlight = sunny.sunlight;
#endif
    float ahead = max(-dot(s.toViewer, toSun.xyz), 0.0);
    float through = mix(max(behind, 0.0), 1.0, ahead * ahead);
    return s.baseColor * sunColor.rgb * (plantForm.w * through * s.sunlight);
#else
    gatherLight(s);
    return vec3(0.0);
#endif
}
#endif

vec3 shade(Surface s) {
#if defined(SHOW_NORMAL)
    return shownNormal(s.normal);
#elif defined(LIT)
    vec3 through = gatherAround(s);
#if defined(OWN_LIGHTING)
    return shadeMaterial(s) + through;
#elif defined(PBR)
    return shadePbr(s) + through * (1.0 - s.metallic);
#else
    return shadeLambert(s) + through;
#endif
#else
    return s.baseColor + s.emissive;
#endif
}

void main() {
    Surface s = mappedSurface();
    runMaterial(s);
#ifdef MASKED
    if (s.alpha < plantTint.a) {
        discard;
    }
#endif
#ifdef COATED_BY_PIXEL
    coatSurface(s);
#endif
    writeSurface(shade(s), 1.0);
}
#include "vestige/plant-material.glsl"
#endif
