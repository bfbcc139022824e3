#version 450
#include "vestige/water.glsl"
#include "vestige/light-hooks.glsl"
#include "vestige/output.glsl"

layout(location = 0) in vec4 fromEyeAndDepth;
layout(location = 1) in vec4 haze;

const float HEAD_ON_REFLECTANCE = 0.02;
const float SHORE_METRES = 0.03;
const float SMOOTHEST = 2e-5;       // roughness to the fourth power
const float GLINT_VARIANCE = 1.2e-4; // of the slopes that mirror the sun
const float BRIGHTEST_GLINT = 5.0;

// Each cell of half a metre has one drop at a time, whose rings spread and fade. The cells repeat after 64 m.
vec2 rainSlope(vec2 metres, float pixelMetres) {
    vec2 slope = vec2(0.0);
    float layer = 0.0;
    do {
        vec2 place = 2.0 * (metres + water.rainOrigin) + layer * vec2(17.37, 41.61);
        vec3 chance = fract(mod(floor(place), 128.0).xyx * vec3(0.1031, 0.103, 0.0973));
        chance += dot(chance, chance.yxz + 33.33);
        chance = fract((chance.xxy + chance.yzz) * chance.zyx);
        float cycles = 1.25 * water.rainSeconds + 7.0 * chance.z;
        float age = fract(cycles);
        chance = fract(chance + floor(cycles) * vec3(0.375, 0.6125, 0.2375));
        vec2 fromDrop = fract(place) - 0.35 - 0.3 * chance.xy;
        float radius = length(fromDrop) + 1e-4;
        float across = clamp((radius - 0.26 * age) / 0.09, -1.0, 1.0);
        float ring = across * (1.0 - across * across) * (1.0 - 4.0 * across * across) * (1.0 - across * across);
        slope += fromDrop * (ring * (1.0 - age) * clamp(8.0 * (water.rain - 0.875 * chance.z), 0.0, 1.0) / radius);
    } while (++layer < 3.0 * water.rain);
    return slope * (1.6 * clamp(1.5 - 15.0 * pixelMetres, 0.0, 1.0));
}

// A net of bright lines on the bed, where two sums of ripples pass through zero.
float causticsAt(vec3 bed, WaterShape shape) {
    vec2 place = bed.xz * water.radiansPerMetre;
    vec4 bend = waterCos(waterPhases(1, place).wzyx + 2.0 * shape.patches.zwxy);
    vec4 sines = waterCos(waterPhases(2, place) + 1.7 * bend + 0.3 * shape.ripples.yzwx);
    vec2 lines = max(1.0 - abs(vec2(sines.x + 0.8 * sines.z, sines.y + 0.7 * sines.w)), 0.0);
    lines *= lines;
    lines *= lines;
    vec4 kept = waterKept(2, 3.0 * shape.pixel);
    return mix(0.15, 0.5 * (lines.x + lines.y) + lines.x * lines.y, min(kept.x, kept.y));
}

// A line along the shore, and a broken one that laps outside it.
float foamAt(float depth, WaterShape shape) {
    float offshore = min(depth / max(water.foam, 1e-6), 4.0)
                   + 0.12 * (shape.swell.x + shape.swell.z) + 0.08 * (shape.ripples.x + shape.ripples.y);
    float blur = min(fwidth(offshore), 1.0) + 0.06;
    float line = smoothstep(-blur, blur, 0.7 - offshore);
    float width = 0.08 * (shape.ripples.z + shape.ripples.w + shape.swell.y + 0.6);
    float lapping = clamp((width - abs(offshore - 1.5)) / blur, 0.0, 1.0);
    return water.foam > 0.0 ? max(0.8 * line, 0.55 * lapping) : 0.0;
}

float fresnel(float facing) {
    float grazing = 1.0 - facing;
    return mix(HEAD_ON_REFLECTANCE, 1.0, grazing * (grazing * grazing) * (grazing * grazing));
}

