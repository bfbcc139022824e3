#version 450
#include "vestige/stage.glsl"
#include "stain/quad.glsl"

layout(location = 0) in uvec4 inTexels;
layout(location = 1) in vec4 inWipe;

layout(location = 0) flat out vec4 wipe;

void main() {
    gl_Position = cornerOf(inTexels);
    wipe = inWipe;
}
