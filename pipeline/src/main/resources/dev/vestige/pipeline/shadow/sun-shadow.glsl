// The sun's cascaded shadows. A map runs from 0 to 1 across and down, and its depth from 1 to 0 along the light.
//   sunShadowAxes         turns the world to those directions
//   sunShadowEyes         a column for each cascade: where the eye is in its map
//   sunShadowScales       a column for each: how far a metre goes in its map, and the metres in a texel
//   sunShadowFadeStarts, sunShadowFadeRates  for each, the view depth where it starts to give way, and how fast
//   sunShadowLayout       the number of cascades, its reciprocal, a texel, and the comparisons across the filter
//   sunShadowLift         texels along the normal: for every surface, and more where the light grazes; a comparison's weight

float sunShadowIn(float cascade, vec3 fromEye, vec3 lift) {
    vec4 chosen = vec4(equal(vec4(cascade), vec4(0.0, 1.0, 2.0, 3.0)));
    vec4 scale = sunShadowScales * chosen;
    vec3 point = (sunShadowEyes * chosen).xyz + (fromEye + lift * scale.w) * scale.xyz;
    float depth = max(point.z, 0.0);
    float texel = sunShadowLayout.z;
    float taps = sunShadowLayout.w;
    // Only a map that holds all the casters has points outside it, and its border is blank.
    vec2 corner = clamp(point.xy, 2.0 * texel, 1.0 - 2.0 * texel) - 0.5 * (taps - 1.0) * texel;
    float lit = 0.0;
    vec2 tap = vec2(0.0);
    do {
        vec2 uv = corner + tap * texel;
        lit += textureLod(sunShadowMapSampler, vec3((uv.x + cascade) * sunShadowLayout.y, uv.y, depth), 0.0);
        tap = tap.x + 1.0 < taps ? vec2(tap.x + 1.0, tap.y) : vec2(0.0, tap.y + 1.0);
    } while (tap.y < taps);
    return 1.0 - lit * sunShadowLift.z;
}

void sunShadow(inout Surface surface) {
    vec3 fromEye = surface.position - eyePosition.xyz;
    float viewDepth = -(mat3(viewMatrix) * fromEye).z;
    // A whole number inside a cascade, and a fraction where it gives way to the next. After the last comes full light.
    float place = dot(clamp((viewDepth - sunShadowFadeStarts) * sunShadowFadeRates, 0.0, 1.0), vec4(1.0));
    vec3 turned = mat3(sunShadowAxes) * fromEye;
    vec3 normal = mat3(sunShadowAxes) * surface.normal;
    vec3 lift = normal * (sunShadowLift.x + sunShadowLift.y * length(normal.xy));
    float end = surface.receivesShadows ? min(place + 1.0, sunShadowLayout.x) : 0.0;
    float cascade = floor(place);
    float shade = 0.0;
    // Renderers that run both sides of a branch still leave such a loop after one turn.
    do {
        float share = cascade < end ? 1.0 - abs(place - cascade) : 0.0;
        shade += share * sunShadowIn(min(cascade, sunShadowLayout.x - 1.0), turned, lift);
    } while (++cascade < end);
    surface.sunlight = min(surface.sunlight, 1.0 - shade);
}
