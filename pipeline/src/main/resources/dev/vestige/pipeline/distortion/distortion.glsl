// Where a pixel reads scene colour. offsets.glsl says how the offsets are stored.
vec2 distortion(vec2 uv) {
    vec4 stored = distortionOffsetsAt(uv);
    return uv + (stored.xy - stored.zw) * distortionReach.xy;
}

#ifdef DISTORTION_STAGE
vec4 distort() {
    return sceneColorAt(distortion(screenUv));
}
#endif
