#version 450
#include "decal.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 onArt;
layout(location = 3) in uint slot;

layout(location = 3) out vec3 vFromEye;
layout(location = 4) out vec3 vNormal;
layout(location = 5) out vec3 vAlongU;
layout(location = 6) out vec3 vAlongV;
layout(location = 7) out vec2 vUv;

// A level's error is an estimate.
const float STRAY_MARGIN = 2.0;

// What to add to z in clip space, to come out in front of a surface that is at most a gap above this one.
float lift(float gap) {
    vec3 toViewer = eyePosition.w > 0.0 ? vFromEye : vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
    float way = gap / max(abs(dot(vNormal, toViewer)), 0.1 * length(toViewer) + 1e-9);
    return way * (eyePosition.w > 0.0 ? depthToView.x : depthToView.z);
}

void main() {
    Decal decal = readDecal(slot, decalClocks.y);
    mat3 axes = decal.axes;
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    vFromEye = decal.fromEye + axes * position;
    vNormal = normalize(cofactors * normal) * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
    vUv = 0.5 + vec2(onArt.x, -onArt.y) / decal.size;

    // The art's axes, turned as the surface is.
    vec3 turn = (normal + vec3(0.0, 0.0, 1.0)) / max(1.0 + normal.z, 0.5);
    vAlongU = normalize(axes * (vec3(1.0, 0.0, 0.0) - turn * normal.x));
    vAlongV = normalize(axes * (turn * normal.y - vec3(0.0, 1.0, 0.0)));

    // Only depth is lifted, so the decal neither floats nor opens at a corner. It must clear the target's level of detail,
    // the rounding of the target's place in the world, and the rounding of depth.
    gl_Position = clipFromEye(vFromEye);
    float pixel = 2.0 * viewExtent.y * max(sceneSize.w, pictureSize.w) * max(gl_Position.w, 0.0);
    float rounding = (length(eyePosition.xyz) + length(vFromEye)) * exp2(-21.0);
    gl_Position.z += lift(STRAY_MARGIN * min(decal.stray, decalClocks.z * pixel) + rounding) + gl_Position.w * exp2(-22.0);
}
