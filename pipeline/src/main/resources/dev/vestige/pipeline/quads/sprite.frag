#version 450
#include "vestige/quad.glsl"
#include "vestige/output.glsl"

layout(location = 2) in vec4 tint;
layout(location = 3) in vec3 scattered;
layout(location = 4) flat in vec3 straightDepthAndSoftEdge;

void main() {
    vec4 texel = quadTexel(vec4(quadRoundness()));
    texel.rgb *= mix(1.0, texel.a, straightDepthAndSoftEdge.x);
    vec4 color = tint * texel + vec4(scattered * texel.a, 0.0);
#ifdef SOFT_SPRITES
    float softEdge = straightDepthAndSoftEdge.z;
    color *= softEdge > 0.0 ? clamp((viewDepthHere() - straightDepthAndSoftEdge.y) / softEdge, 0.0, 1.0) : 1.0;
#endif
    writePremultiplied(color);
}
