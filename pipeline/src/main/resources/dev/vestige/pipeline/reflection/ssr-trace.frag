#version 450
#include "vestige/stage.glsl"
#include "vestige/ssr-texel.glsl"

layout(location = 0) in vec2 screenUv;

// A ray on the screen. It is measured in texels of depth, along which its nearness changes evenly.
struct SsrRay {
    vec2 uv;
    vec2 uvRate;
    float nearness;
    float nearnessRate;
};

// From view depth, and back again.
float ssrNearness(float depth) {
    return PERSPECTIVE ? 1.0 / depth : -depth;
}

vec2 ssrUvOf(vec2 clip) {
    return clip * vec2(0.5, -0.5) + 0.5;
}

// What a texel of depth shows: its offset from the eye, and its depth.
vec4 ssrPoint(vec2 texel, vec2 size) {
    vec2 uv = (texel + 0.5) / size;
    float depth = depthWAt(uv).r;
    return vec4(fromEyeAt(uv, depth), depth);
}

// The view depth at which a line of sight comes down to a height, or the far distance.
float ssrDepthAtHeight(float height, vec3 start, vec3 perDepth) {
    float depth = (height - start.y) / min(perDepth.y, -1e-6);
    return depth > depthRange.x ? min(depth, depthRange.y) : depthRange.y;
}

// The depth of the level mirror that this texel shows, or the far distance. `solid` says whether it shows any surface.
float ssrMirrorDepth(vec2 size, out bool solid) {
    vec2 texel = floor(screenUv * size);
    vec4 point = ssrPoint(texel, size);
    vec3 start = fromEyeAt(screenUv, 0.0);
    vec3 perDepth = fromEyeAt(screenUv, 1.0) - start;
    float mirror = depthRange.y;
    if (SSR_GROUND) {
        vec2 inwards = vec2(screenUv.x < 0.5 ? 1.0 : -1.0, texel.y < size.y - 1.5 ? 1.0 : -1.0);
        vec3 normal = cross(ssrPoint(texel + vec2(inwards.x, 0.0), size).xyz - point.xyz,
                            ssrPoint(texel + vec2(0.0, inwards.y), size).xyz - point.xyz);
        float depth = ssrDepthAtHeight(point.y, start, perDepth);
        mirror = normal.y * normal.y > 0.7 * dot(normal, normal) && point.w < depthRange.y ? depth : mirror;
    }
    for (int i = 0; i < SSR_POOLS; i++) {
        float depth = ssrDepthAtHeight(ssrPoolHeights[i], start, perDepth);
        vec2 place = start.xz + perDepth.xz * depth;
        vec2 outside = max(ssrPoolBoxes[i].xy - place, place - ssrPoolBoxes[i].zw);
        bool shows = ssrPoolHeights[i] < 0.0 && max(outside.x, outside.y) < 0.0 && depth < point.w;
        mirror = shows ? min(mirror, depth) : mirror;
    }
    solid = point.w < depthRange.y;
    return mirror;
}

SsrRay ssrRayFrom(float depth, vec2 size) {
    vec3 origin = viewPositionAt(screenUv, depth);
    vec3 way = reflect(PERSPECTIVE ? 0.5 * depth * normalize(origin) : vec3(0.0, 0.0, -1.0), viewMatrix[1].xyz);
    vec3 end = origin + way;
    vec2 across = ssrUvOf(end.xy / (viewExtent.xy * (PERSPECTIVE ? -end.z : 1.0))) - screenUv;
    float perTexel = 1.0 / max(length(across * size), 1e-3);
    float nearness = ssrNearness(depth);
    return SsrRay(screenUv, across * perTexel, nearness, (ssrNearness(-end.z) - nearness) * perTexel);
}

// How far a ray goes before it leaves the screen, or the range of depth.
float ssrLengthOf(SsrRay ray) {
    vec2 toEdge = mix(ray.uv, 1.0 - ray.uv, greaterThan(ray.uvRate, vec2(0.0))) / max(abs(ray.uvRate), 1e-9);
    float limit = ssrNearness(ray.nearnessRate < 0.0 ? depthRange.y : depthRange.x);
    return min(min(toEdge.x, toEdge.y), abs(limit - ray.nearness) / max(abs(ray.nearnessRate), 1e-12));
}

float ssrSeenBy(SsrRay ray, float along) {
    return depthWAt(ray.uv + ray.uvRate * along).r;
}

// Depth shows only fronts, so each is taken to be this thick.
float ssrThickness(float depth) {
    return 0.35 + 0.05 * abs(depth);
}

