// A table takes and gives sRGB-encoded values, while the picture is read and written as linear ones.
vec4 colorTable(vec4 color) {
    vec3 linear = max(color.rgb, 1e-10);
    vec3 value = mix(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
#ifdef TABLE_CURVE_TEXELS
    vec3 u = (value * (TABLE_CURVE_TEXELS - 1.0) + 0.5) / TABLE_CURVE_TEXELS;
    value = vec3(tableCurvesAt(vec2(u.r, 0.5)).r, tableCurvesAt(vec2(u.g, 0.5)).g, tableCurvesAt(vec2(u.b, 0.5)).b);
#endif
#ifdef TABLE_CUBE
    value = textureLod(tableCubeSampler, value * tableScale.xyz + tableOffset.xyz, 0.0).rgb;
#endif
    value = clamp(value, 0.0, 1.0);
    return vec4(mix(pow((value + 0.055) / 1.055, vec3(2.4)), value / 12.92, lessThan(value, vec3(0.04045))), color.a);
}
