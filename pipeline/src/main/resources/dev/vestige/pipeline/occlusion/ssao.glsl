#include "vestige/ssao-texel.glsl"

// A texel has a factor for each side of an edge, so one fetch is enough for an upsample that follows full-size depth.
vec4 ssao(vec4 color) {
    vec4 texel = ssaoFactorsFetch(ivec2(screenUv * ceil(0.5 * sceneSize.xy)));
    float depth = viewDepthHere();
    float open = abs(depth - ssaoDepthOf(texel)) < ssaoEdge(depth) ? texel.r : texel.g;
    return vec4(color.rgb * (depth < depthRange.y ? open : 1.0), color.a);
}
