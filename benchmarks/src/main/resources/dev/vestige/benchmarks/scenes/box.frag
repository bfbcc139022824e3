#version 450
#include "vestige/light-hooks.glsl"
#include "vestige/mark.glsl"
#include "vestige/mark-surface.glsl"

layout(location = 0) flat in vec4 centre;
layout(location = 1) flat in vec4 shape;
layout(location = 2) flat in vec4 tint;
layout(location = 3) flat in vec4 look;

void main() {
    Surface surface = plainSurface(fromEyeAt(gl_FragCoord.xy * pictureSize.zw, viewDepthHere()), vec3(0.0, 1.0, 0.0));
    vec3 alongU = vec3(-shape.y, 0.0, shape.x);
    vec3 alongV = vec3(-shape.x, 0.0, -shape.y);
    vec3 offset = surface.position - centre.xyz;
    vec2 uv = 0.5 + vec2(dot(offset, alongU), dot(offset, alongV)) / shape.zw;
    Mark mark = sampleMark(markAtlasSampler, uv, dFdx(uv), dFdy(uv), tint, look);
    mark.slope = sampleMarkSlope(markAtlasSampler, uv, dFdx(uv), dFdy(uv), look);
    dryMark(mark, min(sceneTime.x * centre.w, 1.0));

    float coverage = mark.coverage;
    mark.coverage = 1.0;
    applyMark(surface, mark, alongU, alongV);
    gatherLight(surface);
    writeSceneColor(vec4(shadePbr(surface) * exposure.x, 1.0) * coverage);
}
