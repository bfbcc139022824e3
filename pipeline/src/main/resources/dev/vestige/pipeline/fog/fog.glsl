#include "vestige/height-fog.glsl"

// The background is left alone: a sky has had its fog already.
vec4 fogAtDepth(float depth) {
    vec4 haze = fogFrom(viewPositionAt(screenUv, depth));
    return depth < depthRange.y ? haze : vec4(0.0, 0.0, 0.0, 1.0);
}

vec4 fogOver(vec4 color, vec4 haze) {
    return vec4(color.rgb * haze.a + haze.rgb * (exposure.x * color.a), color.a);
}

#ifdef FOG_MULTISAMPLED
ivec2 fogNeighbour(ivec2 way) {
    return clamp(ivec2(gl_FragCoord.xy) + way, ivec2(0), ivec2(sceneSize.xy) - 1);
}

// A pixel on a silhouette mixes two surfaces but has the depth of one, whose fog would leave the other as a dotted line.
// Each takes its own fog, in the shares that the colours on both sides of the pixel suggest.
vec4 fog(vec4 color) {
    float depth = depthWFetch(fogNeighbour(ivec2(0))).r;
    vec2 towards = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        ivec2 way = ivec2(i % 3, i / 3) - 1;
        towards += vec2(way) * float(1 + i % 2) * abs(depthWFetch(fogNeighbour(way)).r - depth);
    }
    ivec2 across = ivec2(sign(abs(towards.x) > abs(towards.y) ? vec2(towards.x, 0.0) : vec2(0.0, towards.y)));
    vec4 haze = fogAtDepth(depth);
    vec4 otherHaze = fogAtDepth(depthWFetch(fogNeighbour(across)).r);
    if (abs(haze.a - otherHaze.a) < 0.01) {
        return fogOver(color, haze);
    }
    vec4 own = sceneColorFetch(fogNeighbour(-across));
    vec4 other = sceneColorFetch(fogNeighbour(across));
    float share = clamp(dot(color - own, other - own) / (dot(other - own, other - own) + 1e-6), 0.0, 1.0);
    vec3 rest = (color - mix(own, other, share)).rgb;
    return vec4(mix(fogOver(own, haze), fogOver(other, otherHaze), share).rgb + rest * min(haze.a, otherHaze.a), color.a);
}
#else
vec4 fog(vec4 color) {
    return fogOver(color, fogAtDepth(viewDepthHere()));
}
#endif
