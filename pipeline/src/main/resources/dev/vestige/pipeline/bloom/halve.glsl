// Halves BLOOM_SOURCE with the kernel 1 3 3 1. Positions are in texels, so that an odd size loses and gains no light.
vec4 BLOOM_HALVE() {
    vec2 texel = 1.0 / vec2(textureSize(BLOOM_SOURCE, 0));
    vec4 box = (2.0 * gl_FragCoord.xyxy + vec4(-0.75, -0.75, 0.75, 0.75)) * texel.xyxy;
    return 0.25 * (textureLod(BLOOM_SOURCE, box.xy, 0.0) + textureLod(BLOOM_SOURCE, box.zy, 0.0)
            + textureLod(BLOOM_SOURCE, box.xw, 0.0) + textureLod(BLOOM_SOURCE, box.zw, 0.0));
}
