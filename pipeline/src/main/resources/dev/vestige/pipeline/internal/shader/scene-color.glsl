// The encodings of scene colour. SCENE_RANGE is the brightest light that it holds, and SCENE_SCALE what a linear texel of 1
// stands for. Alpha holds the ID, unless SCENE_COVERAGE is set.
#ifndef VESTIGE_SCENE_COLOR
#define VESTIGE_SCENE_COLOR
#include "vestige/scene.glsl"

// Scaling keeps a bright colour's hue.
vec3 scaledIntoRange(vec3 light) {
    return light * (SCENE_RANGE / max(max(SCENE_RANGE, light.r), max(light.g, light.b)));
}

// No comparison with a NaN holds, so that becomes black.
vec3 finiteLight(vec3 light) {
    return mix(vec3(0.0), min(light, 1e30), greaterThan(light, vec3(0.0)));
}

vec3 limitLight(vec3 light) {
    return scaledIntoRange(finiteLight(light));
}

float coverageOf(float alpha) {
#ifdef SCENE_COVERAGE
    return clamp(alpha, 0.0, 1.0);
#else
    return 1.0;
#endif
}

vec4 linearLightLimit(vec4 value) {
    return vec4(limitLight(value.rgb), coverageOf(value.a));
}

// The hardware's blending knows no range, and can take half floats to infinity.
vec4 linearLightDecode(vec4 texel) {
    vec3 light = SCENE_SCALE == 1.0 ? scaledIntoRange(min(texel.rgb, 65504.0)) : texel.rgb * SCENE_SCALE;
    return vec4(light, coverageOf(texel.a));
}

vec4 rootLightDecode(vec4 texel) {
    return vec4(texel.rgb * texel.rgb * SCENE_RANGE, 1.0);
}

// The shader rounds, since a driver may round down, and so that fused stages hand on what separate ones would store:
// grading magnifies a last bit, and antialiasing decides by it.
vec3 roundedRoot(vec3 light) {
    vec3 root = sqrt(finiteLight(light));
    return roundEven(root * (1023.0 / max(max(sqrt(SCENE_RANGE), root.r), max(root.g, root.b)))) * (1.0 / 1023.0);
}

vec4 rootLightLimit(vec4 value) {
    return rootLightDecode(vec4(roundedRoot(value.rgb), 1.0));
}

// The linear target that stands in for roots while the hardware blends. It is read at the roots' steps, which undoes its own
// rounding: a pixel that nothing was blended on is exactly what it would be without the trip.
vec4 squaredRootLimit(vec4 value) {
    return rootLightLimit(value);
}

vec4 squaredRootDecode(vec4 texel) {
    return rootLightLimit(vec4(texel.rgb * SCENE_SCALE, 1.0));
}

#ifdef FRAGMENT
vec4 sceneColorTexel();

float storedAlpha(float alpha) {
#if defined(SCENE_COVERAGE) || defined(SCENE_BLENDED)
    return alpha;
#elif defined(SCENE_KEEPS_ID)
    return sceneColorTexel().a;
#else
    return float(surfaceId) / 3.0;
#endif
}

vec4 linearLightEncode(vec4 value) {
    return vec4(limitLight(value.rgb) / SCENE_SCALE, storedAlpha(value.a));
}

vec4 squaredRootEncode(vec4 value) {
#ifndef SCENE_BLENDED
    value = rootLightLimit(value);
#endif
    return linearLightEncode(value);
}

vec4 rootLightEncode(vec4 value) {
#ifdef SCENE_BLEND
    value.rgb = limitLight(value.rgb);
    vec4 behind = rootLightDecode(sceneColorTexel());
    value = SCENE_BLEND(value, behind);
#endif
    return vec4(roundedRoot(value.rgb), storedAlpha(1.0));
}
#endif
#endif
