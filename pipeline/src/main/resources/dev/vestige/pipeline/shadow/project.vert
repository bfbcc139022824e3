#version 450
#include "vestige/stage.glsl"

// A tile's space runs across it, down it and along the light, in texels. projectedShadowAxes turns the world to that.
layout(location = 0) in vec4 inOrigin; // its corner, from the eye, and the metres in a texel
layout(location = 1) in vec4 inTile;   // its place and size in the atlas
layout(location = 2) in vec3 inLength; // where its box ends, where its shadow does, and how fast that fades

layout(location = 0) flat out vec4 origin;
layout(location = 1) flat out vec4 tile;
layout(location = 2) flat out vec2 fade;

void main() {
    // A strip of twelve triangles. The far ones are drawn, so the eye may be inside.
    vec3 corner = vec3((ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexIndex) & 1);
    vec3 turned = inOrigin.xyz + corner * vec3(inTile.zw, inLength.x) * inOrigin.w;
    gl_Position = viewProjection * vec4(eyePosition.xyz + turned * mat3(projectedShadowAxes), 1.0);
    // The far plane must not cut it.
    gl_Position.z = eyePosition.w > 0.0 ? 0.5 * depthRange.x : 0.5;
    origin = vec4(inOrigin.xyz, 1.0 / inOrigin.w);
    tile = inTile;
    fade = inLength.yz;
}
