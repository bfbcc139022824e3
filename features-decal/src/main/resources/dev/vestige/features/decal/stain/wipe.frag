#version 450
#include "vestige/stage.glsl"
#include "stain/texels.glsl"

// For the ledger, what to subtract. Otherwise a wash: its centre, the radius at which it is half done, and its edge's width.
layout(location = 0) flat in vec4 wipe;

void main() {
#ifdef STAIN_LEDGER
    writeStainLedger(wipe);
#else
    float outside = distance(mod(gl_FragCoord.xy, STAIN_SIDE), wipe.xy) - wipe.z;
    // A wash that is smaller than a texel takes only its share.
    float taken = clamp(0.5 - outside / wipe.w, 0.0, 1.0) * min(4.0 * wipe.z * wipe.z, 1.0);
    writeStainColor(vec4(taken));
    writeStainRelief(vec4(taken));
#endif
}
