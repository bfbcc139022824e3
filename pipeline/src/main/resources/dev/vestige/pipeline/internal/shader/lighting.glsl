// The pipeline's lighting. The sun's colour is what a white matt surface that faces it shows.
#ifndef VESTIGE_LIGHTING
#define VESTIGE_LIGHTING
#include "vestige/frame.glsl"

struct Surface {
    vec3 position;     // world space
    vec3 bindPosition; // the mesh's own space, before any pose
    vec2 uv;           // the mesh's first set
    vec3 normal;       // world space, unit length
    vec3 toViewer;     // world space, unit length
    vec3 baseColor;
    float alpha;
    float metallic;
    float roughness;
    vec3 emissive;
    float occlusion;   // the share of ambient light that arrives
    float sunlight;    // the share of the sun's light that arrives
    bool receivesShadows; // the node's flag, for whatever lowers sunlight
    float film;        // a coat's gloss, even on matt shading: up to 1 for standing water

    // The light besides the sun's, which gatherLight fills in. Without hooks these are constants, and cost nothing.
    vec3 ambient;      // what a white matt surface shows of the ambient light, before occlusion
    vec3 reflected;    // the ambient light from the mirror direction, blurred for the roughness
    vec3 lampLight;    // what a white matt surface shows of the lamps
    vec3 lampGloss;    // the lamps' highlights on this surface
};

// A white, half-rough dielectric at an offset from the eye.
Surface plainSurface(vec3 fromEye, vec3 normal) {
    vec3 toViewer = eyePosition.w > 0.0 ? -normalize(fromEye) : vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
    return Surface(eyePosition.xyz + fromEye, vec3(0.0), vec2(0.0), normal, toViewer,
                   vec3(1.0), 1.0, 0.0, 0.5, vec3(0.0), 1.0, 1.0, true, 0.0,
                   ambientColor.rgb, ambientColor.rgb, vec3(0.0), vec3(0.0));
}

// GGX with height-correlated Smith visibility, times pi.
float specularLobe(float roughness, float nl, float nv, float nh) {
    float a2 = roughness * roughness * roughness * roughness;
    float d = (1.0 - nh * nh) + nh * nh * a2;
    float v = nl * sqrt(nv * nv * (1.0 - a2) + a2) + nv * sqrt(nl * nl * (1.0 - a2) + a2);
    return a2 / (d * d) * 0.5 / max(v, 1e-6);
}

// What a surface mirrors of an even surround, as a scale and a bias on its reflectance: Brian Karis's fit.
vec2 ambientReflectance(float roughness, float nv) {
    vec4 r = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    return vec2(-1.04, 1.04) * (min(r.x * r.x, exp2(-9.28 * nv)) * r.x + r.y) + r.zw;
}

float shadedRoughness(Surface s) {
    return clamp(s.roughness, 0.045, 1.0);
}

// The share of light that is mirrored head-on.
vec3 reflectanceOf(Surface s) {
    // Tone mapping would crush water's true 2%, so a full film mirrors more.
    return mix(vec3(0.04 + 0.22 * s.film * s.film * s.film), s.baseColor, s.metallic);
}

// For light from one direction: the highlight in rgb, and in a the share that grazing leaves to be scattered.
vec4 highlightOf(Surface s, vec3 toLight) {
    vec3 between = toLight + s.toViewer;
    vec3 halfway = between * inversesqrt(max(dot(between, between), 1e-12));
    float nl = clamp(dot(s.normal, toLight), 0.0, 1.0);
    float nv = clamp(dot(s.normal, s.toViewer), 0.0, 1.0);
    float nh = clamp(dot(s.normal, halfway), 0.0, 1.0);
    float grazing = clamp(1.0 - dot(s.toViewer, halfway), 0.0, 1.0);
    grazing *= (grazing * grazing) * (grazing * grazing);
    vec3 fresnel = mix(reflectanceOf(s), vec3(1.0), grazing);
    return vec4(fresnel * specularLobe(shadedRoughness(s), nl, nv, nh), 1.0 - grazing);
}

// Adds a lamp, given what a white matt surface that faced it would show. Shading with no highlights drops their cost.
void addLamp(inout Surface s, vec3 toLamp, vec3 light) {
    light *= max(dot(s.normal, toLamp), 0.0);
    s.lampLight += light;
    s.lampGloss += light * highlightOf(s, toLamp).rgb;
}

// Adds a coat's gloss to the light of a matt surface. Without coats the film is a constant, and this costs nothing.
vec3 underFilm(Surface s, vec3 light) {
    if (s.film > 0.0) {
        vec2 share = ambientReflectance(shadedRoughness(s), clamp(dot(s.normal, s.toViewer), 0.0, 1.0));
        vec3 mirrored = (s.reflected * s.occlusion - light) * (reflectanceOf(s) * share.x + share.y);
        vec3 sun = sunColor.rgb * (clamp(dot(s.normal, toSun.xyz), 0.0, 1.0) * s.sunlight);
        light += s.film * (mirrored + sun * highlightOf(s, toSun.xyz).rgb + s.lampGloss);
    }
    return light;
}

vec3 shadeLambert(Surface s) {
    float facing = max(dot(s.normal, toSun.xyz), 0.0);
    vec3 light = s.ambient * s.occlusion + sunColor.rgb * (facing * s.sunlight) + s.lampLight;
    return underFilm(s, s.baseColor * light) + s.emissive;
}

// glTF's metallic-roughness model, as in Appendix B of its specification.
vec3 shadePbr(Surface s) {
    vec3 diffuse = s.baseColor * (1.0 - s.metallic);
    vec3 sun = sunColor.rgb * (clamp(dot(s.normal, toSun.xyz), 0.0, 1.0) * s.sunlight);
    vec4 highlight = highlightOf(s, toSun.xyz);
    vec2 mirrored = ambientReflectance(shadedRoughness(s), clamp(dot(s.normal, s.toViewer), 0.0, 1.0));

    vec3 scattered = 0.96 * (sun * highlight.a + s.lampLight)
                   + s.ambient * ((1.0 - (0.04 * mirrored.x + mirrored.y)) * s.occlusion);
    vec3 gloss = sun * highlight.rgb + s.lampGloss
               + s.reflected * (reflectanceOf(s) * mirrored.x + mirrored.y) * s.occlusion;
    return diffuse * scattered + gloss + s.emissive;
}
#endif
