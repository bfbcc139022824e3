#version 450
// One value for a whole patch: zero to wipe it, or what blending takes from its levels.
#define PATCH in
#include "foliage/patch.glsl"

layout(location = 0) out vec4 trail;

void main() {
    trail = value0;
}
