#include "vestige/ssao-texel.glsl"

// One tap is enough to upsample. At an edge, a texel has its own factor, that of the other side and its depth, by which a
// pixel finds its side. Elsewhere green is 0, and the factor's slope takes the depth's place.
vec4 ssao(vec4 color) {
    vec2 size = ceil(0.5 * sceneSize.xy);
    vec2 place = screenUv * size;
    vec4 texel = ssaoFactorsAt((floor(place) + 0.5) / size);
    float depth = viewDepthHere();
    float atEdge = abs(depth - ssaoDepthOf(texel)) < ssaoEdge(depth) ? texel.r : texel.g;
    float open = texel.g > 0.0 ? atEdge : min(texel.r + dot(texel.ba - 128.0 / 255.0, fract(place) - 0.5), 1.0);
    return vec4(color.rgb * (depth < depthRange.y ? open : 1.0), color.a);
}
