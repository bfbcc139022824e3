vec4 premultiply(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

vec4 unpremultiply(vec4 color) {
    return vec4(color.a > 0.0 ? color.rgb / color.a : vec3(0.0), color.a);
}

vec4 debugPremultiply(vec4 color) {
    return premultiply(color);
}

vec4 debugUnpremultiply(vec4 color) {
    return unpremultiply(color);
}
