#ifndef VESTIGE_LIGHT_HOOKS
#define VESTIGE_LIGHT_HOOKS
#include "vestige/stage.glsl"
#include "vestige/lighting.glsl"
#include "vestige/light-list.glsl"

#define RUN_LIGHT_HOOK(hook) hook(surface);

// Works out the light that arrives at a surface, before it is shaded: shadows, lamps and the environment.
void gatherLight(inout Surface surface) {
#ifdef LIGHT_HOOKS
    LIGHT_HOOKS(RUN_LIGHT_HOOK)
#endif
}
#endif
