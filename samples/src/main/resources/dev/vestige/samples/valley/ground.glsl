// The ground is lit as the blades on it are, with the sun that comes through them, so that nobody sees where they end.
vec3 materialLighting(Surface s) {
    float grassy = smoothstep(1.0, 1.3, s.baseColor.g / s.baseColor.r);
    float ahead = max(-dot(s.toViewer, toSun.xyz), 0.0);
    s.normal = normalize(s.normal + 0.25 * grassy * toSun.xyz);
    return shadeLambert(s) + s.baseColor * sunColor.rgb * (0.35 * grassy * ahead * ahead * s.sunlight);
}
