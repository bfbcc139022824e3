#include "vestige/ssao-texel.glsl"

// The means of 3x3 texels, so far apart: of those on the middle one's surface, and of the others. Then its depth.
vec4 ssaoMeans(int stride) {
    ivec2 here = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(ssaoRoughSampler, 0) - 1;
    vec4 middle = ssaoRoughFetch(here);
    float depth = ssaoDepthOf(middle);
    float edge = clamp(0.2 * ssaoLens.z, ssaoEdge(depth), ssaoEdge(depth) * stride);
    vec2 own = vec2(middle.r, 1.0);
    float total = middle.r;
    for (int pair = 0; pair < 4; pair++) {
        ivec2 apart = stride * (pair == 3 ? ivec2(1, 0) : ivec2(pair - 1, 1));
        vec4 a = ssaoRoughFetch(clamp(here + apart, ivec2(0), last));
        vec4 b = ssaoRoughFetch(clamp(here - apart, ivec2(0), last));
        vec2 steps = vec2(ssaoDepthOf(a), ssaoDepthOf(b)) - depth;
        // Opposite steps that cancel are a slope, however steep, and no edge.
        vec2 same = step(min(abs(steps), abs(steps.x + steps.y)), vec2(edge));
        own += vec2(dot(same, vec2(a.r, b.r)), same.x + same.y);
        total += a.r + b.r;
    }
    return vec4(own.x / own.y, own.y < 9.0 ? (total - own.x) / (9.0 - own.y) : total / 9.0, middle.ba);
}

// Every second texel still gives each of the search's nine patterns once, and reaches twice as far.
vec4 ssaoBlur() {
    return vec4(ssaoMeans(2).r, 0.0, ssaoRoughFetch(ivec2(gl_FragCoord.xy)).ba);
}

// Gives the factors on light for this texel's surface and for whatever else is around it.
vec4 ssaoSmooth() {
    vec4 means = ssaoMeans(1);
    return vec4(pow(max(1.0 - 2.0 * means.rg, 0.02), vec2(ssaoLens.w)), means.ba);
}
