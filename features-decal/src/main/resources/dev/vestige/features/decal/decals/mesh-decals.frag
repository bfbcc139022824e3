#version 450
#include "decal.glsl"

layout(location = 3) in vec3 vFromEye;
layout(location = 4) in vec3 vNormal;
layout(location = 5) in vec3 vAlongU;
layout(location = 6) in vec3 vAlongV;
layout(location = 7) in vec2 vUv;

void main() {
    drawDecal(plainSurface(vFromEye, normalize(vNormal)), vAlongU, vAlongV, vUv, dFdx(vUv), dFdy(vUv), 1.0);
}
