#version 450
#include "vestige/stage.glsl"
#include "vestige/fog-hooks.glsl"

// skyboxLens: the projection's two scales, the distance for fog, and the picture's level.
// skyboxLook: the cosine and sine of the yaw, and the intensity.

layout(location = 0) out vec3 direction;
layout(location = 1) out vec4 haze;

// A sphere around the eye, as one strip of triangles that winds from pole to pole. It is fixed in the world, so that its
// fog does not swim as the camera turns, and its rings crowd at the horizon, where fog changes fastest.
void main() {
    int column = gl_VertexIndex / 2;
    int ring = column / (SKYBOX_SEGMENTS + 1) + gl_VertexIndex % 2;
    float around = 6.2831853 / SKYBOX_SEGMENTS * (column % (SKYBOX_SEGMENTS + 1) % SKYBOX_SEGMENTS);
    float height = 2.0 * ring / SKYBOX_RINGS - 1.0;
    float elevation = 1.5707963 * height * (0.1 + 0.9 * abs(height));
    float level = ring % SKYBOX_RINGS == 0 ? 0.0 : cos(elevation);
    vec3 toSky = vec3(level * cos(around), sin(elevation), level * sin(around));

    direction = vec3(mat2(skyboxLook.xy, -skyboxLook.y, skyboxLook.x) * toSky.xz, toSky.y).xzy;
    haze = fogAlong(toSky * skyboxLens.z);
    vec3 seen = mat3(viewMatrix) * toSky;
    gl_Position = vec4(seen.xy * skyboxLens.xy, 0.0, -seen.z);
}
