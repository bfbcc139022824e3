#version 450
#include "vestige/stage.glsl"

layout(set = 2, binding = 0) uniform sampler2D inset;

layout(push_constant) uniform Place {
    ivec2 corner;
};

void main() {
    writePicture(texelFetch(inset, ivec2(gl_FragCoord.xy) - corner, 0));
}
