// The factor's last component is the desaturation.
vec4 sceneDim(vec4 color) {
    vec3 grey = vec3(dot(color.rgb, vec3(0.2126, 0.7152, 0.0722)));
    vec3 dimmed = mix(color.rgb, grey, sceneDimFactor.a) * sceneDimFactor.rgb;
    return vec4(sceneIdHere() == ID_SCENE ? dimmed : color.rgb, color.a);
}
