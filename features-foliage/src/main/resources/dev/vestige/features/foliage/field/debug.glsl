// Paints the fields on the scene's surfaces: a blue wash, a yellow border, and each push in the colour of its direction.
#include "foliage/field.glsl"

// How far a place is out from a field's middle: 1 at the border.
float fieldDebugOut(vec2 world, vec4 place) {
    vec2 local = abs(fieldLocal(world, place));
    return 2.0 * max(local.x, local.y);
}

vec4 fieldDebug(vec4 color) {
    float depth = viewDepthHere();
    vec3 world = eyePosition.xyz + fromEyeAt(screenUv, depth);
    float wash = 0.0;
    float border = 0.0;
    float far;
#define FIELD(place, tile) \
    far = fieldDebugOut(world.xz, place); \
    wash = max(wash, step(far, 1.0)); \
    border = max(border, step(abs(far - 1.0), clamp(fwidth(far), 0.006, 0.02)));
    FIELDS
#undef FIELD
    vec3 push = fieldPush(world);
    vec3 painted = mix(color.rgb, vec3(0.0, 0.1, 0.6), 0.25 * wash);
    painted = mix(painted, vec3(1.0, 0.5 + 0.5 * push.xz), length(push));
    painted = mix(painted, vec3(1.0, 0.8, 0.0), border);
    return depth < depthRange.y ? vec4(painted, color.a) : color;
}
