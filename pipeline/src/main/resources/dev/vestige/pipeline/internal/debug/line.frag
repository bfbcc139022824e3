#version 450
#include "vestige/stage.glsl"

layout(location = 0) in vec4 color;

void main() {
    writePicture(color);
}
