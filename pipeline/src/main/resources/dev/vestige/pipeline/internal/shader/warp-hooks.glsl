#ifndef VESTIGE_WARP_HOOKS
#define VESTIGE_WARP_HOOKS
#include "vestige/stage.glsl"
#include "vestige/warp-list.glsl"

#define RUN_WARP_HOOK(hook) uv = hook(uv);

// Where to read scene colour for a place in the picture.
vec2 warp(vec2 uv) {
#ifdef WARP_HOOKS
    WARP_HOOKS(RUN_WARP_HOOK)
#endif
    return uv;
}
#endif