// Returns the step in which the ray goes behind a surface that it may have hit, and that surface's depth; or zeros.
//
// A step ends a little past the place where the ray would meet what it has just seen, whether that is upright or keeps
// its slope. So it seldom jumps a surface, and needs no noise to hide stairs; over open ground the steps double.
vec3 ssrMarch(SsrRay ray, float end, float rows) {
    float longest = rows * (1.8 / SSR_STEPS);
    float before = 0.0;
    float gapBefore = 0.0;
    float along = 1.5;
    float doubted = 0.0;
    float steps = 0.0;
    float seen;
    bool met, ended;
    do {
        seen = ssrSeenBy(ray, along);
        float nearness = ray.nearness + ray.nearnessRate * along;
        float gap = nearness - ssrNearness(seen);
        float back = ssrNearness(seen + 1.5 * ssrThickness(seen));
        met = gap < 0.0 && seen < depthRange.y && ray.nearness + ray.nearnessRate * before > back;
        // A long step that ends beyond the surface's back may have passed behind it. Half of it is tried first.
        bool doubt = met && nearness < back && along - before > 0.2 * longest;
        ended = ++steps >= SSR_STEPS || (!doubt && (met || along >= end));
        doubted = doubt ? along : doubted;
        float closing = max(max((gapBefore - gap) / (along - before), -1.4 * ray.nearnessRate), 1e-12);
        // The last steps go further past, so that a ray which grazes a slope comes to an end.
        float stride = gap < 0.0 ? 0.5 * along : gap / closing + max(0.75, steps - 0.65 * SSR_STEPS);
        float limit = min(along + longest, along < doubted ? doubted : end);
        float next = doubt ? 0.5 * (before + along) : min(along + stride, limit);
        gapBefore = doubt ? gapBefore : gap;
        before = ended || doubt ? before : along;
        along = ended ? along : next;
    } while (!ended);
    return met && end > 0.0 ? vec3(before, along, seen) : vec3(0.0);
}

// Narrows a step down. Returns how far along the ray it hits, and how sure that is.
vec2 ssrHit(SsrRay ray, vec3 found) {
    vec2 bounds = found.xy;
    // The step may also pass behind something much nearer.
    float nearest = found.z - 2.0 * ssrThickness(found.z);
    for (int i = 0; i < 3; i++) {
        float middle = 0.5 * (bounds.x + bounds.y);
        float seen = ssrSeenBy(ray, middle);
        bool behind = seen > nearest && ray.nearness + ray.nearnessRate * middle < ssrNearness(seen);
        bounds = behind ? vec2(bounds.x, middle) : vec2(middle, bounds.y);
    }
    float seen = ssrSeenBy(ray, bounds.y);
    float inside = (ssrNearness(ray.nearness + ray.nearnessRate * bounds.x) - seen) / ssrThickness(seen);
    // A hidden side takes the colour from just within the outline, where no background is mixed in.
    vec2 hit = vec2(bounds.y + 1.5 * clamp(4.0 * inside, 0.0, 1.0), clamp(2.0 - 2.0 * inside, 0.0, 1.0));
    return bounds.y > 0.0 ? hit : vec2(0.0);
}

// Packed light. Alpha has in its top bit whether the texel mirrors, and below that the share that is not sky. A texel that
// does not mirror has its own colour, which is what the water at the foot of a bank shows.
void main() {
    vec2 size = vec2(textureSize(depthWSampler, 0));
    bool solid;
    float depth = ssrMirrorDepth(size, solid);
    bool mirrors = depth < depthRange.y;
    SsrRay ray = ssrRayFrom(depth, size);
    vec2 hit = ssrHit(ray, ssrMarch(ray, mirrors && ssrPast.x > 0.0 ? ssrLengthOf(ray) : 0.0, size.y));
    hit = mirrors ? hit : vec2(0.0, float(solid));

    vec2 travel = ray.uvRate * hit.x;
    vec2 uv = screenUv + travel;
    vec4 clip = ssrReprojection * vec4(viewPositionAt(uv, depthWAt(uv).r), 1.0);
    vec2 then = ssrUvOf(clip.xy / max(clip.w, 1e-6));
    // It fades towards the edge that the ray is heading for. One that runs along an edge keeps its reflection.
    vec2 room = mix(uv, 1.0 - uv, greaterThan(travel, vec2(0.0)));
    vec2 fade = smoothstep(0.0, 1.0, room / clamp(abs(travel), 1e-6, 0.2));
    // What has only just come into view borrows from the last frame's border, but not so far as to streak.
    vec2 unseen = smoothstep(0.52, 0.58, abs(then - 0.5));
    float share = ssrPast.x > 0.0 ? hit.y * fade.x * fade.y * (1.0 - max(unseen.x, unseen.y)) : 0.0;
    vec3 light = share > 0.0 ? ssrColorAt(then).rgb : vec3(0.0);
    writeSsrRays(vec4(light, (round(share * 127.0) + (mirrors ? 128.0 : 0.0)) / 255.0));
}
