#version 450
#include "vestige/stage.glsl"
#include "vestige/weather.glsl"

// A pixel's ray, whose point at a view depth is start + depth * way.
layout(location = 0) out vec3 start;
layout(location = 1) out vec3 way;
layout(location = 2) flat out vec3 light;

void main() {
    vec2 corner = 2.0 * vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    vec2 uv = vec2(corner.x, 1.0 - corner.y);
    vec3 near = fromEyeAt(uv, 0.0);
    way = fromEyeAt(uv, 1.0) - near;
    start = eyePosition.xyz + near - vec3(0.5 * weatherWind.x, weatherAir.w, 0.5 * weatherWind.y);
    light = 1.25 * weatherGlow();
    gl_Position = vec4(2.0 * corner - 1.0, 1.0, 1.0);
}
