#version 450
#include "vestige/stage.glsl"

layout(set = 2, binding = 0) uniform sampler2D image;

layout(location = 0) in vec4 tint;
layout(location = 1) in vec3 uv;

void main() {
    writePicture(tint * mix(vec4(1.0), texture(image, uv.xy), uv.z));
}
