#version 450
#include "vestige/quad.glsl"

layout(location = 2) flat out vec4 axes; // the offsets that a full strength makes along the quad's two sides
layout(location = 3) flat out vec3 kindWidthAndDepth;
layout(location = 4) out vec4 phases;    // of the haze's four waves, in radians

vec2 onScreen(vec3 step) {
    return (viewProjection * vec4(step, 0.0)).xy * vec2(0.5, -0.5) / max(gl_Position.w, 1e-6);
}

// The parameters are those of Distortion: the kind, the strength, and the kind's own two.
void main() {
    float strength = quadParameters.y * quadColor.a;
    Quad quad = placeQuad(strength > 0.0);
    axes = vec4(onScreen(quad.right * strength), onScreen(quad.up * strength));
    kindWidthAndDepth = vec3(quadParameters.xz, quad.viewDepth);

    const vec4 across = vec4(0.35, -0.6, 0.9, -0.75);
    const vec4 along = vec4(1.0, 1.61, 0.73, 1.27);
    float ripple = max(quadParameters.z, 1e-6);
    vec2 point = 0.5 * quad.size * quadPoint / ripple;
    vec4 risen = fract(along * (sceneTime.x * quadParameters.w / ripple));
    phases = 6.2831853 * (across * point.x + along * point.y - risen);
}
