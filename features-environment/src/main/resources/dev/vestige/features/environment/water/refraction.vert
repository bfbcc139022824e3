#version 450
#include "vestige/water.glsl"

layout(location = 0) out vec3 fromEye;

void main() {
    fromEye = waterGrid(vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1));
    gl_Position = viewProjection * vec4(eyePosition.xyz + fromEye, 1.0);
}
