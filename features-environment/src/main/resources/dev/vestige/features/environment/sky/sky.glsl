// What the dome and the map of reflections both show.
// skySun: the way to the sun, and 1 while its disc is the one that is up, or -1 while the moon's is.
// skyWest: the way that the sun moves, and how much the stars show.
// skyBearing, skyBearingSeen: the way over the ground to the sun, in the world and in view space.
// skyClouds: how far they have drifted, and the thickness at which they begin.
// skyCloudLit: the way to what lights them, and how much their edges shine around the disc.
// skyMirrorDrift: their drift in reflections, and the air's optical depth straight up.

// The air's light. It is smooth, so the dome looks it up at its vertices.
vec3 skyBehind(sampler2D table, vec3 direction) {
    float sunward = dot(direction, skyBearing.xyz);
    float bearing = sunward * inversesqrt(max(dot(direction.xz, direction.xz), 1e-6));
    vec2 place = sqrt(clamp(vec2(0.5 - 0.5 * bearing, direction.y), 0.0, 1.0));
    vec2 size = vec2(textureSize(table, 0));
    vec3 light = textureLod(table, (place * (size - 1.0) + 0.5) / size, 0.0).rgb;
    return mix(skyHorizonAt(sunward), light, smoothstep(0.0, 0.06, direction.y));
}

// The light around the sun or the moon, by the square of the angle from it: a narrow halo within a wide one.
float skyGlow(float squared) {
    return (0.0136 * squared + 0.00018) / ((squared + 0.0028) * (squared + 0.09));
}

// A cloud's colour, and how much it hides. The layer curves down to the horizon, so that far clouds keep their shape.
vec4 skyCloud(sampler2D pattern, vec2 drift, vec3 direction, float glow) {
    vec2 place = direction.xz * (0.2 / (abs(direction.y) + 0.3));
    // The small billows drift faster than the large, so that shapes change.
    vec3 large = textureLod(pattern, place - drift, 0.0).rgb - 0.5;
    vec3 small = textureLod(pattern, 3.0 * place - 4.0 * drift, 0.0).rgb - 0.5;
    float depth = 0.5 + 0.94 * large.r + 0.28 * small.r - skyClouds.z;
    vec2 slope = large.gb + 0.5 * small.gb;

    // The edge that is nearer to the zenith is seen as a cloud's top, and the far one as its base.
    // A low sun lights the base instead, and leaves the cores of the clouds that stand before it dark.
    vec3 toDisc = skyCloudLit.xyz;
    float high = clamp(3.0 * toDisc.y, 0.0, 1.0);
    vec2 toLight = mix(1.3, 0.75, high) * toDisc.xz - mix(0.3, 1.2, high) * direction.xz;
    float behind = (1.0 - high) * max(dot(direction, toDisc), 0.0);
    float core = smoothstep(0.0, 0.5, depth);
    float lit = smoothstep(-0.3, 0.3, 0.14 - dot(slope, toLight) - (0.24 + 0.25 * behind) * core - 0.1 * behind);
    vec3 color = skyCloudShade.rgb * (1.08 - 0.22 * core) + skyCloudLight.rgb * (0.07 + 0.93 * lit + skyCloudLit.w * glow * (1.0 - core));
    return vec4(color, smoothstep(0.0, 0.11, depth) * smoothstep(0.01, 0.14, direction.y));
}
