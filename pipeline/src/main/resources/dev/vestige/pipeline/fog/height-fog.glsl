// fogHaze: the density, the start, and 1 if distance is view depth. fogLayer: the density, the height, 1 / thickness.
#ifndef VESTIGE_FOG
#define VESTIGE_FOG

// The light that fog adds on the way from a point to the eye, and the share of the point's own that arrives.
vec4 heightFog(vec3 fromEye) {
    vec3 ahead = -vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
    float depth = dot(fromEye, ahead);
    // An orthographic camera's rays are parallel, and start on the eye's plane.
    vec3 ray = eyePosition.w > 0.0 ? fromEye : ahead * depth;
    float whole = max(fogHaze.z > 0.0 ? depth : length(ray), 1e-6);
    float way = max(whole - fogHaze.y, 0.0);

    // The layer's mean density is taken from the way's lower end, where nothing can overflow.
    float rise = ray.y * way / whole * fogLayer.z;
    float lowest = (eyePosition.y - fogLayer.y + fromEye.y) * fogLayer.z - max(rise, 0.0);
    float span = abs(rise);
    float mean = exp(min(-lowest, 40.0)) * (span < 0.01 ? 1.0 - 0.5 * span : (1.0 - exp(-span)) / span);

    float hidden = fogColor.a * (1.0 - exp(-way * (fogHaze.x + fogLayer.x * mean)));
    return vec4(fogColor.rgb * hidden, 1.0 - hidden);
}
#endif
