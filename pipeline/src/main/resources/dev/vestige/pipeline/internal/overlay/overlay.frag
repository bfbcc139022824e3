#version 450
#include "vestige/stage.glsl"

layout(set = 2, binding = 0) uniform sampler2D image;

layout(push_constant) uniform Alpha {
    int premultiplied;
};

layout(location = 0) in vec4 tint;
layout(location = 1) in vec3 uv;

void main() {
    vec4 texel = texture(image, uv.xy);
    if (premultiplied != 0 && texel.a > 0.0) texel.rgb /= texel.a;
    writePicture(tint * mix(vec4(1.0), texel, uv.z));
}
