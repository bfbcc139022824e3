// The wind. All that grows with time is wrapped on the CPU, in doubles, so that it is as smooth on any day as on the first.
//   windGusts  how far the noise has drifted along X, Z and its own time, in cells; and cells to a metre
//   windForce  the way that it blows, along X and Z; its strength; and the phase of the flutter

// What the four corners of a cell's face give a point, which is `rise` above that face.
vec4 windCorners(uvec4 hashes, vec2 within, float rise) {
    hashes = (hashes ^ (hashes >> 15u)) * 0x2C1B3C6Du;
    vec4 x = vec4(ivec4(hashes) >> 24);
    vec4 y = vec4(ivec4(hashes << 8u) >> 24);
    vec4 z = vec4(ivec4(hashes << 16u) >> 24);
    return x * (within.x - vec4(0.0, 1.0, 0.0, 1.0)) + y * (within.y - vec4(0.0, 0.0, 1.0, 1.0)) + z * rise;
}

// Gradient noise, mostly from -0.5 to 0.5, that repeats after 256 cells.
float windNoise(vec3 point) {
    vec3 cell = floor(point);
    vec3 within = point - cell;
    const uvec3 primes = uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    uvec3 low = uvec3(ivec3(cell) & 255) * primes;
    uvec3 high = uvec3((ivec3(cell) + 1) & 255) * primes;
    uvec4 face = uvec4(low.x, high.x, low.x, high.x) ^ uvec4(low.yy, high.yy);
    vec3 ease = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    vec4 corners = mix(windCorners(face ^ low.z, within.xy, within.z),
                       windCorners(face ^ high.z, within.xy, within.z - 1.0), ease.z);
    vec2 sides = mix(corners.xy, corners.zw, ease.y);
    return mix(sides.x, sides.y, ease.x) / 128.0;
}

// The way that a plant leans, along X and Z, times the angle. Its own two phases keep it out of step with its neighbours.
vec2 windLean(vec3 root, vec2 phases) {
    float gust = clamp(0.42 + windNoise(vec3(root.xz * windGusts.w, 0.0) - windGusts.xyz), 0.0, 0.85);
    vec2 flutter = sin(vec2(7.0, 5.0) * windForce.w + phases) * (0.05 + 0.1 * gust);
    return windForce.z * (windForce.xy * (gust + flutter.x) + vec2(-windForce.y, windForce.x) * flutter.y);
}
