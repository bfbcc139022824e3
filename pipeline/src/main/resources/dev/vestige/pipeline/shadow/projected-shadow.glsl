// The mask holds how deep in shadow the nearest solid surface is, so it says nothing of a blended one.
void projectedShadow(inout Surface surface) {
#if defined(FRAGMENT) && !defined(TRANSLUCENT_PASS)
    float shade = texelFetch(shadowMaskSampler, ivec2(gl_FragCoord.xy), 0).r;
    surface.sunlight = min(surface.sunlight, surface.receivesShadows ? 1.0 - shade : 1.0);
#endif
}
