#version 450
#include "vestige/dome.glsl"
#include "vestige/output.glsl"
#include "sky.glsl"

layout(set = 2, binding = 1) uniform sampler2D pattern;

layout(location = 0) in vec4 ray;
layout(location = 1) in vec3 heavens;
layout(location = 2) in vec3 behind;
layout(location = 3) in vec4 haze;

const float SUN_RADIUS = 0.021;
const float MOON_RADIUS = 0.036;
const float STAR_CELLS = 34.0;

// Each cell of a grid in space may have a star. None is much smaller than a pixel, or it would flicker as the sky turns.
vec3 starlight(vec3 direction, float pixel) {
    vec3 cell = floor(direction * STAR_CELLS);
    uvec3 seed = uvec3(ivec3(cell) + 64);
    uint hash = (seed.x + (seed.y << 7u) + (seed.z << 14u)) * 2654435761u;
    hash = (hash ^ (hash >> 15u)) * 2246822519u;
    vec4 random = vec4(ivec4(uvec4(hash >> 25u, hash >> 18u, hash >> 11u, hash >> 4u) & 127u)) / 127.0;
    vec3 star = normalize(cell + 0.2 + 0.6 * random.xyz);
    vec3 inCell = abs(star * STAR_CELLS - cell - 0.5);
    float radius = clamp(1.3 * pixel, 0.0016, 0.2 / STAR_CELLS);
    float point = max(1.0 - dot(direction - star, direction - star) / (radius * radius), 0.0);
    float magnitude = max(inCell.x, max(inCell.y, inCell.z)) < 0.5 - STAR_CELLS * radius ? 0.009 / (random.w + 0.012) : 0.0;
    return mix(vec3(0.7, 0.85, 1.2), vec3(1.2, 0.95, 0.75), random.x * random.x) * (point * point * magnitude);
}

float sea(vec2 place, vec2 middle, float radius) {
    return max(1.0 - dot(place - middle, place - middle) / (radius * radius), 0.0);
}

float moonFace(vec2 place) {
    float seas = sea(place, vec2(0.36, 0.3), 0.42) + sea(place, vec2(-0.18, 0.42), 0.3) + sea(place, vec2(-0.44, 0.06), 0.3)
               + sea(place, vec2(0.46, -0.22), 0.34);
    return 1.0 - 0.36 * min(1.5 * seas, 1.0);
}

void main() {
    float unit = inversesqrt(dot(ray.xyz, ray.xyz));
    vec3 direction = ray.xyz * unit;
    vec3 celestial = heavens * unit;
    vec3 fromDisc = celestial - vec3(0.0, 0.0, 1.0);
    float squared = dot(fromDisc, fromDisc);
    float disc = clamp(((SKY_DAY ? SUN_RADIUS : MOON_RADIUS) - sqrt(squared)) / ray.w + 0.5, 0.0, 1.0);
    float glow = skyGlow(squared);

    vec3 shine;
    if (SKY_DAY) {
        // The sun's own disc is paler than its glow, so that it is the brightest thing even where range is limited.
        shine = skyDisc.rgb * (glow + 5.0 * disc) + 3.0 * disc * skyDisc.r;
    } else {
        shine = skyDisc.rgb * mix(0.3 * glow, moonFace(celestial.xy / MOON_RADIUS), disc)
              + starlight(celestial, ray.w) * (skyWest.w * (1.0 - disc) * clamp(4.0 * direction.y, 0.0, 1.0));
    }
    vec3 light = behind + shine * smoothstep(-0.004, 0.012, direction.y);
    vec4 cloud = skyCloud(pattern, skyClouds.xy, direction, glow);
    writeSurface(domeDithered(mix(light, cloud.rgb, cloud.a) * haze.a + haze.rgb), 1.0);
}
