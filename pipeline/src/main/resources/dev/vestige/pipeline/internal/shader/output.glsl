// How a fragment shader in any geometry pass hands over its result.
#ifndef VESTIGE_OUTPUT
#define VESTIGE_OUTPUT
#include "vestige/tone.glsl"

// Takes linear light and straight alpha, which counts only in the translucent pass.
void writeSurface(vec3 light, float alpha) {
    // Past this a half float is infinite, and blending would turn that into NaN.
    light = min(light, 65000.0);
#if defined(TRANSLUCENT_PASS)
    writeSceneColor(vec4(light * alpha, alpha));
#elif defined(OPAQUE_PASS) && defined(TONE_CURVE)
    writePicture(vec4(toDisplay(light), 1.0));
#elif defined(OPAQUE_PASS)
    writeSceneColor(vec4(light, 1.0));
#endif
}
#endif
