#version 450
#include "vestige/water.glsl"
#include "vestige/light-hooks.glsl"

layout(location = 0) out vec2 uv;
layout(location = 1) flat out vec3 light;

// One triangle over the picture.
void main() {
    uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
    Surface s = plainSurface(vec3(0.0, water.overEye, 0.0), vec3(0.0, 1.0, 0.0));
    s.receivesShadows = false;
    gatherLight(s);
    light = waterLight(s);
    gl_Position = vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.5, 1.0);
}
