#include "vestige/warp-hooks.glsl"

vec4 resample() {
    return sceneColorAt(warp(screenUv));
}
