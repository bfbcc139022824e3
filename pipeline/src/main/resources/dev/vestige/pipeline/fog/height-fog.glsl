// fogHaze: the density and the start. fogLayer and fogMist: the density, the height and 1 / thickness.
// The macros FOG_PLANAR, FOG_LAYER and FOG_AIR say which terms this fog has.
#ifndef VESTIGE_HEIGHT_FOG
#define VESTIGE_HEIGHT_FOG

// A layer's mean density is worked out from the way's lower end, where it is greatest.
float fogLayerDensity(vec3 layer, float lowest, float climb) {
    float span = abs(climb) * layer.z;
    return layer.x * exp(min((layer.y - lowest) * layer.z, 40.0)) * (span < 0.01 ? 1.0 - 0.5 * span : (1.0 - exp(-span)) / span);
}

// The light that fog adds on the way from a point in view space, and the share of the point's own that arrives.
vec4 fogFrom(vec3 point) {
    // An orthographic camera's rays are parallel. They start on the eye's plane, behind which there is no fog.
    vec3 ray = vec3(PERSPECTIVE ? point.xy : vec2(0.0), point.z);
    float whole = FOG_PLANAR ? -point.z : length(ray) * sign(-point.z);
    float way = max(whole - fogHaze.y, 0.0);
    float density = fogHaze.x;
    vec3 up = viewMatrix[1].xyz;
    float climb = dot(ray, up) * way / max(whole, 1e-6);
    float lowest = eyePosition.y + dot(point, up) - max(climb, 0.0);
    vec3 light = fogColor.rgb;
    if (FOG_LAYER) density += fogLayerDensity(fogLayer.xyz, lowest, climb);
#ifdef FOG_AIR
    density += fogLayerDensity(fogMist.xyz, lowest, climb);
    light *= airLight(ray * inversesqrt(max(dot(ray, ray), 1e-12)));
#endif
    float hidden = fogColor.a * (1.0 - exp(-way * density));
    return vec4(light * hidden, 1.0 - hidden);
}

vec4 heightFog(vec3 fromEye) {
    return fogFrom(mat3(viewMatrix) * fromEye);
}
#endif
