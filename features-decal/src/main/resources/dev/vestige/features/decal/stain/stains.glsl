// Shows the stains on a surface. stainDetail has the finest texel, the texel that the view affords for each metre from the
// eye, the one that it affords at any distance, and the number of storeys. stainNow.x is the present tick, over 255.

// Premultiplied, so that levels and storeys mix.
struct StainSample {
    vec4 color;
    vec4 relief; // and in w how far it has dried
};

// One fetch and three taps.
StainSample stainAt(vec3 position, int level, int storey) {
    float texel = stainDetail.x * float(1 << level);
    vec2 pages = position.xz / (texel * STAIN_INNER);
    ivec2 page = ivec2(floor(pages));
    ivec2 window = ivec2(level + (STAIN_LEVELS + 1) * (storey & 1), storey >> 1) << STAIN_WINDOW_BITS;
    ivec2 cell = window + (page & ((1 << STAIN_WINDOW_BITS) - 1));
    vec4 entry = floor(texelFetch(stainLedgerSampler, cell, 0) * 255.0 + 0.5);
    ivec2 tag = (page >> STAIN_WINDOW_BITS) & 15;
    bool present = entry.g > 0.0 && int(entry.a) == tag.x + 16 * tag.y;

    // Rounded as the filter would, so that the result is the same wherever the page lies in the texture.
    vec2 within = floor(fract(pages) * (STAIN_INNER * 256.0) + 0.5) / 256.0 + 1.0;
    vec2 uv = (entry.rg * STAIN_SIDE + within) / vec2(textureSize(stainColorSampler, 0));
    vec4 color = textureLod(stainColorSampler, uv, 0.0);
    vec4 relief = textureLod(stainReliefSampler, uv, 0.0);
    vec4 ledger = textureLod(stainLedgerSampler, uv, 0.0);

    float stainStep = max(STAIN_LEAST_STEP, 0.5 * texel);
    float height = position.y / stainStep - entry.b * STAIN_BASE_STEPS;
    height -= 256.0 * STAIN_BASE_STEPS * floor(height / (256.0 * STAIN_BASE_STEPS) + 0.5);
    // A height beyond the page's range shows the stains that are beyond it too.
    height = clamp(height, -126.0, 126.0);
    float inside = min(255.0 * ledger.r - height, 255.0 * ledger.g + height) - 128.0;
    float shown = present ? clamp(inside, 0.0, 1.0) : 0.0;

    float dryness = clamp((stainNow.x - ledger.b) / max(ledger.a - ledger.b, 1e-3), 0.0, 1.0);
    vec3 signs = (relief.rgb - STAIN_ZERO * relief.a) / STAIN_RELIEF_SCALE;
    return StainSample(color * shown, vec4(signs, dryness * color.a) * shown);
}

// 1 where the triangle itself faces up, and 0 on walls and undersides.
float stainFacing(Surface surface, vec3 right, vec3 down) {
    vec3 face = cross(right, down);
    face *= sign(dot(face, surface.toViewer));
    // Far from the origin, neighbouring pixels' positions differ by little more than their rounding.
    float rounding = 1.2e-7 * length(surface.position);
    face += surface.normal * (4.0 * rounding * (length(right) + length(down) + rounding));
    return smoothstep(0.15, 0.35, face.y * inversesqrt(max(dot(face, face), 1e-36)));
}

void stains(inout Surface surface) {
    vec3 right = dFdx(surface.position);
    vec3 down = dFdy(surface.position);
    vec2 spans = vec2(length(right.xz), length(down.xz));
    // At a grazing angle, some shimmer along the view buys sharpness across it.
    float footprint = max(min(spans.x, spans.y), max(spans.x, spans.y) / 2.5);
    float afforded = stainDetail.y * distance(surface.position, eyePosition.xyz) + stainDetail.z;
    float lod = min(log2(max(max(footprint, afforded) / stainDetail.x, 1.0)), float(STAIN_LEVELS));
    int level = int(lod);
    float coarser = clamp(2.0 * fract(lod) - 1.0, 0.0, 1.0);

    // Both levels are read even where one has no weight: Mesa 22's lavapipe draws wrong pixels where neighbours part ways here.
    StainSample all = StainSample(vec4(0.0), vec4(0.0));
    int storey = 0;
    do {
        StainSample fine = stainAt(surface.position, level, storey);
        StainSample coarse = stainAt(surface.position, min(level + 1, STAIN_LEVELS), storey);
        vec4 color = mix(fine.color, coarse.color, coarser);
        all.color = color + all.color * (1.0 - color.a);
        all.relief = mix(fine.relief, coarse.relief, coarser) + all.relief * (1.0 - color.a);
    } while (++storey < int(stainDetail.w));

    float straight = 1.0 / max(all.color.a, 1e-3);
    vec4 relief = all.relief * straight;
    float coverage = all.color.a * stainFacing(surface, right, down);
    Mark mark = Mark(min(all.color.rgb * straight, 1.0), coverage, relief.xy, min(abs(relief.z), 1.0));
    dryMark(mark, relief.z > 0.0 ? relief.w : 0.0);
    applyMark(surface, mark, vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, 1.0));
}
