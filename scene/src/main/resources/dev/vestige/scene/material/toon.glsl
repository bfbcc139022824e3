// Toon shading. The parameters fill two texels, and each texel costs every pixel a fetch.

// Rises from 0 to 1 over the start of a band.
float toonEdge(float intoBand) {
    return smoothstep(0.0, clamp(m_softness, 1e-4, 1.0), intoBand);
}

// The share of the sun's light for a cosine from -1 to 1.
vec3 toonRamp(float facing) {
#ifdef TOON_RAMP
    float inset = 0.5 / float(textureSize(m_ramp, 0).x);
    return textureLod(m_ramp, vec2(clamp(facing * 0.5 + 0.5, inset, 1.0 - inset), 0.5), 0.0).rgb;
#else
    float bands = max(m_bands, 1.0);
    float band = max(facing, 0.0) * bands;
    return vec3(min((floor(band) + toonEdge(fract(band))) / bands, 1.0));
#endif
}

vec3 materialLighting(Surface s) {
    float facing = dot(s.normal, toSun.xyz);
    vec3 sun = sunColor.rgb * s.sunlight;
    vec3 ambient = s.ambient * s.occlusion;
    vec3 hue = s.baseColor / max(max(s.baseColor.r, s.baseColor.g), max(s.baseColor.b, 1e-4));
    vec3 light = ambient * mix(vec3(1.0), hue, m_shadeTint) + sun * toonRamp(facing) + s.lampLight;

    // The sun wraps around the rim, so that a figure stands out most when it is lit from behind.
    float rim = toonEdge(1.0 - abs(dot(s.normal, s.toViewer)) / max(m_rimWidth, 1e-6));
    vec3 rimLight = ambient + sun * clamp(facing + 0.5, 0.0, 1.0) + s.lampLight;
    return underFilm(s, s.baseColor * light) + m_rimColor.rgb * rimLight * rim + s.emissive;
}
