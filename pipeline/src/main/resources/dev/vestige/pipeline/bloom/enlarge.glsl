// The way back up the pyramid.

// A cubic B-spline in four taps, from a level whose texels are `size` of the stage's own. It leaves no creases, so the
// coarsest level can be enlarged in one step.
vec4 bloomEnlarged(sampler2D level, float size) {
    vec2 position = gl_FragCoord.xy / size - 0.5;
    vec2 t = fract(position);
    vec2 s = 1.0 - t;
    vec2 first = s * s * s / 6.0;
    vec2 last = t * t * t / 6.0;
    vec2 before = first + 2.0 / 3.0 - t * t + 3.0 * last;
    vec2 after = 1.0 - before;
    vec4 box = (floor(position).xyxy + vec4(0.5 - first / before, 1.5 + last / after)) / vec2(textureSize(level, 0)).xyxy;
    return before.y * mix(textureLod(level, box.xy, 0.0), textureLod(level, box.zy, 0.0), after.x)
            + after.y * mix(textureLod(level, box.xw, 0.0), textureLod(level, box.zw, 0.0), after.x);
}

#ifdef BLOOM_GATHER
// Mixes the four widths of glow. Each keeps 1 - spread of the light that reaches it, and hands on the rest.
vec4 bloomGather() {
    float spread = bloomGrid.z;
    vec4 glow = mix(bloomEnlarged(bloomLevel2Sampler, 4.0), bloomEnlarged(bloomLevel3Sampler, 8.0), spread);
    glow = mix(bloomEnlarged(bloomLevel1Sampler, 2.0), glow, spread);
    return mix(bloomEnlarged(bloomLevel0Sampler, 1.0), glow, spread);
}
#else
// Doubles the glow's size, which hides the creases that the last draw's one tap leaves around a very bright point.
vec4 bloomSmooth() {
    return bloomEnlarged(bloomGatheredSampler, 2.0);
}
#endif
