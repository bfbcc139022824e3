// What a matt white surface that faces one way shows of the sky and the ground.
vec3 skyLightFrom(vec3 direction) {
    return ambientColor.rgb + skyAmbientUp.rgb * direction.y + skyAmbientSunward.rgb * dot(direction.xz, skyBearing.xz);
}

void skyLight(inout Surface s) {
    s.ambient = skyLightFrom(s.normal);

    vec3 mirrored = reflect(-s.toViewer, s.normal);
    vec3 root = skyMirrorAt(0.5 + mirrored.xz * (0.5 / (1.0 + abs(mirrored.y)))).rgb;
    // A rough surface blurs the sky until it is the matt light, and below the horizon there is only the ground's.
    float sharp = (1.0 - smoothstep(0.12, 0.7, s.roughness)) * smoothstep(-0.3, 0.0, mirrored.y);
    s.reflected = mix(skyLightFrom(mirrored), root * root * skyHorizon.w, sharp);
}
