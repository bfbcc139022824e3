#version 450
#include "decal.glsl"

layout(location = 0) in uint slot;

layout(location = 3) flat out vec4 boxRight;  // a unit vector, and 1 over the width
layout(location = 4) flat out vec4 boxUp;     // a unit vector, and 1 over the height
layout(location = 5) flat out vec4 boxCentre; // from the eye, and half the depth

void main() {
    Decal decal = readDecal(slot, decalClocks.x);
    float scale = length(decal.axes[0]);
    vec3 extent = vec3(0.5 * decal.size, decalFading.w * max(decal.fullSize.x, decal.fullSize.y));
    boxRight = vec4(decal.axes[0], 1.0 / decal.size.x) / scale;
    boxUp = vec4(decal.axes[1], 1.0 / decal.size.y) / scale;
    boxCentre = vec4(decal.fromEye, extent.z * scale);

    // A strip of twelve triangles. The far ones are drawn, so the eye may be inside.
    vec3 corner = vec3((ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexIndex) & 1) * 2.0 - 1.0;
    gl_Position = clipFromEye(decal.fromEye + decal.axes * (corner * extent));

    // They take the depth of the box's nearest corner, so the depth test skips what hides it, and no far plane cuts it.
    vec3 back = vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
    float nearest = -dot(decal.fromEye, back) - dot(abs(back * decal.axes), extent);
    nearest = clamp(0.98 * nearest - 0.01 * boxCentre.w, depthRange.x, 0.999 * depthRange.y);
    vec4 front = clipFromEye(-back * nearest);
    gl_Position.z = clamp(front.z / front.w, 1e-20, 1.0) * (gl_Position.w - 0.001 * depthRange.x * eyePosition.w);
}
