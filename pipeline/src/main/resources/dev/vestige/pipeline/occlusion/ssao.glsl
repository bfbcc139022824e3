// Ambient occlusion in three steps: a noisy search and a blur at half size, and the darkening of scene colour. Each stage
// defines the macro of its own step.
//
// ssaoLens:  the view's width and height at a depth of 1 (at any, if orthographic), the radius and the strength.
// ssaoDepth: the near plane, the span of depth with any occlusion, its reciprocal, and the least step that is an edge.
//
// A half-size texel holds its surface's occlusion, that of the other surfaces around it, and its depth in 16 bits. So a
// full-size pixel finds its own side of an edge with one fetch.

float ssaoSpread(float depth) {
    return eyePosition.w > 0.0 ? depth : 1.0;
}

float ssaoDepthOf(vec4 texel) {
    float root = dot(texel.ba, vec2(65280.0, 255.0) / 65535.0);
    return root * root * ssaoDepth.y + ssaoDepth.x;
}

float ssaoEdge(float depth) {
    return ssaoDepth.w * ssaoSpread(depth);
}

#ifdef SSAO_SLICES
// What is at a texel of depth-W, with X to the right, Y down and Z ahead. The background is too far away to occlude.
vec3 ssaoPoint(vec2 texel, vec2 size) {
    texel = floor(clamp(texel, vec2(0.0), size - 1.0));
    float depth = depthWFetch(ivec2(texel)).r;
    depth = depth < depthRange.y ? depth : 1e12;
    return vec3((texel + 0.5 - 0.5 * size) * (ssaoLens.xy / size) * ssaoSpread(depth), depth);
}

vec3 ssaoUnit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

// Along the surface, towards whichever neighbour is more likely to lie on it. Beyond the border there is none.
vec3 ssaoTangent(vec3 point, vec2 texel, vec2 axis, vec2 size) {
    vec3 before = point - ssaoPoint(texel - axis, size);
    vec3 after = ssaoPoint(texel + axis, size) - point;
    bool backwards = dot(size - texel, axis) < 1.0 || (dot(texel, axis) > 1.0 && abs(before.z) < abs(after.z));
    return backwards ? before : after;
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
    vec3 normal = ssaoUnit(cross(ssaoTangent(point, texel, vec2(0, 1), size), ssaoTangent(point, texel, vec2(1, 0), size)));
    vec3 toEye = eyePosition.w > 0.0 ? -ssaoUnit(point) : vec3(0.0, 0.0, -1.0);

    float viewHeight = ssaoLens.y * ssaoSpread(point.z);
    float radius = min(ssaoLens.z, 0.15 * viewHeight);
    float reach = radius / viewHeight * size.y;
    float perArea = 1.0 / (radius * radius);

    // Any 3x3 texels hold nine turns and nine offsets, which the blur averages. So does each row and column, coarsely.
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
                float share = (i + (slice + (side > 0 ? offset : 1.0 - offset)) / SSAO_SLICES) / SSAO_STEPS;
                vec3 ray = ssaoPoint(texel + direction * (side * mix(1.0, reach, share * share)), size) - point;
                float squared = dot(ray, ray);
                float perLength = inversesqrt(max(squared, 1e-20));
                // A texel's centre is off the slice, so only what rises from the surface's own plane may count.
                float rise = clamp(8.0 * dot(ray, normal) * perLength - 0.8, 0.0, 1.0);
                float near = clamp(2.0 - 2.0 * squared * perArea, 0.0, 1.0);
                horizon = max(horizon, mix(open, dot(ray, toEye) * perLength, rise * near));
            }
            vec2 facing = vec2(inSlice.x, inSlice.y * side);
            hidden += ssaoArc(facing, horizon) - ssaoArc(facing, open);
        }
        direction = mat2(nextTurn, -nextTurn.y, nextTurn.x) * direction;
    }

    // It fades out as the radius shrinks to a texel. A single slice can hide more than 1, so half is stored.
    float fade = clamp(radius / viewHeight * 0.25 * sceneSize.y - 0.5, 0.0, 1.0);
    float code = floor(sqrt(clamp((point.z - ssaoDepth.x) * ssaoDepth.z, 0.0, 1.0)) * 65535.0 + 0.5) / 256.0;
    return vec4(point.z < 1e12 ? hidden * fade * (0.25 / SSAO_SLICES) : 0.0, 0.0, vec2(floor(code), fract(code) * 256.0) / 255.0);
}
#endif

#ifdef SSAO_BLUR
vec4 ssaoBlur() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(ssaoNoisySampler, 0) - 1;
    vec4 centre = texelFetch(ssaoNoisySampler, here, 0);
    float depth = ssaoDepthOf(centre);
    float edge = ssaoEdge(depth);
    vec2 own = vec2(centre.r, 1.0);
    float total = centre.r;
    for (int pair = 0; pair < 4; pair++) {
        ivec2 apart = pair == 3 ? ivec2(1, 0) : ivec2(pair - 1, 1);
        vec4 a = texelFetch(ssaoNoisySampler, clamp(here + apart, ivec2(0), last), 0);
        vec4 b = texelFetch(ssaoNoisySampler, clamp(here - apart, ivec2(0), last), 0);
        vec2 steps = vec2(ssaoDepthOf(a), ssaoDepthOf(b)) - depth;
        // Opposite steps that cancel are a slope, however steep, and no edge.
        vec2 same = step(min(abs(steps), abs(steps.x + steps.y)), vec2(edge));
        own += vec2(dot(same, vec2(a.r, b.r)), same.x + same.y);
        total += a.r + b.r;
    }
    vec2 hidden = vec2(own.x / own.y, own.y < 9.0 ? (total - own.x) / (9.0 - own.y) : total / 9.0);
    return vec4(pow(max(1.0 - 2.0 * hidden, 0.02), vec2(ssaoLens.w)), centre.ba);
}
#endif

#ifdef SSAO_APPLY
vec4 ssao(vec4 color) {
    vec4 texel = texelFetch(ssaoSmoothSampler, ivec2(screenUv * ceil(0.5 * sceneSize.xy)), 0);
    float depth = viewDepthHere();
    float open = abs(depth - ssaoDepthOf(texel)) < ssaoEdge(depth) ? texel.r : texel.g;
    return vec4(color.rgb * (depth < depthRange.y ? open : 1.0), color.a);
}
#endif
