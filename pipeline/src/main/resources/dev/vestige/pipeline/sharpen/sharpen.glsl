// An unsharp mask on the scene's own pixels, with the gain in sharpenGain.x.
#include "vestige/warp-hooks.glsl"

vec4 sharpen(vec4 color) {
    vec2 position = warp(screenUv) * sceneSize.xy;
    ivec2 centre = ivec2(floor(position));
    // The detail is what a tent filter keeps and a quadratic B-spline blurs away. It comes from the scene's texels alone,
    // so what antialiasing has mixed into the colour is not amplified.
    vec2 t = fract(position);
    vec2 tent[3] = vec2[](max(0.5 - t, 0.0), 1.0 - abs(t - 0.5), max(t - 0.5, 0.0));
    vec2 spline[3] = vec2[](0.5 * (1.0 - t) * (1.0 - t), 0.5 + t * (1.0 - t), 0.5 * t * t);
    vec4 detail = vec4(0.0);
    vec4 least = color;
    vec4 most = color;
    bool onlyScene = true;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            ivec2 texel = clamp(centre + ivec2(x - 1, y - 1), ivec2(0), ivec2(sceneSize.xy) - 1);
            vec4 light = sceneColorFetch(texel);
            detail += light * (tent[x].x * tent[y].y - spline[x].x * spline[y].y);
            least = min(least, light);
            most = max(most, light);
            bool scene = sceneIdFetch(texel) == ID_SCENE;
            onlyScene = onlyScene && scene;
        }
    }
    // Hard edges get less, which would bring their stair steps back. Nothing passes its neighbours' range, so none rings.
    float evenness = (least.r + least.g + least.b) / max(most.r + most.g + most.b, 1e-6);
    vec4 sharpened = clamp(color + sharpenGain.x * mix(0.25, 1.0, evenness) * detail, least, most);
    return onlyScene ? sharpened : color;
}
