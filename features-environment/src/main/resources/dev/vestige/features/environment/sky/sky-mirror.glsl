#include "sky.glsl"

// The upper half of the sky, as a paraboloid mirrors it. The discs are left out: they are the sun's own highlight.
vec4 skyMirror() {
    vec2 place = 2.0 * screenUv - 1.0;
    float squared = min(dot(place, place), 1.0);
    vec3 direction = normalize(vec3(2.0 * place.x, 1.0 - squared, 2.0 * place.y));
    float glow = skyGlow(2.0 - 2.0 * skySun.w * dot(direction, skySun.xyz));
    vec3 light = skyBehind(skyTableSampler, direction) + skyDisc.rgb * (glow * (skySun.w > 0.0 ? 1.0 : 0.3));
    vec4 cloud = skyCloud(skyPatternSampler, skyMirrorDrift.xy, direction, glow);
    float clear = exp(-skyMirrorDrift.z / max(direction.y, 0.005));
    light = mix(skyHorizonAt(dot(direction, skyBearing.xyz)), mix(light, cloud.rgb, cloud.a), clear);
    // Bytes are fine enough at any hour if they hold the root of light, relative to the horizon's.
    return vec4(sqrt(light / skyHorizon.w), 1.0);
}
