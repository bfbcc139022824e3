#ifndef VESTIGE_DOME
#define VESTIGE_DOME
#include "vestige/stage.glsl"

#ifdef VERTEX
// A sphere around the eye, as one strip of triangles that winds from pole to pole. It is fixed in the world, so that its
// fog does not swim as the camera turns, and its rings crowd at the horizon, where fog changes fastest.
vec3 domeDirection() {
    int column = gl_VertexIndex / 2;
    int ring = column / (DOME_SEGMENTS + 1) + gl_VertexIndex % 2;
    float around = 6.2831853 / DOME_SEGMENTS * (column % (DOME_SEGMENTS + 1) % DOME_SEGMENTS);
    float height = 2.0 * ring / DOME_RINGS - 1.0;
    float elevation = 1.5707963 * height * (0.1 + 0.9 * abs(height));
    float level = ring % DOME_RINGS == 0 ? 0.0 : cos(elevation);
    return vec3(level * cos(around), sin(elevation), level * sin(around));
}

// The tangents of half the angles that the picture spans. Parallel rays would all meet the sky at one point, so an
// orthographic camera sees 45 degrees of it from top to bottom.
vec2 domeExtent() {
    return PERSPECTIVE ? viewExtent.xy : viewExtent.xy * (0.41421356 / viewExtent.y);
}

vec4 domePosition(vec3 direction) {
    vec3 seen = mat3(viewMatrix) * direction;
    return vec4(seen.xy / domeExtent(), 0.0, -seen.z);
}
#else
// Noise of one level of the picture breaks up bands. Its levels are nearly even in the root of exposed light.
vec3 domeDithered(vec3 light) {
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    vec3 root = max(sqrt(max(light, 0.0)) + noise / 255.0 * inversesqrt(max(exposure.x, 1e-12)), 0.0);
    return root * root;
}
#endif
#endif
