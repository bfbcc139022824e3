// What the steps of ambient occlusion share.
//
// ssaoLens:  the view's width and height at a depth of 1 (at any, if orthographic), the radius and the strength.
// ssaoDepth: the near plane, the span of depth with any occlusion, its reciprocal, and the least step that is an edge.
//
// A half-size texel has its depth in blue and alpha, so that one tap gives all that a filter needs.

float ssaoSpread(float depth) {
    return PERSPECTIVE ? depth : 1.0;
}

vec2 ssaoPacked(float depth) {
    float code = floor(sqrt(clamp((depth - ssaoDepth.x) * ssaoDepth.z, 0.0, 1.0)) * 65535.0 + 0.5) / 256.0;
    return vec2(floor(code), fract(code) * 256.0) / 255.0;
}

float ssaoDepthOf(vec4 texel) {
    float root = dot(texel.ba, vec2(65280.0, 255.0) / 65535.0);
    return root * root * ssaoDepth.y + ssaoDepth.x;
}

float ssaoEdge(float depth) {
    return ssaoDepth.w * ssaoSpread(depth);
}
