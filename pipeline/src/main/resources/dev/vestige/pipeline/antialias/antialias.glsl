// Smooths stair steps. At an edge it walks to both ends of the step, works out where the true edge crosses the pixel,
// and mixes in that much of the colour beyond. antialiasSearch.x is how far it walks, in pixels.
//
// Every read is one unfiltered texel, which gives the same answer however scene colour is encoded.
#include "vestige/warp-hooks.glsl"

vec4 antialiasColor(ivec2 texel) {
    return sceneColorFetch(clamp(texel, ivec2(0), ivec2(sceneSize.xy) - 1));
}

// Squared, and over all four channels, so that edges between hues and against a see-through background count too.
float antialiasContrast(vec4 one, vec4 other) {
    return dot(one - other, one - other);
}

float antialiasPeak(vec4 color) {
    return max(color.r, max(color.g, color.b));
}

// How far the true edge lies inside a pixel's row, from -0.5 to 0.5, at `offset` pixels along it from the centre.
// The colours are those of the pixel, of its neighbour across the edge, and of the opposite one.
float antialiasInset(ivec2 texel, ivec2 across, vec4 own, vec4 beyond, vec4 opposite, float offset) {
    ivec2 along = abs(across.yx);
    // Colours are alike if they are less than half as far apart as the edge's.
    float alike = 0.25 * antialiasContrast(own, beyond);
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
        vec4 ownRow = antialiasColor(probe);
        vec4 otherRow = antialiasColor(probe + across);
        float change = max(antialiasContrast(ownRow, own), antialiasContrast(otherRow, beyond));
        if (change > alike || float(walked) >= antialiasSearch.x) {
            // Where a third colour cuts the edge off, neither row takes the other's.
            float turn = antialiasContrast(ownRow, beyond) < alike ? 1.0 : -float(antialiasContrast(otherRow, own) < alike);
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
    vec4 pastEnd = antialiasColor(texel + along * int(nearer.y) - across);
    bool corner = antialiasContrast(opposite, own) < alike && antialiasContrast(pastEnd, own) > alike;
    // A diagonal has steps of one pixel, with no slope inside them to measure.
    float inset = span < 1.5 ? 0.2 : nearer.z * (0.5 - nearer.x / span);
    // Between two texels' centres, enlarging has blended the end of the step already.
    return corner ? 0.0 : inset * min(2.0 * nearer.x, 1.0);
}

// Mixes as the display would, or a bright light would fill every pixel that it touches.
vec4 antialiasMix(vec4 from, vec4 to, float share) {
    vec2 peaks = max(vec2(antialiasPeak(from), antialiasPeak(to)), 1.0);
    return mix(from, to, share * peaks.x / mix(peaks.y, peaks.x, share));
}

vec4 antialias(vec4 color) {
#if defined(WARP_HOOKS) || defined(ANTIALIAS_SCALED)
    // The picture's pixels lie off the centres of the scene's. Snapping keeps the interpolator's error, which differs
    // between drivers, from deciding which end of a step is nearer where nothing is warped.
    vec2 position = round(warp(screenUv) * sceneSize.xy * 64.0) / 64.0;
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
    vec4 contrasts = vec4(
            antialiasContrast(left, centre),
            antialiasContrast(above, centre),
            antialiasContrast(right, centre),
            antialiasContrast(below, centre));
    vec2 contrast = max(contrasts.xy, contrasts.zw);
    // About seven of the picture's 255 levels, at any brightness.
    float peak = antialiasPeak(centre);
    float edge = max(contrast.x, contrast.y) / (0.008 * max(peak, peak * peak) + 1e-5);
    if (edge < 1.0) {
        return color;
    }

    // At the end of a step both directions have contrast. The edge runs the way in which it carries on.
    bvec2 forwards = greaterThan(contrasts.zw, contrasts.xy);
    ivec2 side = ivec2(forwards) * 2 - 1;
    vec4 back = forwards.x ? left : right;
    vec4 under = forwards.y ? above : below;
    vec2 strength = 2.0 * contrast + vec2(
            antialiasContrast(antialiasColor(texel + side * ivec2(1, -1)), under),
            antialiasContrast(antialiasColor(texel + side * ivec2(-1, 1)), back));
    bool upright = strength.x > strength.y;
    ivec2 across = upright ? ivec2(side.x, 0) : ivec2(0, side.y);
    vec4 beyond = upright ? (forwards.x ? right : left) : (forwards.y ? below : above);
    float inset = antialiasInset(texel, across, centre, beyond, upright ? back : under, upright ? offset.y : offset.x);

    // A negative inset is the neighbour's to mix in, which reaches only the pixels that lie between the two centres.
    float towards = 2.0 * dot(offset, vec2(across));
    float share = abs(inset) * clamp(towards + float(inset > 0.0), 0.0, 1.0);
    // Edges fade in up to four times that contrast, so that a level of rounding cannot switch one on.
    share *= min((edge - 1.0) / 15.0, 1.0);
    return antialiasMix(color, inset > 0.0 ? beyond : centre, share);
}
