// How a fragment shader in any geometry pass hands over its result. Set surfaceId first, unless it is ID_SCENE.
#ifndef VESTIGE_OUTPUT
#define VESTIGE_OUTPUT
#include "vestige/tone.glsl"
#if defined(OPAQUE_PASS) && defined(TONE_CURVE)
#include "vestige/scene-color.glsl"
#endif

// What writeExposed takes, from light before exposure. A vertex shader that lights may call it too.
vec3 exposedSurface(vec3 light) {
#if defined(OPAQUE_PASS) && defined(TONE_CURVE)
    return limitLight(light * exposure.x);
#else
    return light * exposure.x;
#endif
}

#ifndef VERTEX
#ifdef TRANSLUCENT_PASS
// Takes light before exposure, which is added to what alpha leaves of the scene.
void writePremultiplied(vec4 color) {
    writeSceneColor(vec4(color.rgb * exposure.x, color.a));
}
#endif

// The second half of writeSurface, for passes that do not blend.
void writeExposed(vec3 light) {
#if defined(OPAQUE_PASS) && defined(TONE_CURVE)
    writePicture(vec4(TONE_CURVE(light), 1.0));
#elif defined(OPAQUE_PASS)
    writeSceneColor(vec4(light, 1.0));
#endif
#ifdef WRITES_DEPTH_W
    writeDepthW(vec4(min(eyePosition.w > 0.0 ? 1.0 / gl_FragCoord.w : viewDepthOf(gl_FragCoord.z), depthRange.y)));
#endif
#ifdef WRITES_IDS
    writeSceneIds(vec4(float(surfaceId) / 3.0));
#endif
}

// Takes light before exposure, and straight alpha, which counts only in a blended pass.
void writeSurface(vec3 light, float alpha) {
#ifdef TRANSLUCENT_PASS
    // An infinite light times no alpha would be a NaN.
    writePremultiplied(vec4(min(light, 1e30) * alpha, alpha));
#endif
    writeExposed(exposedSurface(light));
}
#endif
#endif
