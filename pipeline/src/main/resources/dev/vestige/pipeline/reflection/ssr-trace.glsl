#include "vestige/ssr-texel.glsl"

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

// Returns how far along the ray it hits, and how sure that is.
//
// Each step goes to where the ray is as deep as what it has just seen. That finds an upright surface exactly, with no
// stairs at its top and no noise; over open ground the steps double.
vec2 ssrMarch(SsrRay ray, float end, float rows) {
    float longest = rows * (2.0 / SSR_STEPS);
    float perNearness = 1.0 / min(ray.nearnessRate, -1e-12);
    float before = 0.0;
    float along = 1.5;
    vec2 hit = vec2(0.0);
    float steps = 0.0;
    do {
        float seen = depthWAt(ray.uv + ray.uvRate * along).r;
        float behind = ssrNearness(ray.nearness + ray.nearnessRate * along) - seen;
        float level = (ssrNearness(seen) - ray.nearness) * perNearness;
        // Later steps go further past, so that a ray which grazes a slope comes to an end.
        float margin = 0.5 + steps * steps * (8.0 / (SSR_STEPS * SSR_STEPS));
        bool crossed = behind > 0.0 && level > before;
        bool overshot = crossed && along - level > 2.0 * margin;
        // Depth shows only fronts, so each is taken to have some thickness.
        float thickness = 0.3 + 0.04 * abs(seen);
        float sure = crossed ? 1.0 : behind > 0.0 ? clamp(2.0 - 2.0 * behind / thickness, 0.0, 1.0) : 0.0;
        hit = vec2(crossed ? mix(level, along, 0.5) : along, overshot || seen >= depthRange.y ? 0.0 : sure);
        float next = behind > 0.0 && !overshot ? along + min(0.5 * along, longest) : level + margin;
        before = overshot ? level : along;
        along = min(max(next, before + 0.25), min(along + longest, end));
        steps += 1.0;
    } while (hit.y == 0.0 && before < end && steps < SSR_STEPS);
    return hit;
}

// Packed light. Alpha has in its top bit whether the texel mirrors, and below that the share that is not sky. A texel that
// does not mirror has its own colour, which is what the water at the foot of a bank shows.
vec4 ssrTrace() {
    vec2 size = vec2(textureSize(depthWSampler, 0));
    bool solid;
    float depth = ssrMirrorDepth(size, solid);
    bool mirrors = depth < depthRange.y;
    SsrRay ray = ssrRayFrom(depth, size);
    vec2 hit = ssrMarch(ray, mirrors && ssrPast.x > 0.0 ? ssrLengthOf(ray) : 0.0, size.y);
    hit = mirrors ? hit : vec2(0.0, float(solid));

    vec2 travel = ray.uvRate * hit.x;
    vec2 uv = screenUv + travel;
    vec4 clip = ssrReprojection * vec4(viewPositionAt(uv, depthWAt(uv).r), 1.0);
    vec2 then = ssrUvOf(clip.xy / max(clip.w, 1e-6));
    // It fades towards the edge that the ray is heading for. One that runs along an edge keeps its reflection.
    vec2 room = mix(uv, 1.0 - uv, greaterThan(travel, vec2(0.0)));
    vec2 fade = smoothstep(0.0, 1.0, room / clamp(abs(travel), 1e-6, 0.12));
    // What has only just come into view borrows from the last frame's border, but not so far as to streak.
    vec2 unseen = smoothstep(0.52, 0.58, abs(then - 0.5));
    float share = ssrPast.x > 0.0 ? hit.y * fade.x * fade.y * (1.0 - max(unseen.x, unseen.y)) : 0.0;
    return vec4(share > 0.0 ? ssrColorAt(then).rgb : vec3(0.0), (round(share * 127.0) + (mirrors ? 128.0 : 0.0)) / 255.0);
}
