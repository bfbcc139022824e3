// Tone curves, from exposed linear light to linear display values. TONE_CURVE names the one in use.
#ifndef VESTIGE_TONE
#define VESTIGE_TONE
#include "vestige/stage.glsl"

// Khronos PBR Neutral: leaves base colours as they are, and rolls highlights off towards white.
vec3 neutralCurve(vec3 color) {
    const float knee = 0.76;
    float least = min(color.r, min(color.g, color.b));
    color -= least < 0.08 ? least - 6.25 * least * least : 0.04;
    float peak = max(knee, max(color.r, max(color.g, color.b)));
    float rolled = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(rolled), color * (rolled / peak), 1.0 / (0.15 * (peak - rolled) + 1.0));
}

// Stephen Hill's fit of the ACES reference and output transforms, brightened by 1 / 0.6 to keep middle grey.
vec3 acesCurve(vec3 color) {
    vec3 v = color / 0.6 * mat3(0.59719, 0.35458, 0.04823, 0.07600, 0.90834, 0.01566, 0.02840, 0.13383, 0.83777);
    v = (v * (v + 0.0245786) - 0.000090537) / (v * (0.983729 * v + 0.432951) + 0.238081);
    return v * mat3(1.60475, -0.53108, -0.07367, -0.10208, 1.10813, -0.00605, -0.00327, -0.07276, 1.07602);
}

vec3 hableShape(vec3 x) {
    return (x * (0.22 * x + 0.03) + 0.002) / (x * (0.22 * x + 0.3) + 0.06) - 1.0 / 30.0;
}

// John Hable's filmic curve, with white at 4.
vec3 hableCurve(vec3 color) {
    return hableShape(color) / hableShape(vec3(4.0));
}

vec3 noneCurve(vec3 color) {
    return color;
}

#ifdef TONE_CURVE
// The tone-map stage. Scene colour is premultiplied by its coverage, and the picture is not.
vec4 toneMap(vec4 color) {
    return vec4(TONE_CURVE(color.a > 0.0 ? color.rgb / color.a : vec3(0.0)), color.a);
}
#endif
#endif
