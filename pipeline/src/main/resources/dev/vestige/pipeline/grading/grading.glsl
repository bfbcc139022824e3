// The matrix holds exposure, white balance and saturation; its last column is the power for contrast and gamma.
vec4 grading(vec4 color) {
    vec3 light = mat3(gradingMatrix) * (color.rgb / max(color.a, 1e-6));
    light = pow(max(light, 1e-30), gradingMatrix[3].rgb) * gradingScale.rgb + gradingLift.rgb;
    return vec4(clamp(light, 0.0, 65000.0) * color.a, color.a);
}
