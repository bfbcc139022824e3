// Lays a mark on a surface, before it is lit.
#ifndef VESTIGE_MARK_SURFACE
#define VESTIGE_MARK_SURFACE

// Changes all but the normal. A later call draws over an earlier one.
void applyMark(inout Surface surface, Mark mark) {
    // Squared, so that a liquid keeps its shine while it begins to dry.
    float dry = 1.0 - mark.wetness;
    surface.baseColor = mix(surface.baseColor, mark.color, mark.coverage);
    surface.roughness = mix(surface.roughness, mix(0.14, 0.9, dry * dry), mark.coverage);
    surface.metallic *= 1.0 - mark.coverage;
    surface.emissive *= 1.0 - mark.coverage;
}

// Also tilts the normal. alongU and alongV are unit vectors in the world, towards the art's right and its bottom.
void applyMark(inout Surface surface, Mark mark, vec3 alongU, vec3 alongV) {
    applyMark(surface, mark);
    vec3 uphill = mark.slope.x * alongU + mark.slope.y * alongV;
    uphill -= surface.normal * dot(surface.normal, uphill);
    surface.normal = normalize(surface.normal - uphill * mark.coverage);
}
#endif
