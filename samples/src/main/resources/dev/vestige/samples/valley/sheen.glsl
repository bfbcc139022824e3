// A blade that is bent over shows its pale side, which draws trails and gusts on the meadow.
void materialSurface(inout Surface surface) {
    float bent = 1.0 - smoothstep(0.15, 0.8, surface.normal.y);
    surface.baseColor += bent * (vec3(0.1, 0.09, 0.03) + vec3(0.55, 0.25, 0.15) * surface.baseColor.g);
    // Leaning to the sun keeps the meadow aglow when that is low.
    surface.normal = normalize(0.6 * surface.normal + vec3(0.0, 0.5, 0.0) + 0.25 * toSun.xyz);
}
