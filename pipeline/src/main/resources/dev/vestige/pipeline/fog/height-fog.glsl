// fogHaze: the density and the start.
// fogLayer and fogMist: up in view space over the thickness, and the logarithm of the density at the eye.
// The macros FOG_PLANAR, FOG_LAYER and FOG_AIR say which terms this fog has.
#ifndef VESTIGE_HEIGHT_FOG
#define VESTIGE_HEIGHT_FOG

// A layer's mean density is worked out from the way's lower end, where it is greatest.
float fogLayerDensity(vec4 layer, vec3 point, vec3 way) {
    float rise = dot(way, layer.xyz);
    float span = min(abs(rise), 1e7);
    float greatest = exp(min(layer.w - dot(point, layer.xyz) + max(rise, 0.0), 40.0));
    // (1 - exp(-span)) / span to within 0.4%, from the series of (exp(span) - 1) / span.
    float series = 1.0 + span * (0.5 + span * (0.1667 + span * (0.0417 + span * 0.0125)));
    return greatest * (series / (1.0 + span * series));
}

// The light that fog adds on the way from a point in view space, and the share of the point's own that arrives.
vec4 fogFrom(vec3 point) {
    // An orthographic camera's rays are parallel. They start on the eye's plane, behind which there is no fog.
    vec3 ray = vec3(PERSPECTIVE ? point.xy : vec2(0.0), point.z);
    float whole = FOG_PLANAR ? -point.z : length(ray) * sign(-point.z);
    float way = max(whole - fogHaze.y, 0.0);
    float density = fogHaze.x;
    vec3 direction = ray * (1.0 / max(abs(whole), 1e-6));
    vec3 light = fogColor.rgb;
    if (FOG_LAYER) density += fogLayerDensity(fogLayer, point, direction * way);
#ifdef FOG_AIR
    density += fogLayerDensity(fogMist, point, direction * way);
    light *= airLight(FOG_PLANAR ? ray / max(length(ray), 1e-6) : direction);
#endif
    float hidden = fogColor.a * (1.0 - exp(-way * density));
    return vec4(light * hidden, 1.0 - hidden);
}

vec4 heightFog(vec3 fromEye) {
    return fogFrom(mat3(viewMatrix) * fromEye);
}
#endif
