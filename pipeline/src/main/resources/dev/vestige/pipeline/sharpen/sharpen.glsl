// An unsharp mask on the scene's own pixels, with the gain in sharpenGain.x.
#include "vestige/warp-hooks.glsl"

vec4 sharpen(vec4 color) {
    vec2 position = warp(screenUv) * sceneSize.xy;
    ivec2 centre = ivec2(floor(position));
    // A quadratic B-spline blurs three texels, and glides from one to the next as the position moves.
    vec2 t = fract(position);
    vec2 weights[3] = vec2[](0.5 * (1.0 - t) * (1.0 - t), 0.5 + t * (1.0 - t), 0.5 * t * t);
    vec4 blurred = vec4(0.0);
    vec4 least = color;
    vec4 most = color;
    bool onlyScene = true;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            ivec2 texel = clamp(centre + ivec2(x - 1, y - 1), ivec2(0), ivec2(sceneSize.xy) - 1);
            vec4 light = sceneColorFetch(texel);
            blurred += light * (weights[x].x * weights[y].y);
            least = min(least, light);
            most = max(most, light);
            bool scene = sceneIdFetch(texel) == ID_SCENE;
            onlyScene = onlyScene && scene;
        }
    }
    // Nothing passes its neighbours' range, so no edge rings.
    vec4 sharpened = clamp(color + sharpenGain.x * (color - blurred), least, most);
    return onlyScene ? sharpened : color;
}
