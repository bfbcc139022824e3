#ifndef VESTIGE_COAT_HOOKS
#define VESTIGE_COAT_HOOKS
#include "vestige/stage.glsl"
#include "vestige/lighting.glsl"
#ifdef COAT_HOOKS
#include "vestige/coat-list.glsl"
#endif

#define RUN_COAT_HOOK(hook) hook(surface);

// Lays on a solid surface what covers the whole world, such as water or snow. It comes just before gatherLight.
void coatSurface(inout Surface surface) {
#ifdef COAT_HOOKS
    COAT_HOOKS(RUN_COAT_HOOK)
#endif
}
#endif
