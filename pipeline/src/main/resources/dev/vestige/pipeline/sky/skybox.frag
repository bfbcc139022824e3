#version 450
#include "vestige/dome.glsl"
#include "vestige/output.glsl"

layout(location = 0) in vec3 direction;
layout(location = 1) in vec4 haze;

#if defined(SKYBOX_FACES)
layout(set = 2, binding = 0) uniform samplerCube picture;

// A cube map is left-handed.
vec3 sky() {
    return textureLod(picture, vec3(direction.xy, -direction.z), skyboxLens.y).rgb;
}
#elif defined(SKYBOX_PANORAMA)
layout(set = 2, binding = 0) uniform sampler2D picture;

// The level is given, since derivatives jump where the picture's sides meet.
vec3 sky() {
    vec2 angles = vec2(atan(direction.x, -direction.z), atan(length(direction.xz), direction.y));
    return textureLod(picture, angles / vec2(6.2831853, 3.1415927) + vec2(0.5, 0.0), skyboxLens.y).rgb;
}
#else
vec3 sky() {
    float up = normalize(direction).y;
    float level = (1.0 - abs(up)) * (1.0 - abs(up));
    return mix(up > 0.0 ? skyboxZenith.rgb : skyboxGround.rgb, skyboxHorizon.rgb, level * level);
}
#endif

void main() {
    writeSurface(domeDithered(sky() * (skyboxLook.z * haze.a) + haze.rgb), 1.0);
}
