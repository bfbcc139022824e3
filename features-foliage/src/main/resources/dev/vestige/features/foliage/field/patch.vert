#version 450
#define PATCH out
#include "foliage/patch.glsl"

layout(location = 0) in vec4 rectangle;
layout(location = 1) in vec4 span;
layout(location = 2) in vec4 heights;
layout(location = 3) in vec4 input0;
layout(location = 4) in vec4 input1;
layout(location = 5) in vec4 input2;
layout(location = 6) in vec4 input3;
layout(location = 7) in vec4 input4;

void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    vec2 across = mix(span.xy, span.zw, corner);
    vec2 edge = mix(heights.xz, heights.yw, corner.x);
    ground = vec3(across.x, mix(edge.x, edge.y, corner.y), across.y);
    value0 = input0;
    value1 = input1;
    value2 = input2;
    value3 = input3;
    value4 = input4;
    gl_Position = vec4(mix(rectangle.xy, rectangle.zw, corner), 0.0, 1.0);
}
