// The baseline for wounds: a loop over all of them in every pixel, for a mesh with normals and four joints to a vertex.
layout(location = plainLoopVarying) VARYING vec3 vPlainNormal;
layout(location = plainLoopVarying + 1) flat VARYING uint vPlainJoint;

#ifdef VERTEX
void plainLoopVertex(Vertex vertex) {
    int heaviest = 0;
    for (int i = 1; i < 4; i++) {
        heaviest = inWeights[i] > inWeights[heaviest] ? i : heaviest;
    }
    vPlainJoint = inJoints[heaviest];
    vPlainNormal = inNormal;
}
#else
void plainLoop(inout Surface surface) {
    mat2x3 steps = mat2x3(dFdx(surface.bindPosition), dFdy(surface.bindPosition));
    mat2x3 world = mat2x3(dFdx(vFromEye), dFdy(vFromEye));
    vec3 normal = normalize(gl_FrontFacing ? vPlainNormal : -vPlainNormal);
    vec4 colorAndWetness = vec4(0.0);
    vec4 uphillAndCoverage = vec4(0.0);
    for (int i = 0; i < int(plainCount.x); i++) {
        mat3x4 box = mat3x4(plainTableFetch(ivec2(0, i)), -plainTableFetch(ivec2(1, i)), plainTableFetch(ivec2(2, i)));
        vec3 inBox = vec4(surface.bindPosition, 1.0) * box;
        float opacity = smoothstep(0.0, 0.3, dot(normal, normalize(box[2].xyz))) * smoothstep(0.0, 0.3, 1.0 - abs(inBox.z));
        if (opacity <= 0.0 || max(abs(inBox.x), abs(inBox.y)) > 1.0 || dot(plainTableFetch(ivec2(6, i)).xyz, inBox) > 1.0
            || ((uint(plainTableFetch(ivec2(5, i))[vPlainJoint / 24u]) >> (vPlainJoint % 24u)) & 1u) != 0u) {
            continue;
        }
        vec2 uv = inBox.xy * 0.5 + 0.5;
        vec2 uvRight = 0.5 * (vec4(steps[0], 0.0) * box).xy;
        vec2 uvDown = 0.5 * (vec4(steps[1], 0.0) * box).xy;
        vec4 look = plainTableFetch(ivec2(4, i));
        Mark mark = sampleMark(markAtlasSampler, uv, uvRight, uvDown, plainTableFetch(ivec2(3, i)), look);
        vec2 slope = sampleMarkSlope(markAtlasSampler, uv, uvRight, uvDown, look);
        vec3 uphill = slope.x * normalize(box[0].xyz) + slope.y * normalize(box[1].xyz);
        colorAndWetness = mix(colorAndWetness, vec4(mark.color, mark.wetness), mark.coverage * opacity);
        uphillAndCoverage = mix(uphillAndCoverage, vec4(uphill, 1.0), mark.coverage * opacity);
    }
    float coverage = uphillAndCoverage.a;
    if (coverage > 0.0) {
        vec2 rise = uphillAndCoverage.xyz * steps / (length(steps[0]) + length(steps[1]));
        world /= length(world[0]) + length(world[1]);
        mat2x3 across = mat2x3(cross(world[1], surface.normal), cross(surface.normal, world[0]));
        float area = dot(world[0], across[0]);
        Mark all = Mark(colorAndWetness.rgb / coverage, coverage, vec2(1.0 / coverage, 0.0), colorAndWetness.a / coverage);
        applyMark(surface, all, across * rise * sign(area) / max(abs(area), 0.01), vec3(0.0));
    }
}
#endif
