// The sun's cascaded shadows. A map runs from 0 to 1 across and down, and its depth from 0 to 1 towards the sun.
// The parameters are few, since a software renderer pays far more to load a number than to work one out.
//   sunShadowForward  the plane whose value, from the eye, is the view depth past the first cascade's start
//   sunShadowEnds     that depth at each cascade's end
//   sunShadowAcross   the maps' X axis, and the share of a cascade over which it gives way
//   sunShadowDepth    the eye's depth in the maps, and that of a metre; the comparisons across the filter; the bias
//   sunShadowMaps     a column for each cascade: where the eye is in its map, and how far a metre goes

// Texels along the normal: for every surface, since levels of detail stray; and where the light grazes, for each comparison.
const float SUN_SHADOW_FLAT_LIFT = 0.7;
const float SUN_SHADOW_GRAZING_LIFT = 0.6;

// The point is in metres from the eye, and the lift in map widths.
float sunShadowIn(float cascade, vec3 point, vec3 lift, vec2 texel) {
    vec4 map = sunShadowMaps[int(cascade)];
    point += lift / min(map.z, map.w);
    float depth = max(sunShadowDepth.x + point.z * sunShadowDepth.y, 0.0);
    float taps = sunShadowDepth.z;
    // Only a map that holds all the casters has points outside it, and its border is blank.
    vec2 inMap = clamp(map.xy + point.xy * map.zw, 2.0 * texel.y, 1.0 - 2.0 * texel.y);
    vec2 corner = vec2((inMap.x + cascade) * texel.x / texel.y, inMap.y) - 0.5 * (taps - 1.0) * texel;
    float lit = 0.0;
    vec2 tap = vec2(0.0);
    do {
        lit += textureLod(sunShadowMapSampler, vec3(corner + tap * texel, depth), 0.0);
        tap = tap.x + 1.0 < taps ? vec2(tap.x + 1.0, tap.y) : vec2(0.0, tap.y + 1.0);
    } while (tap.y < taps);
    return 1.0 - lit / (taps * taps);
}

void sunShadow(inout Surface surface) {
    vec3 fromEye = surface.position - eyePosition.xyz;
    vec2 atlas = vec2(textureSize(sunShadowMapSampler, 0));
    float cascades = round(atlas.x / atlas.y);
    // A whole number inside a cascade, and a fraction where it gives way to the next. After the last comes full light.
    vec4 bands = (sunShadowEnds - vec4(0.0, sunShadowEnds.xyz)) * sunShadowAcross.w;
    vec4 past = (dot(sunShadowForward, vec4(fromEye, 1.0)) - sunShadowEnds) / bands + 1.0;
    float place = dot(clamp(past, 0.0, 1.0), vec4(1.0));

    mat3 axes = mat3(sunShadowAcross.xyz, cross(sunShadowAcross.xyz, toSun.xyz), toSun.xyz);
    vec3 point = fromEye * axes;
    vec3 normal = surface.normal * axes;
    float texels = SUN_SHADOW_FLAT_LIFT + SUN_SHADOW_GRAZING_LIFT * sunShadowDepth.z * length(normal.xy);
    vec3 lift = normal * (texels * sunShadowDepth.w / atlas.y);

    float end = surface.receivesShadows ? min(place + 1.0, cascades) : 0.0;
    float cascade = floor(place);
    float shade = 0.0;
    // Renderers that run both sides of a branch still leave such a loop after one turn.
    do {
        float share = cascade < end ? 1.0 - abs(place - cascade) : 0.0;
        shade += share * sunShadowIn(min(cascade, cascades - 1.0), point, lift, 1.0 / atlas);
    } while (++cascade < end);
    surface.sunlight = min(surface.sunlight, 1.0 - shade);
}
