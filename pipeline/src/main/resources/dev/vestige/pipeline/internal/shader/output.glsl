// How a fragment shader in any geometry pass hands over its result. Set surfaceId first, unless it is ID_SCENE.
#ifndef VESTIGE_OUTPUT
#define VESTIGE_OUTPUT
#include "vestige/tone.glsl"
#if defined(OPAQUE_PASS) && defined(TONE_CURVE)
#include "vestige/scene-color.glsl"
#endif

#ifdef TRANSLUCENT_PASS
// Takes light before exposure, which is added to what alpha leaves of the scene.
void writePremultiplied(vec4 color) {
    writeSceneColor(vec4(color.rgb * exposure.x, color.a));
}
#endif

// Takes light before exposure, and straight alpha, which counts only in a blended pass.
void writeSurface(vec3 light, float alpha) {
#if defined(TRANSLUCENT_PASS)
    // An infinite light times no alpha would be a NaN.
    writePremultiplied(vec4(min(light, 1e30) * alpha, alpha));
#elif defined(OPAQUE_PASS) && defined(TONE_CURVE)
    writePicture(vec4(TONE_CURVE(limitLight(light * exposure.x)), 1.0));
#elif defined(OPAQUE_PASS)
    writeSceneColor(vec4(light * exposure.x, 1.0));
#endif
#ifdef WRITES_DEPTH_W
    writeDepthW(vec4(min(eyePosition.w > 0.0 ? 1.0 / gl_FragCoord.w : viewDepthOf(gl_FragCoord.z), depthRange.y)));
#endif
#ifdef WRITES_IDS
    writeSceneIds(vec4(float(surfaceId) / 3.0));
#endif
}
#endif
