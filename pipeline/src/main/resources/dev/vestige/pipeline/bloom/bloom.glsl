// Adds the glow, at the intensity in bloomGrid.w. Where the background is see-through, the glow brings its own coverage.
vec4 bloom(vec4 color) {
    vec3 glow = bloomGlowAt(screenUv).rgb * bloomGrid.w;
    return vec4(color.rgb + glow, mix(color.a, 1.0, min(max(glow.r, max(glow.g, glow.b)), 1.0)));
}
