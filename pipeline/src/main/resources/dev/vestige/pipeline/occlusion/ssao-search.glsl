#include "vestige/ssao-texel.glsl"

// What is at a texel of depth-W, with X to the right, Y down and Z ahead. The background is too far away to occlude.
vec3 ssaoPoint(vec2 texel, vec2 size) {
    vec2 uv = (floor(clamp(texel, vec2(0.0), size - 1.0)) + 0.5) * (1.0 / size);
    float depth = depthWAt(uv).r;
    depth = depth < depthRange.y ? depth : 1e12;
    return vec3((uv - 0.5) * ssaoLens.xy * ssaoSpread(depth), depth);
}

vec3 ssaoUnit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

// Along the surface, towards whichever neighbour is more likely to lie on it. Beyond the border there is none.
vec3 ssaoTangent(vec3 point, vec2 texel, vec2 axis, vec2 size) {
    vec3 before = point - ssaoPoint(texel - axis, size);
    vec3 after = ssaoPoint(texel + axis, size) - point;
    // Level ground on both sides of a blade is a tie, which rounding must not settle.
    bool nearer = abs(before.z) < 0.98 * abs(after.z);
    bool backwards = dot(size - texel, axis) < 1.0 || (dot(texel, axis) > 1.0 && nearer);
    vec3 tangent = backwards ? before : after;
    // What is one texel thin has no neighbour on it, and is taken to face the eye.
    return before.z * after.z < 0.0 && abs(tangent.z) > ssaoEdge(point.z) ? vec3(axis, 0.0) : tangent;
}

// Twice the integral of cos(normal, ray) sin(t) over a ray's angle t from the eye, but for a constant and its sign. The
// polynomial stands for asin(c) + c sqrt(1 - c c), to within 0.01.
float ssaoArc(vec2 normal, float c) {
    float cc = c * c;
    return normal.x * cc + normal.y * c * (2.0 - cc * (0.3 + 0.1292 * cc));
}

// Slices the hemisphere through the line of sight, and finds the horizon on both sides of each slice.
vec4 ssaoSearch() {
    vec2 size = vec2(textureSize(depthWSampler, 0));
    vec2 texel = floor((gl_FragCoord.xy - 0.25) * size / ceil(0.5 * sceneSize.xy)) + 0.5;
    vec3 point = ssaoPoint(texel, size);
    vec3 down = ssaoTangent(point, texel, vec2(0.0, 1.0), size);
    vec3 normal = ssaoUnit(cross(down, ssaoTangent(point, texel, vec2(1.0, 0.0), size)));
    vec3 toEye = PERSPECTIVE ? -ssaoUnit(point) : vec3(0.0, 0.0, -1.0);

    float viewHeight = ssaoLens.y * ssaoSpread(point.z);
    // Close up, the radius shrinks, and the search more so: taps that lie far apart would leave rings.
    float radius = min(ssaoLens.z, 0.25 * viewHeight);
    float reach = min(0.85 * radius / viewHeight, 0.1) * size.y;
    float perArea = 1.0 / (radius * radius);
    // The sine of the least rise that counts. Coarse depth tilts normals, and so needs more.
    float least = 0.1 + SSAO_DEPTH_STEP * (depthRange.y - depthRange.x) * size.y / viewHeight;

    // Any 3x3 texels hold nine turns and nine offsets, which the blurs average. So does each row and column, coarsely.
    vec2 cell = gl_FragCoord.xy - 0.5;
    vec2 thirds = fract((vec2(cell.x + cell.y, cell.x + 2.0 * cell.y) + 0.5) / 3.0);
    float turn = (thirds.x + (thirds.y - 0.5) / 3.0) * (3.14159265 / SSAO_SLICES);
    float offset = thirds.y - (thirds.x - 0.5) / 3.0;
    vec2 direction = vec2(cos(turn), sin(turn));
    const vec2 nextTurn = vec2(cos(3.14159265 / SSAO_SLICES), sin(3.14159265 / SSAO_SLICES));

    float hidden = 0.0;
    for (int slice = 0; slice < SSAO_SLICES; slice++) {
        vec3 across = ssaoUnit(vec3(direction, 0.0) - dot(direction, toEye.xy) * toEye);
        vec2 inSlice = vec2(dot(normal, toEye), dot(normal, across));
        float level = -inSlice.y * inversesqrt(max(dot(inSlice, inSlice), 1e-12));
        for (int side = 1; side >= -1; side -= 2) {
            float open = level * side;
            float horizon = open;
            for (int i = 0; i < SSAO_STEPS; i++) {
                float share = (i + fract(offset + 0.382 * slice + 0.25 * side)) / SSAO_STEPS;
                share *= 0.4 + 0.6 * share;
                vec3 ray = ssaoPoint(texel + direction * (side * mix(1.0, reach, share)), size) - point;
                float squared = dot(ray, ray);
                float perLength = inversesqrt(max(squared, 1e-20));
                // A texel's centre is off the slice, so only what rises from the surface's own plane may count.
                float rise = clamp(8.0 * (dot(ray, normal) * perLength - least), 0.0, 1.0);
                float near = clamp(1.2 - 1.2 * max(squared * perArea, share * share), 0.0, 1.0);
                horizon = max(horizon, mix(open, dot(ray, toEye) * perLength, rise * near));
            }
            vec2 facing = vec2(inSlice.x, inSlice.y * side);
            hidden += ssaoArc(facing, horizon) - ssaoArc(facing, open);
        }
        direction = mat2(nextTurn, -nextTurn.y, nextTurn.x) * direction;
    }

    // It fades out as the radius shrinks to a texel. A single slice can hide more than 1, so half is stored.
    float fade = clamp(radius / viewHeight * 0.25 * sceneSize.y - 0.5, 0.0, 1.0);
    return vec4(point.z < 1e12 ? hidden * fade * (0.25 / SSAO_SLICES) : 0.0, 0.0, ssaoPacked(point.z));
}
