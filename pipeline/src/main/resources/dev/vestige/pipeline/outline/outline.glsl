// Draws a line along the silhouettes of the outlined IDs, from the scene's IDs and depth.
// outlineShape is (width in the picture's pixels, least gap in metres, the IDs as bits, -).
#include "vestige/fog-hooks.glsl"
#include "vestige/warp-hooks.glsl"

struct OutlineTap {
    bool outlined;
    float depth;
};

bool outlineHas(ivec2 texel) {
    return (uint(outlineShape.z) >> sceneIdFetch(clamp(texel, ivec2(0), ivec2(sceneSize.xy) - 1)) & 1u) != 0u;
}

float outlineDepth(ivec2 texel) {
    return viewDepthAt((vec2(texel) + 0.5) * sceneSize.zw);
}

OutlineTap outlineTap(ivec2 texel) {
    return OutlineTap(outlineHas(texel), outlineDepth(texel));
}

// One of four directions, whose opposites complete a ring: the corners of a square, then a cross just inside it. Rings
// that are two pixels apart meet every row and column, so no thin limb slips between them.
ivec2 outlineProbe(int index, int radius) {
    ivec2 probe = (index & 2) == 0 ? ivec2(radius) : ivec2(radius - 1, 0);
    return (index & 1) == 0 ? probe : ivec2(-probe.y, probe.x);
}

// Whether a silhouette may be within reach. Most pixels end here, on IDs alone.
bool outlineIsNear(ivec2 texel, OutlineTap here, int reach) {
    bool near = false;
    int radius = reach;
    // A software rasteriser would run the body once more after a test at the top.
    do {
        for (int i = 0; i < 4; i++) {
            ivec2 probe = outlineProbe(i, radius);
            bvec2 pair = bvec2(outlineHas(texel + probe), outlineHas(texel - probe));
            near = near || pair != bvec2(here.outlined);
        }
        radius -= 2;
    } while (radius > 0);
    // Inside a character, only a break in the slope of depth can be one.
    for (int i = 0; 2 * (i >> 2) < reach && here.outlined && !near; i++) {
        ivec2 probe = outlineProbe(i, reach - 2 * (i >> 2));
        near = abs(outlineDepth(texel + probe) + outlineDepth(texel - probe) - 2.0 * here.depth) > outlineShape.y;
    }
    return near;
}

// From 0 to 1, whether the silhouette of `front` lies over `back`. `slope` is how much depth the pixel's own surface
// loses over the same distance, and `slack` lets the line pass over the ground just before a foot.
float outlineCovers(OutlineTap front, OutlineTap back, float slope, float slack) {
    float gap = back.depth - front.depth;
    float overlap = clamp((gap - 2.0 * max(slope, 0.0)) / max(outlineShape.y, slack) - 1.0, 0.0, 1.0);
    return !front.outlined ? 0.0 : back.outlined ? overlap : float(gap >= -slack);
}

// What a neighbour adds to the lines outside and inside a silhouette.
vec2 outlineShare(OutlineTap here, OutlineTap there, OutlineTap opposite, float distance, vec2 widths, float pixel) {
    float slack = 4.0 * distance * pixel;
    return clamp(widths + 1.0 - distance, 0.0, 1.0) * vec2(
            outlineCovers(there, here, opposite.depth - here.depth, slack),
            outlineCovers(here, there, here.depth - opposite.depth, slack));
}

// The line's coverage is the area of a disc around the pixel that lies beyond the silhouette. That changes gradually
// along a stair step, where a test for any such neighbour would jump. Half a pixel of the line lies inside the
// silhouette, which smooths that side too.
vec4 outline(vec4 color) {
    vec2 uv = warp(screenUv);
    vec2 position = uv * sceneSize.xy;
    ivec2 texel = ivec2(floor(position));
    float width = outlineShape.x * sceneSize.y * pictureSize.w;
    int reach = int(ceil(max(width, 1.0) - 0.01));
    OutlineTap here = outlineTap(texel);
    if (!outlineIsNear(texel, here, reach)) {
        return color;
    }

    vec2 offset = fract(position) - 0.5;
    vec2 widths = vec2(max(width, 1.0), 1.0);
    float zoom = length(vec3(viewProjection[0].y, viewProjection[1].y, viewProjection[2].y));
    float pixelSize = 2.0 * sceneSize.w / zoom;
    vec2 area = vec2(0.0);
    float nearest = here.depth;
    // Half of the square, in reading order from the centre; each step takes the opposite texel too.
    for (ivec2 way = ivec2(1, 0); way.y <= reach; way = way.x < reach ? way + ivec2(1, 0) : ivec2(-reach, way.y + 1)) {
        OutlineTap one = outlineTap(texel + way);
        OutlineTap other = outlineTap(texel - way);
        nearest = min(nearest, min(one.outlined ? one.depth : nearest, other.outlined ? other.depth : nearest));
        float pixel = pixelSize * (eyePosition.w > 0.5 ? nearest : 1.0);
        area += outlineShare(here, one, other, distance(vec2(way), offset), widths, pixel)
                + outlineShare(here, other, one, distance(vec2(-way), offset), widths, pixel);
    }
    // Twice the area of the disc's outermost row, so that a straight line's first and last rows are half covered.
    vec2 coverage = area / (2.0 * sqrt(3.5 * widths + 1.2));
    float share = min(coverage.x + coverage.y, 1.0) * min(width, 1.0);
    vec3 ink = outlineColor.rgb * exposure.x;
    // Half of the light looks far brighter than halfway, so a dark line would seem thin and beaded.
    float darkness = max(1.0 - (ink.r + ink.g + ink.b) / max(color.r + color.g + color.b, 1e-6), 0.0);
    share += darkness * share * (1.0 - share);
    // Fog fades the line. The fog's own colour would stand out here, from fog that has since been graded or dimmed.
    return mix(color, vec4(ink, 1.0), share * outlineColor.a * fogAlong(fromEyeAt(uv, nearest)).a);
}
