#ifndef VESTIGE_FOG_HOOKS
#define VESTIGE_FOG_HOOKS
#include "vestige/stage.glsl"
#include "vestige/fog-list.glsl"
#ifdef GRADE_HOOKS
#include "vestige/grade-list.glsl"
#endif

#define RUN_FOG_HOOK(hook) layer = hook(fromEye); air = vec4(air.rgb * layer.a + layer.rgb, air.a * layer.a);
#define RUN_GRADE_HOOK(hook) fog = hook(fog);

// The light that the air adds on the way from a point, before exposure, and the share that it lets through.
vec4 fogAlong(vec3 fromEye) {
    vec4 air = vec4(0.0, 0.0, 0.0, 1.0);
#ifdef FOG_HOOKS
    vec4 layer;
    FOG_HOOKS(RUN_FOG_HOOK)
#endif
#ifdef GRADE_HOOKS
    vec4 fog = vec4(air.rgb * exposure.x, 1.0 - air.a);
    GRADE_HOOKS(RUN_GRADE_HOOK)
    air.rgb = fog.rgb / max(exposure.x, 1e-30);
#endif
    return air;
}
#endif
