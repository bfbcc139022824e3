#version 450
#include "vestige/stage.glsl"

layout(location = 0) in vec4 startAndWidth;
layout(location = 1) in vec3 end;
layout(location = 2) in vec4 lineColor;

layout(location = 0) out vec4 color;

// Moves a point along its line of sight by a few pixels' worth, so that a surface does not hide a line that lies on it.
vec4 projectLifted(vec3 point, float pixels) {
    float zoom = length(vec3(viewProjection[0].y, viewProjection[1].y, viewProjection[2].y));
    float lift = pixels * 2.0 * pictureSize.w / zoom;
    vec3 backwards = vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
    vec3 shift = eyePosition.w > 0.5 ? (eyePosition.xyz - point) * min(lift, 0.25) : backwards * lift;
    return viewProjection * vec4(point + shift, 1.0);
}

// Slides one end along the line until it is inside a plane, given both ends' distances from that.
vec4 cut(vec4 own, vec4 other, float ownInside, float otherInside) {
    return ownInside < 0.0 && otherInside >= 0.0 ? mix(own, other, ownInside / (ownInside - otherInside)) : own;
}

// A corner of the quad around a line, with square ends.
void main() {
    float width = startAndWidth.w;
    // A smaller scene has its depth from farther off the line.
    float lift = 2.0 * (width + max(pictureSize.y * sceneSize.w - 1.0, 0.0));
    vec4 first = projectLifted(startAndWidth.xyz, lift);
    vec4 last = projectLifted(end, lift);
    // What is behind the eye has no place on the screen to take a direction from. The near plane is at z = w.
    vec4 from = cut(first, last, first.w - first.z, last.w - last.z);
    vec4 to = cut(last, first, last.w - last.z, first.w - first.z);

    vec2 run = (to.xy / to.w - from.xy / from.w) * pictureSize.xy;
    vec2 along = dot(run, run) > 1e-6 ? normalize(run) : vec2(1.0, 0.0);
    vec2 corner = vec2(gl_VertexIndex >> 1, gl_VertexIndex & 1) * 2.0 - 1.0;
    vec2 offset = (along * corner.x + vec2(-along.y, along.x) * corner.y) * width * pictureSize.zw;
    vec4 centre = corner.x < 0.0 ? from : to;
    gl_Position = centre + vec4(offset * centre.w, 0.0, 0.0);
    color = lineColor;
}
