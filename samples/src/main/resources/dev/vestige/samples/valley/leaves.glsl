// Light wraps around a crown, is scattered into its shadows, and shines through its rim from behind.
vec3 materialLighting(Surface s) {
    float wrapped = smoothstep(-0.35, 0.8, dot(s.normal, toSun.xyz));
    float behind = max(-dot(s.toViewer, toSun.xyz), 0.0);
    float rim = 1.0 - abs(dot(s.normal, s.toViewer));
    float sun = wrapped * (0.2 + 0.8 * s.sunlight) + 0.8 * behind * rim * rim * s.sunlight;
    return s.baseColor * (s.ambient * s.occlusion + sunColor.rgb * sun + s.lampLight);
}
