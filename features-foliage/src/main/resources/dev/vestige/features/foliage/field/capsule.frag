#version 450
// Presses with a capsule whose ends move along straight lines.
#include "foliage/press.glsl"

#define FROM value1.xyz
#define RADIUS value1.w
#define TO value2.xyz
#define SOFTNESS value2.w
#define FROM_MOVE value3.xyz
#define FULL_HEIGHT value3.w
#define TO_MOVE value4.xyz
#define RECOVERED value4.w

const int HALVINGS = 6;

// The strength at a moment from 0 to 1, the way from the capsule to the stalk, and how fast the strength grows.
float touch(float moment, out vec3 away, out float growth) {
    vec3 from = FROM + moment * FROM_MOVE - ground;
    vec3 axis = TO + moment * TO_MOVE - ground - from;
    vec3 scaled = axis / max(dot(axis, axis), 1e-10);
    float along = clamp(dot(vec3(0.0, FULL_HEIGHT, 0.0) - from, scaled), 0.0, 1.0);
    vec3 stalk = vec3(0.0, clamp(from.y + along * axis.y, 0.0, FULL_HEIGHT), 0.0);
    along = clamp(dot(stalk - from, scaled), 0.0, 1.0);
    vec3 nearest = from + along * axis;
    away = vec3(0.0, clamp(nearest.y, 0.0, FULL_HEIGHT), 0.0) - nearest;
    float apart = max(length(away), 1e-6);
    away /= apart;
    float steepness = length(away / vec3(SOFTNESS, FULL_HEIGHT, SOFTNESS));
    growth = apart > RADIUS ? steepness * dot(away, mix(FROM_MOVE, TO_MOVE, along)) : 0.0;
    return 1.0 - max(apart - RADIUS, 0.0) * steepness;
}

void main() {
    // Finds the moment whose press lasts longest, so that the trail does not depend on where the frames fell.
    vec3 longest = vec3(0.0, 0.0, -2.0);
    float moment = 1.0;
    float stride = 0.5;
    for (int i = 0; i <= HALVINGS; i++) {
        vec3 away;
        float growth;
        float left = touch(moment, away, growth) - RECOVERED * (1.0 - moment);
        if (left > longest.z) longest = vec3(away.xz, left);
        moment += i > 0 && growth + RECOVERED >= 0.0 ? stride : -stride;
        stride *= 0.5;
    }
    press(unit(longest.xy), longest.z);
}
