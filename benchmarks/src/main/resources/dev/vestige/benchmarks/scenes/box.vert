#version 450
#include "vestige/stage.glsl"

layout(location = 0) in vec4 inCentre; // and the share that dries in a second
layout(location = 1) in vec4 inShape;  // x and z of where the art's top points; width; height
layout(location = 2) in vec4 inTint;
layout(location = 3) in vec4 inLook;

layout(location = 0) flat out vec4 centre;
layout(location = 1) flat out vec4 shape;
layout(location = 2) flat out vec4 tint;
layout(location = 3) flat out vec4 look;

const float THICKNESS = 0.2;

void main() {
    vec3 corner = vec3((ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexIndex) & 1) - 0.5;
    vec2 across = vec2(-inShape.y, inShape.x) * (corner.x * inShape.z) - inShape.xy * (corner.z * inShape.w);
    gl_Position = viewProjection * vec4(inCentre.xyz + vec3(across.x, corner.y * THICKNESS, across.y), 1.0);
    centre = inCentre;
    shape = inShape;
    tint = inTint;
    look = inLook;
}
