#version 450
#include "vestige/stage.glsl"
#include "stain/quad.glsl"

// One stain in one page. Lengths are in the page's texels, and heights in its steps.
layout(location = 0) in uvec4 inTexels;
layout(location = 1) in uvec4 inLedgerTexels;
layout(location = 2) in vec4 inCentreAndTicks;
layout(location = 3) in vec4 inAxes;    // from the centre to the art's right edge, and to its bottom edge
layout(location = 4) in vec4 inTint;
layout(location = 5) in vec4 inLook;    // the wetness is negative if it never dries
layout(location = 6) in vec4 inHeights; // of the centre; the rise along each axis; the reach above and below

layout(location = 0) flat out vec4 centreAndTicks;
layout(location = 1) flat out vec4 gradients; // of the art's coordinates, for a texel right and a texel down
layout(location = 2) flat out vec4 tint;
layout(location = 3) flat out vec4 look;
layout(location = 4) flat out vec4 heights;
layout(location = 5) flat out vec4 directions;

void main() {
#ifdef STAIN_LEDGER
    gl_Position = cornerOf(inLedgerTexels);
#else
    gl_Position = cornerOf(inTexels);
#endif
    centreAndTicks = inCentreAndTicks;
    gradients = 0.5 * vec4(inAxes.w, -inAxes.y, -inAxes.z, inAxes.x) / (inAxes.x * inAxes.w - inAxes.y * inAxes.z);
    tint = inTint;
    look = inLook;
    heights = inHeights;
    directions = vec4(normalize(inAxes.xy), normalize(inAxes.zw));
}
