#version 450
#include "vestige/output.glsl"

layout(set = 2, binding = 1) uniform sampler2D billows;

layout(location = 0) in vec3 start;
layout(location = 1) in vec3 way;
layout(location = 2) flat in vec3 light;

// The metres of thick mist that a ray meets in one sheet, which is torn into wisps.
float sheet(float height, float thickness, float perMetre, float depth) {
    float rise = abs(way.y) < 1e-4 ? 1e-4 : way.y;
    vec2 faces = clamp((height + vec2(-thickness, thickness) - start.y) / rise, 0.0, min(depth, 150.0));
    // Of a long, level ray, the part that shows most is the nearest few metres.
    float inside = abs(faces.y - faces.x);
    float seen = min(faces.x, faces.y) + 12.0 * inside / (inside + 24.0);
    float wisp = textureLod(billows, (start.xz + way.xz * seen) * perMetre + height, 0.0).r;
    // The sheet is densest in its middle.
    vec2 through = smoothstep(-thickness, thickness, start.y - height + rise * faces);
    float metres = abs(through.y - through.x) * thickness / max(abs(rise), 0.02);
    return metres * smoothstep(0.35, 0.75, wisp) * smoothstep(1.0, 9.0, seen);
}

void main() {
    float depth = viewDepthHere();
    float banks = sheet(0.6, 0.6, 1.0 / 32.0, depth) + 0.5 * sheet(3.4, 1.1, 1.0 / 64.0, depth);
    float hidden = 1.0 - exp(-length(way) * (0.22 * weatherAir.y * banks + weatherAir.z * min(depth, 60.0)));
    writePremultiplied(vec4(light, 1.0) * hidden);
}
