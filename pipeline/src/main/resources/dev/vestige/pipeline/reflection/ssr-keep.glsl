#include "vestige/ssr-texel.glsl"

// Keeps scene colour for the next frame's rays.
vec4 ssrKeep() {
    return vec4(ssrPacked(sceneColorAt(screenUv).rgb), 1.0);
}
