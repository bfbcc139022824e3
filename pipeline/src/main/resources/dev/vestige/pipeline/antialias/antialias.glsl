// Smooths stair steps. At an edge it walks to both ends of the step, works out where the true edge crosses the pixel,
// and mixes in that much of the colour beyond. antialiasSearch.x is how far it walks, in pixels.
//
// Every read is one unfiltered texel, which gives the same answer however scene colour is encoded.
#include "vestige/warp-hooks.glsl"

vec4 antialiasColor(ivec2 texel) {
    return sceneColorFetch(clamp(texel, ivec2(0), ivec2(sceneSize.xy) - 1));
}

// Roughly how bright a colour looks once it is tone-mapped. Coverage counts, for dark things on a see-through background.
float antialiasLuma(vec4 color) {
    float light = max(dot(color.rgb, vec3(0.3, 0.59, 0.11)), 0.0);
    return sqrt(light / (1.0 + light)) + color.a - 1.0;
}

float antialiasLumaOf(ivec2 texel) {
    return antialiasLuma(antialiasColor(texel));
}

// How far the true edge lies inside a pixel's row, from -0.5 to 0.5, at `offset` pixels along it from the centre.
// `lumas` are those of the pixel, of its neighbour across the edge, and of the opposite one.
float antialiasInset(ivec2 texel, ivec2 across, vec3 lumas, float offset) {
    ivec2 along = abs(across.yx);
    float change = 0.5 * abs(lumas.y - lumas.x);
    // For each end: its distance, the texel past it, and 1 if the edge turns into this row there or -1 if it turns away.
    vec3 behind = vec3(0.0);
    vec3 ahead = vec3(0.0);
    // One loop walks back and then ahead, since a software rasteriser runs a loop's body at least once for every pixel.
    int walked = 0;
    int direction = -1;
    do {
        int stride = 1 + (walked >> 2);
        walked += stride;
        ivec2 probe = texel + along * direction * walked;
        vec2 rows = vec2(antialiasLumaOf(probe), antialiasLumaOf(probe + across));
        if (any(greaterThan(abs(rows - lumas.xy), vec2(change))) || float(walked) >= antialiasSearch.x) {
            // Where a third colour cuts the edge off, neither row takes the other's.
            float turn = abs(rows.x - lumas.y) < change ? 1.0 : abs(rows.y - lumas.x) < change ? -1.0 : 0.0;
            behind = ahead;
            ahead = vec3(float(walked) - 0.5 * float(stride), direction * walked, turn);
            direction += 2;
            walked = 0;
        }
    } while (direction <= 1);
    float span = behind.x + ahead.x;
    behind.x += offset;
    ahead.x -= offset;
    vec3 nearer = behind.x < ahead.x ? behind : ahead;
    // A step that is two pixels high is a corner of the shape itself, and stays sharp.
    bool corner = abs(lumas.z - lumas.x) < change
            && abs(antialiasLumaOf(texel + along * int(nearer.y) - across) - lumas.x) > change;
    // A diagonal has steps of one pixel, with no slope inside them to measure.
    float inset = span < 1.5 ? 0.2 : nearer.z * (0.5 - nearer.x / span);
    // Between two texels' centres, enlarging has blended the end of the step already.
    return corner ? 0.0 : inset * min(2.0 * nearer.x, 1.0);
}

// Mixes as the display would, or a bright light would fill every pixel that it touches.
vec4 antialiasMix(vec4 from, vec4 to, float share) {
    vec2 peaks = max(vec2(max(from.r, max(from.g, from.b)), max(to.r, max(to.g, to.b))), 1.0);
    return mix(from, to, share * peaks.x / mix(peaks.y, peaks.x, share));
}

vec4 antialias(vec4 color) {
#if defined(WARP_HOOKS) || defined(ANTIALIAS_SCALED)
    // The picture's pixels lie off the centres of the scene's.
    vec2 position = warp(screenUv) * sceneSize.xy;
    ivec2 texel = ivec2(floor(position));
    vec2 offset = fract(position) - 0.5;
    vec4 centre = antialiasColor(texel);
#else
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec2 offset = vec2(0.0);
    vec4 centre = sceneColorFetch(texel);
#endif
    vec4 left = antialiasColor(texel + ivec2(-1, 0));
    vec4 above = antialiasColor(texel + ivec2(0, -1));
    vec4 right = antialiasColor(texel + ivec2(1, 0));
    vec4 below = antialiasColor(texel + ivec2(0, 1));
    float luma = antialiasLuma(centre);
    vec4 lumas = vec4(antialiasLuma(left), antialiasLuma(above), antialiasLuma(right), antialiasLuma(below));
    vec4 contrasts = abs(lumas - luma);
    vec2 contrast = max(contrasts.xy, contrasts.zw);
    if (!(max(contrast.x, contrast.y) > 0.02 + 0.04 * abs(luma))) {
        return color;
    }

    // At the end of a step both directions have contrast. The edge runs the way in which it carries on.
    bvec2 forwards = greaterThan(contrasts.zw, contrasts.xy);
    ivec2 side = ivec2(forwards) * 2 - 1;
    vec2 facing = mix(lumas.xy, lumas.zw, forwards);
    vec2 opposite = mix(lumas.zw, lumas.xy, forwards);
    vec2 diagonal = vec2(antialiasLumaOf(texel + side * ivec2(1, -1)), antialiasLumaOf(texel + side * ivec2(-1, 1)));
    vec2 strength = 2.0 * contrast + abs(diagonal - opposite.yx);
    bool upright = strength.x > strength.y;
    ivec2 across = upright ? ivec2(side.x, 0) : ivec2(0, side.y);

    vec3 row = upright ? vec3(luma, facing.x, opposite.x) : vec3(luma, facing.y, opposite.y);
    float inset = antialiasInset(texel, across, row, upright ? offset.y : offset.x);

    // A negative inset is the neighbour's to mix in, which reaches only the pixels that lie between the two centres.
    float towards = 2.0 * dot(offset, vec2(across));
    vec4 beyond = upright ? (forwards.x ? right : left) : (forwards.y ? below : above);
    float share = abs(inset) * clamp(towards + float(inset > 0.0), 0.0, 1.0);
    return antialiasMix(color, inset > 0.0 ? beyond : centre, share);
}
