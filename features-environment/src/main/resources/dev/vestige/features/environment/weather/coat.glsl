const vec3 WEATHER_SNOW = vec3(0.9, 0.92, 0.95);
const vec3 WEATHER_SNOW_HOLLOW = vec3(0.72, 0.79, 0.92);

// Plants show through snow, or a meadow would be one blank sheet. They throw more light between them.
#ifdef PLANT
const float WEATHER_MOST_SNOW = 0.66;
const float WEATHER_SNOW_BOUNCE = 0.8;
#else
const float WEATHER_MOST_SNOW = 1.0;
const float WEATHER_SNOW_BOUNCE = 0.2;
#endif

// Four numbers from 0 to 1 for a cell of a grid.
vec4 weatherChance(vec2 cell) {
    uint bits = uint(int(cell.x)) * 0x9E3779B1u ^ uint(int(cell.y)) * 0x85EBCA77u;
    bits = (bits ^ (bits >> 15u)) * 0x2C1B3C6Du;
    return vec4(ivec4(uvec4(bits >> 24u, bits >> 18u, bits >> 12u, bits >> 6u) & 255u)) / 255.0;
}

// Two smooth noises, each from 0 to 1.
vec2 weatherNoise(vec2 point) {
    vec2 cell = floor(point);
    vec2 ease = smoothstep(0.0, 1.0, point - cell);
    uvec2 low = uvec2(ivec2(cell)) * uvec2(0x9E3779B1u, 0x85EBCA77u);
    uvec4 bits = (low.x + uvec4(0u, 0x9E3779B1u, 0u, 0x9E3779B1u)) ^ (low.y + uvec4(0u, 0u, 0x85EBCA77u, 0x85EBCA77u));
    bits = (bits ^ (bits >> 15u)) * 0x2C1B3C6Du;
    vec4 shares = vec4(1.0 - ease.x, ease.x, 1.0 - ease.x, ease.x) * vec4(1.0 - ease.yy, ease.yy);
    return vec2(dot(shares, vec4(ivec4(bits >> 24u))), dot(shares, vec4(ivec4((bits >> 16u) & 255u)))) / 255.0;
}

// 1 under the open sky and 0 under a roof. Beyond the map all is open.
float weatherOpenness(vec3 position, vec3 normal, vec2 stray) {
    vec3 lift = (1.5 * normal + vec3(stray.x, 1.5, stray.y)) * weatherLight.w;
    vec3 place = weatherInRoofs(position + lift);
    vec2 out2 = abs(place.xy - 0.5);
    return max(textureLod(weatherRoofMapSampler, place, 0.0), smoothstep(0.45, 0.5, max(out2.x, out2.y)));
}

// The slope of the ring that spreads in each cell of a grid.
vec2 weatherRipple(vec2 point) {
    vec2 cell = floor(point);
    vec4 chance = weatherChance(cell);
    vec2 away = point - cell - 0.35 - 0.3 * chance.xy;
    float age = fract(1.5 * weatherGround.w + chance.z);
    float reach = length(away) + 1e-4;
    float past = clamp((reach - 0.27 * age) * 12.5, -1.0, 1.0);
    float wave = past * (1.0 - past * past) * (1.0 - age) * clamp(8.0 * (1.3 * weatherGround.z - chance.w), 0.0, 1.0);
    return away * (wave / reach);
}

void weatherSoak(inout Surface s, float wet, float hollow) {
    s.baseColor *= mix(vec3(1.0), 0.5 + 0.3 * min(s.baseColor, 1.0), wet * (1.0 - s.metallic));
    s.roughness = mix(s.roughness, min(s.roughness, 0.42 - 0.2 * hollow), wet);
#ifndef VERTEX
    s.film = max(s.film, 0.55 * wet);
#endif
#if !defined(VERTEX) && !defined(PLANT)
    // Far puddles would be bright specks, and far rings smaller than a pixel.
    float away = mix(1.0, distance(s.position, eyePosition.xyz), eyePosition.w);
    float level = smoothstep(0.975, 0.995, s.normal.y) * clamp(1.8 - away / 20.0, 0.0, 1.0);
    float puddle = smoothstep(0.0, 0.07, hollow - 1.0 + 0.94 * level * (wet - 0.5));
    float near = clamp(2.5 - 60.0 * weatherFall.z * away, 0.0, 1.0);
    vec2 slope = near * 0.6 * (weatherRipple(s.position.xz * 2.1) + weatherRipple(s.position.xz * 2.9 + 7.3));
    // Under an even sky a ring has nothing to mirror, so it is lightened.
    s.baseColor = mix(s.baseColor, 0.55 * s.baseColor + 9.0 * dot(slope, slope), puddle);
    s.normal = mix(s.normal, normalize(vec3(slope.x, 1.0, slope.y)), puddle);
    s.roughness = mix(s.roughness, 0.07, puddle);
    s.film = mix(s.film, 1.0, puddle);
#endif
}

void weatherSettle(inout Surface s, float depth, vec2 noise) {
    float snow = WEATHER_MOST_SNOW * smoothstep(0.0, 0.3, 1.45 * depth - 0.1 - 0.8 * noise.x);
    s.baseColor = mix(s.baseColor, mix(WEATHER_SNOW, WEATHER_SNOW_HOLLOW, noise.y * noise.y), snow);
    s.roughness = mix(s.roughness, 0.85, snow);
    s.metallic *= 1.0 - snow;
    s.emissive *= 1.0 - 0.8 * snow;
    s.film *= 1.0 - snow;
    s.occlusion *= 1.0 + WEATHER_SNOW_BOUNCE * snow;
}

void weatherCoat(inout Surface s) {
    vec2 broad = weatherNoise(s.position.xz * 0.55);
    vec2 fine = weatherNoise(mat2(1.9, 1.3, -1.3, 1.9) * s.position.xz);
    vec2 noise = mix(broad, fine, vec2(0.22, 0.4));
    // The edge of a shelter is ragged, and spattered. On a wall, straying would lead into the wall.
    vec2 stray = 3.0 * fine + 1.6 * weatherChance(floor(s.position.xz * 45.0)).xy - 2.3;
    float open = weatherOpenness(s.position, s.normal, stray * s.normal.y * s.normal.y);
    float rise = s.normal.y;
    // A pattern that is fixed in the world would slide over whatever walks through it.
    bool moves = surfaceId == ID_CHARACTER;
    weatherSoak(s, weatherGround.x * open * smoothstep(-0.7, 0.0, rise), moves ? 0.0 : noise.x);
    weatherSettle(s, weatherGround.y * open * smoothstep(0.15, 0.95, rise), moves ? vec2(1.15, 0.5) : noise.yx);
    s.sunlight *= weatherLight.x;
    s.occlusion *= weatherLight.y;
}
