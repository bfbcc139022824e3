#include "vestige/ssao-texel.glsl"

// Weighted sums over 3x3 texels.
struct SsaoSums {
    vec4 middle;
    float own;    // of the texels on the middle one's surface
    float count;  // of those texels
    float total;
    vec2 moment;
};

// Along each axis, the weights are 1, the given one, and 1.
SsaoSums ssaoSums(float stride, float inner) {
    vec2 apart = stride / ceil(0.5 * sceneSize.xy);
    vec4 middle = ssaoRoughAt(screenUv);
    float depth = ssaoDepthOf(middle);
    float edge = clamp(0.2 * ssaoLens.z, ssaoEdge(depth), ssaoEdge(depth) * stride);
    float most = inner * inner;
    SsaoSums sums = SsaoSums(middle, most * middle.r, most, most * middle.r, vec2(0.0));
    for (int pair = 0; pair < 4; pair++) {
        vec2 way = pair == 3 ? vec2(1.0, 0.0) : vec2(pair - 1, 1.0);
        float weight = pair % 2 == 1 ? inner : 1.0;
        vec4 a = ssaoRoughAt(screenUv + way * apart);
        vec4 b = ssaoRoughAt(screenUv - way * apart);
        vec2 steps = vec2(ssaoDepthOf(a), ssaoDepthOf(b)) - depth;
        // Opposite steps that cancel are a slope, however steep, and no edge.
        vec2 same = weight * step(min(abs(steps), abs(steps.x + steps.y)), vec2(edge));
        sums.own += dot(same, vec2(a.r, b.r));
        sums.count += same.x + same.y;
        sums.total += weight * (a.r + b.r);
        sums.moment += weight * way * (a.r - b.r);
    }
    return sums;
}

// Every second texel still gives each of the search's nine patterns once, and reaches twice as far. A sliver has too few
// of them to be free of noise, and takes the mean of its surroundings.
vec4 ssaoBlur() {
    SsaoSums sums = ssaoSums(2.0, 1.0);
    return vec4(sums.count > 3.0 ? sums.own / sums.count : sums.total / 9.0, 0.0, sums.middle.ba);
}

// Evens out odd and even texels, which the first blur keeps apart. Gives the factor on this texel's light, and what
// ssao.glsl needs to upsample it.
vec4 ssaoSmooth() {
    SsaoSums sums = ssaoSums(1.0, 2.0);
    vec2 means = vec2(sums.own, sums.total - sums.own) / max(vec2(sums.count, 16.0 - sums.count), 1.0);
    // Light bounces into the deepest crease too.
    vec2 open = max(1.0 - 2.0 * means, 0.3);
    vec2 whole = open + ssaoLens.w * (1.0 - open);
    vec2 factors = open / whole;
    vec2 slope = open.x > 0.3 ? -sums.moment / 4.0 * ssaoLens.w / (whole.x * whole.x) : vec2(0.0);
    vec3 atEdge = vec3(max(factors.y, 0.004), sums.middle.ba);
    return vec4(factors.x, sums.count < 16.0 ? atEdge : vec3(0.0, slope + 128.0 / 255.0));
}
