// a_paint holds the signed distance from the edge of each paint: belly, trim, blush and ink.
void materialSurface(inout Surface surface) {
    const vec3 blush = vec3(1.0, 0.33, 0.37);
    const vec3 ink = vec3(0.035, 0.018, 0.025);
    vec4 cover = clamp(0.5 - a_paint / max(fwidth(a_paint), 1e-5), 0.0, 1.0);
    vec3 color = mix(mix(m_fur.rgb, m_belly.rgb, cover.x), m_trim.rgb, cover.y);
    surface.baseColor *= mix(mix(color, blush, cover.z), ink, cover.w);
}
