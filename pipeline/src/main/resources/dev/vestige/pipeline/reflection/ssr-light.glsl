// How a surface takes its reflection. ssr-texel.glsl comes before this file.
#ifdef FRAGMENT
#define SCREEN_REFLECTIONS

vec4 ssrLevelAt(vec2 uv, float level) {
    vec4 box = ssrLevelBox(level);
    vec2 texel = clamp(uv * ssrGrid.xy / ssrLevelScale(level), vec2(0.5), box.zw - 0.5);
    return ssrLevelsAt((box.xy + texel) * ssrGrid.zw);
}

// The rays left a level mirror. A surface that tilts takes a neighbour's, so ripples have all the picture's detail.
void ssrMirror(inout Surface s, float share) {
    vec2 right = vec2(viewMatrix[0].x, viewMatrix[2].x);
    vec2 tilt = vec2(dot(s.normal.xz, right), dot(s.normal.xz, vec2(-right.y, right.x)));
    vec2 uv = gl_FragCoord.xy * sceneSize.zw + tilt * vec2(0.1, -0.3) * (0.25 + max(s.toViewer.y, 0.0));

    float level = clamp((s.roughness - 0.08) * 6.0, 0.0, 2.0);
    float finer = level < 1.0 ? 0.0 : 1.0;
    vec4 found = mix(ssrLevelAt(uv, finer), ssrLevelAt(uv, finer + 1.0), level - finer);
    vec3 light = ssrUnpacked(found.rgb) * (ssrPast.y / max(exposure.x, 1e-30));
    s.reflected += (light - s.reflected * (found.a * found.a)) * (share * (1.0 - smoothstep(0.45, 0.7, s.roughness)));
}

// For a pool, after gatherLight.
void reflectScene(inout Surface s) {
    ssrMirror(s, 1.0);
}
#endif

void ssrLight(inout Surface s) {
#if defined(FRAGMENT) && defined(OPAQUE_PASS)
    if (SSR_GROUND) {
        ssrMirror(s, ssrPast.z * smoothstep(0.88, 0.96, s.normal.y));
    }
#endif
}
