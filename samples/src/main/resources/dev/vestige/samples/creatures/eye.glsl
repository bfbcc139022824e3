// a_paint.xy is the place in the eye, which is a unit disc, and a_paint.z is 1 for the left eye and -1 for the right.
float disc(vec2 centre, float radius) {
    float outside = length(a_paint.xy - centre) - radius;
    return clamp(0.5 - outside / max(fwidth(outside), 1e-5), 0.0, 1.0);
}

void materialSurface(inout Surface surface) {
    const vec3 ink = vec3(0.02, 0.01, 0.018);
    vec2 gaze = vec2(-0.06 * a_paint.z, 0.0);
    vec3 iris = mix(ink, m_iris.rgb * 1.2, smoothstep(0.45, -0.7, a_paint.y));
    vec3 color = mix(ink, iris, disc(vec2(0.0, -0.04), 0.82));
    color = mix(color, ink, disc(gaze + vec2(0.0, 0.08), 0.5));
    float glint = max(disc(gaze + vec2(-0.27, 0.38), 0.3), disc(gaze + vec2(0.36, -0.36), 0.13));
    surface.baseColor *= mix(color, vec3(0.5), glint);
    surface.emissive += 0.55 * glint;
}
