#version 450
// Turns a mesh's lowest surface into how hard it presses, from 0 at the capture distance to 1 at half of that.
#include "vestige/stage.glsl"
#define PATCH in
#include "foliage/patch.glsl"

#define METRES_DEEP value0.x
#define CAPTURE_DISTANCE value0.y
#define TOP value0.z

void main() {
    // The depth has twice the texels, so that thin legs are not missed. It is reversed, and starts at the anchor.
    ivec2 first = 2 * ivec2(gl_FragCoord.xy);
    float lowest = max(
        max(fieldUndersideFetch(first).r, fieldUndersideFetch(first + ivec2(1, 0)).r),
        max(fieldUndersideFetch(first + ivec2(0, 1)).r, fieldUndersideFetch(first + 1).r));
    float clearance = (1.0 - lowest) * METRES_DEEP - ground.y;
    bool reaches = lowest > 0.0 && TOP >= ground.y;
    writeFieldCapture(vec4(reaches ? clamp(2.0 - 2.0 * clearance / CAPTURE_DISTANCE, 0.0, 1.0) : 0.0));
}
