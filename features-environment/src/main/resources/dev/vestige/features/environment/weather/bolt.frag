#version 450
#include "vestige/output.glsl"

layout(location = 0) in vec2 acrossAndStrength;

void main() {
    float halo = max(1.0 - abs(acrossAndStrength.x), 0.0);
    vec3 light = vec3(0.2, 0.22, 0.5) * halo * halo + vec3(3.5) * smoothstep(0.8, 1.0, halo);
    writePremultiplied(vec4(light * acrossAndStrength.y, 0.0));
}
