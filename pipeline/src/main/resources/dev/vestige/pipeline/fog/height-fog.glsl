// fogHaze: the density and the start. fogLayer: the density, the height and 1 / thickness.
// The macros FOG_PLANAR and FOG_LAYER say which terms this fog has.
#ifndef VESTIGE_HEIGHT_FOG
#define VESTIGE_HEIGHT_FOG

// The light that fog adds on the way from a point in view space, and the share of the point's own that arrives.
vec4 fogFrom(vec3 point) {
    // An orthographic camera's rays are parallel. They start on the eye's plane, behind which there is no fog.
    vec3 ray = vec3(PERSPECTIVE ? point.xy : vec2(0.0), point.z);
    float whole = FOG_PLANAR ? -point.z : length(ray) * sign(-point.z);
    float way = max(whole - fogHaze.y, 0.0);
    float density = fogHaze.x;
    if (FOG_LAYER) {
        // The layer's mean density is worked out from the way's lower end, where it is greatest.
        vec3 up = viewMatrix[1].xyz;
        float rise = dot(ray, up) * way / max(whole, 1e-6) * fogLayer.z;
        float lowest = (eyePosition.y - fogLayer.y + dot(point, up)) * fogLayer.z - max(rise, 0.0);
        float span = abs(rise);
        density += fogLayer.x * exp(min(-lowest, 40.0)) * (span < 0.01 ? 1.0 - 0.5 * span : (1.0 - exp(-span)) / span);
    }
    float hidden = fogColor.a * (1.0 - exp(-way * density));
    return vec4(fogColor.rgb * hidden, 1.0 - hidden);
}

vec4 heightFog(vec3 fromEye) {
    return fogFrom(mat3(viewMatrix) * fromEye);
}
#endif
