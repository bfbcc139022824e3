#version 450
#include "vestige/stage.glsl"
#include "vestige/scene.glsl"

layout(location = 0) flat in vec4 origin;
layout(location = 1) flat in vec4 tile;
layout(location = 2) flat in vec2 fade;

// Where a caster's depths begin, from the near end of the atlas.
const float FRONT = 0.25;

// In texels: how far a receiver is lifted along its normal and towards the light, and how far the filter reads.
const float LIFT = 1.25;
const float BIAS = 1.0;
const float FILTER_REACH = 1.5;

// From the first to the second, a step to the neighbouring pixels, in pixels, is ever more likely to cross an outline.
const vec2 LONG_STEPS = vec2(5.0, 20.0);

// The normal, or the way to the light where the neighbours lie on another surface.
vec3 liftDirection(vec3 point, float viewDepth) {
    vec3 right = dFdx(point);
    vec3 down = dFdy(point);
    vec3 normal = cross(down, right);
    float pixel = 2.0 * viewExtent.y * (viewExtent.z * viewDepth + viewExtent.w) * sceneSize.w;
    float doubt = smoothstep(LONG_STEPS.x, LONG_STEPS.y, (length(right) + length(down)) / pixel);
    return mix(normal * inversesqrt(max(dot(normal, normal), 1e-36)), vec3(0.0, 0.0, -1.0), doubt);
}

void main() {
    vec2 uv = gl_FragCoord.xy * sceneSize.zw;
    float viewDepth = depthWAt(uv).r;
    vec3 turned = mat3(projectedShadowAxes) * fromEyeAt(uv, min(viewDepth, 1e7));
    vec3 point = (turned - origin.xyz) * origin.w + LIFT * liftDirection(turned, viewDepth);
    bool inside = all(greaterThan(point, vec3(FILTER_REACH, FILTER_REACH, 0.0)))
               && all(lessThan(point, vec3(tile.zw - FILTER_REACH, fade.x)));
    if (!inside || viewDepth >= depthRange.y) {
        discard;
    }
    float texel = 1.0 / float(textureSize(shadowTilesSampler, 0).x);
    vec3 middle = vec3((tile.xy + point.xy) * texel, max(1.0 - FRONT - (point.z - BIAS) * texel, 0.0));
    vec3 aside = vec3(0.5, -0.5, 0.0) * texel;
    float lit = textureLod(shadowTilesSampler, middle + aside.xxz, 0.0)
              + textureLod(shadowTilesSampler, middle + aside.xyz, 0.0)
              + textureLod(shadowTilesSampler, middle + aside.yxz, 0.0)
              + textureLod(shadowTilesSampler, middle + aside.yyz, 0.0);
    writeShadowMask(vec4((1.0 - 0.25 * lit) * min((fade.x - point.z) * fade.y, 1.0)));
}
