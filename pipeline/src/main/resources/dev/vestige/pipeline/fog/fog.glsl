#include "vestige/height-fog.glsl"

// The background is left alone: a sky has had its fog already.
vec4 fog(vec4 color) {
    float depth = viewDepthHere();
    vec4 haze = fogFrom(viewPositionAt(screenUv, depth));
    return depth < depthRange.y ? vec4(color.rgb * haze.a + haze.rgb * (exposure.x * color.a), color.a) : color;
}
