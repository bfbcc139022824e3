#version 450
#include "vestige/quad.glsl"
#include "vestige/fog-hooks.glsl"

layout(location = 2) out vec4 tint;      // premultiplied, and dimmed by fog
layout(location = 3) out vec3 scattered; // the fog's own light, over as much as the quad hides
layout(location = 4) flat out vec3 straightDepthAndSoftEdge;

// The parameters are those of Sprite.
void main() {
    vec4 color = vec4(quadColor.rgb * mix(1.0, quadColor.a, quadParameters.x), quadColor.a * quadParameters.y);
    Quad quad = placeQuad(color != vec4(0.0));
    vec4 fog = fogAlong(quad.corner - eyePosition.xyz);
    tint = vec4(color.rgb * fog.a, color.a);
    scattered = fog.rgb * color.a;
    straightDepthAndSoftEdge = vec3(quadParameters.w, quad.viewDepth, quadParameters.z);
}
