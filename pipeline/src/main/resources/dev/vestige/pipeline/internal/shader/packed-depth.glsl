// View depth as 24 bits between the near and far planes, for a device that cannot draw to floats.
const float PACKED_DEPTH_STEPS = 16777215.0;

// The metres between two depths that it can tell apart. Only a stage that reads packed depth has this macro.
#define VIEW_DEPTH_STEP ((depthRange.y - depthRange.x) / PACKED_DEPTH_STEPS)

vec4 packedDepthLimit(vec4 value) {
    return vec4(clamp(value.r, depthRange.x, depthRange.y), 0.0, 0.0, 1.0);
}

vec4 packedDepthEncode(vec4 value) {
    uint steps = uint((packedDepthLimit(value).r - depthRange.x) / (depthRange.y - depthRange.x) * PACKED_DEPTH_STEPS);
    return vec4(vec3(uvec3(steps >> 16, steps >> 8, steps) & 255u) / 255.0, 1.0);
}

vec4 packedDepthDecode(vec4 texel) {
    float steps = dot(round(texel.rgb * 255.0), vec3(65536.0, 256.0, 1.0));
    float metres = depthRange.x + (depthRange.y - depthRange.x) * (steps / PACKED_DEPTH_STEPS);
    return vec4(steps < PACKED_DEPTH_STEPS ? metres : depthRange.y, 0.0, 0.0, 1.0);
}