// A bell around the slope that mirrors the sun. It has none of GGX's tail, which would veil the water between glints, and
// it widens and dims with the slopes that one pixel covers, so that distant glints merge into a path and do not flicker.
float glintOf(Surface s, vec2 slope, float variance) {
    vec3 between = toSun.xyz + s.toViewer;
    vec2 miss = slope + between.xz / max(between.y, 1e-3);
    vec2 covers = fwidth(slope);
    float spread = GLINT_VARIANCE + 0.4 * variance + 0.15 * dot(covers, covers);
    float glint = exp(-0.5 * dot(miss, miss) / spread) * fresnel(0.5 * length(between)) * 0.04 / spread;
    return glint / (1.0 + glint / BRIGHTEST_GLINT) * clamp(30.0 * toSun.y, 0.0, 1.0);
}

// Puts a layer over a premultiplied colour.
vec4 covered(vec4 color, vec3 light, float share) {
    return mix(color, vec4(light, 1.0), share);
}

void main() {
    vec3 fromEye = fromEyeAndDepth.xyz;
    WaterShape shape = waterShape(fromEye, WATER_FINE == 1);
    Surface s = plainSurface(fromEye, vec3(0.0, 1.0, 0.0));
    bool below = eyePosition.w > 0.0 ? water.overEye > 0.0 : s.toViewer.y < 0.0;
    float side = below ? -1.0 : 1.0;
    float pixelMetres = (length(shape.pixel[0]) + length(shape.pixel[1])) / water.radiansPerMetre;
    vec2 slope = shape.slope + rainSlope(fromEye.xz, 0.5 * pixelMetres);

    // Slopes that face away are hidden at a grazing angle, and none mirrors what is under the horizon.
    float rise = abs(s.toViewer.y);
    slope *= min(0.35 + 2.5 * rise, 1.0);
    float away = dot(slope, s.toViewer.xz) * side;
    slope -= s.toViewer.xz * (side * max(away - 0.45 * rise, 0.0));
    s.normal = side * normalize(vec3(-slope.x, 1.0, -slope.y));
    float variance = shape.lost * water.steepness * water.steepness + 0.002 * water.rain;
    s.roughness = sqrt(sqrt(SMOOTHEST + 0.05 * variance));
    s.receivesShadows = water.shadowed > 0.0;
    gatherLight(s);
#ifdef SCREEN_REFLECTIONS
    reflectScene(s);
#endif

    // The bed is the solid surface behind this pixel. Light leaves it steeply, however flat the view is.
    float solid = viewDepthHere();
    float way = (solid - fromEyeAndDepth.w) / dot(s.toViewer, vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z));
    float depth = solid < depthRange.y ? max(way * rise, 0.0) : 1e5;
    float steep = sqrt(1.0 - (1.0 - rise * rise) / (WATER_INDEX * WATER_INDEX));
    float hidden = 1.0 - exp(-depth / steep * water.murkiness);

    vec3 sun = sunColor.rgb * max(toSun.y, 0.0);
    vec3 inside = waterLight(s);
    vec4 color = vec4(waterColor(hidden) * inside, 1.0) * hidden;
#if WATER_FINE
    float shimmer = water.caustics * s.sunlight * (1.0 - hidden) * min(4.0 * depth, 1.0);
    shimmer *= causticsAt(fromEye - s.toViewer * min(way, 1e3), shape);
    color.rgb += sun * mix(water.shallow, vec3(1.0), 0.45 * (1.0 - hidden)) * shimmer;
#endif

    float facing = clamp(dot(s.normal, s.toViewer), 0.0, 1.0);
    color = covered(color, s.reflected, fresnel(facing));
    color.rgb += sunColor.rgb * (s.sunlight * glintOf(s, slope, variance)) + s.lampGloss;
    color = covered(color, s.ambient + 1.4 * sun * s.sunlight + s.lampLight, foamAt(depth, shape));
    color *= min(depth / SHORE_METRES, 1.0);

    // From below, the sky shows through a round window, and outside it the surface mirrors the depths.
    float leaving = sqrt(max(1.0 - WATER_INDEX * WATER_INDEX * (1.0 - facing * facing), 0.0));
    vec3 depths = waterColor(clamp(0.8 + 3.0 * away, 0.0, 1.0)) * inside;
    color = below ? vec4(depths, 1.0) * fresnel(leaving) : color;

    writePremultiplied(vec4(color.rgb * haze.a + haze.rgb * color.a, color.a));
}
