// One body of water and its waves. Body.java writes the block, and Waves.java explains the groups of four.
// Places are measured from the eye, so that they stay exact far from the origin.
#ifndef VESTIGE_WATER
#define VESTIGE_WATER
#include "vestige/stage.glsl"
#include "vestige/lighting.glsl"

layout(std140, set = 2, binding = 0) uniform Water {
    vec3 middle;        // of the grid
    float cells;        // along each side
    vec4 axes;          // the grid's two, in X and Z
    vec4 span;          // its first and last lines, as arguments of sinh
    float shadowed;
    float overEye;      // metres from the eye up to the surface
    mat4 phases;        // at the eye
    vec4 amplitudes[3]; // in radians of the longest swell
    vec3 shallow;
    float murkiness;
    vec3 deep;
    float foam;
    float caustics;
    float refraction;
    float radiansPerMetre;
    float steepness;
    vec2 rainOrigin;
    float rainSeconds;
    float rain;
} water;

const float WATER_INDEX = 1.333;
const mat4 WATER_X = WATER_ALONG_X;
const mat4 WATER_Z = WATER_ALONG_Z;

// Where a share of the way along each side lies, at rest.
vec3 waterGrid(vec2 share) {
    vec2 along = sinh(mix(water.span.xy, water.span.zw, share));
    return water.middle + vec3(mat2(water.axes) * along, 0.0).xzy;
}

// The radians that each of a group's waves turns over a way, which is in radians of the longest swell.
vec4 waterTurn(int group, vec2 way) {
    return WATER_X[group] * way.x + WATER_Z[group] * way.y;
}

vec4 waterPhases(int group, vec2 place) {
    return water.phases[group] + waterTurn(group, place);
}

// The swell's phases and amplitudes, given the sines of the first group.
void waterSwell(vec2 place, vec4 patches, out vec4 phases, out vec4 amplitudes) {
    phases = waterPhases(1, place) + WATER_BEND * patches;
    amplitudes = water.amplitudes[0] * (1.0 + WATER_GATHER * patches.yzwx);
}

// The share that is kept of waves which turn so many radians between two samples.
vec4 waterResolved(vec4 radians) {
    return clamp(1.5 - 0.6 * radians, 0.0, 1.0);
}

float waterViewDepth(vec3 fromEye) {
    return -(mat3(viewMatrix) * fromEye).z;
}

// What the water itself shows, lit evenly, when so much of what is behind it is hidden.
vec3 waterColor(float hidden) {
    return mix(water.shallow, water.deep, hidden * hidden);
}

// The light inside the water. The sun's is scattered from deep down, so a shadow takes only a part of it.
vec3 waterLight(Surface s) {
    return s.ambient + sunColor.rgb * (max(toSun.y, 0.0) * mix(0.35, 1.0, s.sunlight)) + 0.5 * s.lampLight;
}

#ifdef FRAGMENT
// A cubic within about 2% of the cosine. A software renderer has no instruction for the real one.
vec4 waterCos(vec4 radians) {
    vec4 ramp = abs(2.0 * fract(radians * 0.15915494) - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

struct WaterShape {
    vec2 slope;
    float lost;   // the variance of the slopes that are too fine for the pixel, for one steepness
    vec4 patches;
    vec4 swell;   // the cosines
    vec4 ripples; // likewise, as far as they are resolved
    mat2 pixel;   // its sides, in radians of the longest swell
};

vec4 waterKept(int group, mat2 pixel) {
    return waterResolved(abs(waterTurn(group, pixel[0])) + abs(waterTurn(group, pixel[1])));
}

vec4 waterAdd(inout WaterShape shape, int group, vec4 phases, vec4 amplitudes) {
    vec4 kept = waterKept(group, shape.pixel);
    vec4 cosines = waterCos(phases) * kept;
    shape.slope += vec2(dot(cosines * amplitudes, WATER_X[group]), dot(cosines * amplitudes, WATER_Z[group]));
    shape.lost += 0.4 * (4.0 - dot(kept, kept));
    return cosines;
}

// Each group is bent by the one before, which turns a lattice of sines into ripples.
WaterShape waterShape(vec3 fromEye, bool fine) {
    vec2 place = fromEye.xz * water.radiansPerMetre;
    vec4 patches = waterCos(waterPhases(0, place) - 1.5707963);
    WaterShape shape = WaterShape(vec2(0.0), 0.0, patches, vec4(0.0), vec4(0.0), mat2(dFdx(place), dFdy(place)));
    vec4 phases;
    vec4 amplitudes;
    waterSwell(place, shape.patches, phases, amplitudes);
    shape.swell = waterAdd(shape, 1, phases, amplitudes);
    float ruffled = 0.75 + 0.3 * (shape.patches.x + shape.patches.z);
    phases = waterPhases(2, place) + 1.3 * shape.swell.yzwx + 3.0 * shape.patches.wzyx;
    shape.ripples = waterAdd(shape, 2, phases, water.amplitudes[1] * ruffled);
    if (fine) {
        phases = waterPhases(3, place) + 1.2 * shape.ripples.zwxy + 2.5 * shape.swell.wzyx;
        waterAdd(shape, 3, phases, water.amplitudes[2] * (0.8 * ruffled * ruffled));
    }
    return shape;
}
#endif
#endif
