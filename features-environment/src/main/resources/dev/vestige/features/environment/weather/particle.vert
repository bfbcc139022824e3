#version 450
#include "vestige/fog-hooks.glsl"
#include "vestige/weather.glsl"

// Each drop, flake or splash is one triangle, placed by its number and the time alone. The macro RAIN, SNOW or SPLASH says which.

layout(set = 2, binding = 0) uniform sampler2D roofs;

layout(location = 0) out vec2 point;
layout(location = 1) flat out vec4 color;
layout(location = 2) flat out float age;

// Of the highest surface above or below a place, or far down if there is none.
float roofHeight(vec3 position) {
    vec2 place = weatherInRoofs(position).xy;
    float stored = place == clamp(place, 0.0, 1.0) ? textureLod(roofs, place, 0.0).r : 0.0;
    return weatherRoofs.y + (stored - 0.5) * WEATHER_ROOF_SPAN;
}

// The one copy that lies in a box, of a point that repeats through the world. It fades towards the box's sides.
vec3 wrapped(vec3 point, float side, inout float alpha) {
    vec3 middle = weatherBox.xyz + eyePosition.w * (weatherBox.xyz - eyePosition.xyz) * (side / weatherBox.w - 1.0);
    vec3 within = fract((point - middle) / side) - 0.5;
    vec3 edge = abs(within);
    alpha *= 1.0 - smoothstep(0.42, 0.5, max(edge.x, max(edge.y, edge.z)));
    return middle + within * side;
}

void main() {
    int index = gl_InstanceIndex * PER_INSTANCE + gl_VertexIndex / 3;
    int corner = gl_VertexIndex % 3;
    vec4 chance = weatherRandom(index, 0);
    mat3 viewAxes = transpose(mat3(viewMatrix));
    float seconds = weatherGround.w;
    // A third of them fill a wider box, and stand for many.
    float side = weatherBox.w * (index % 3 == 2 ? 4.0 : 1.0);
    float pace = 8.0 + floor(4.0 * chance.w);
    age = 0.0;

#if defined(RAIN)
    float alpha = clamp(weatherFall.x - float(index), 0.0, 1.0) * (0.3 + 0.35 * fract(16.0 * chance.w));
    vec3 position = wrapped(chance.xyz * side + vec3(0.5 * weatherWind.x, -pace * seconds, 0.5 * weatherWind.y), side, alpha);
    vec3 streak = vec3(-0.5 * weatherWind.z, pace, -0.5 * weatherWind.w) * (index % 3 == 2 ? 0.11 : 0.055);
    float radius = 0.004;
#elif defined(SNOW)
    float alpha = clamp(weatherFall.y - float(index), 0.0, 1.0) * 0.95;
    vec3 position = wrapped(chance.xyz * side + vec3(0.25 * weatherWind.x, -0.125 * pace * seconds, 0.25 * weatherWind.y), side, alpha);
    position.xz += 0.22 * sin(6.2831853 * (fract(seconds * vec2(pace, 19.0 - pace) / 32.0) + 37.0 * chance.xz));
    float radius = (0.014 + 0.02 * fract(16.0 * chance.w)) * (index % 3 == 2 ? 1.6 : 1.0);
#else
    float alpha = clamp(weatherFall.x / float(DROPS_PER_SPLASH) - float(index), 0.0, 1.0) * (0.2 + 0.35 * chance.x);
    float turn = 4.0 * seconds + chance.w;
    age = fract(turn);
    vec2 spot = weatherRandom(index, 1 + (int(turn) & 1023)).xy * weatherBox.w;
    vec3 position = wrapped(vec3(spot.x, weatherBox.y + 0.5 * weatherBox.w, spot.y), weatherBox.w, alpha);
    position.y = roofHeight(position) + 0.02;
    float radius = 0.06 + 0.06 * chance.z;
#endif

    vec3 fromEye = position - eyePosition.xyz;
    float depth = -dot(fromEye, viewAxes[2]);
    // What is smaller than a pixel would flicker, so it is widened and made fainter.
    float shown = max(radius, 0.9 * weatherFall.z * mix(1.0, depth, eyePosition.w));
    alpha *= smoothstep(0.6, 1.8, depth) * sqrt(radius / shown);
#ifdef SPLASH
    alpha *= 1.8 * step(weatherRoofs.y - 0.49 * WEATHER_ROOF_SPAN, position.y);
#else
    alpha *= step(roofHeight(position), position.y);
#endif

#if defined(RAIN)
    point = vec2(corner == 2 ? 0.0 : 2.0 * float(corner) - 1.0, float(corner == 2));
    vec3 across = cross(streak, mix(-viewAxes[2], fromEye, eyePosition.w));
    position += across * (1.5 * point.x * shown * inversesqrt(dot(across, across) + 1e-12)) + streak * point.y;
#else
#ifdef SNOW
    point = corner == 2 ? vec2(0.0, 2.0) : vec2(3.4641 * float(corner) - 1.73205, -1.0);
#else
    point = corner == 2 ? vec2(0.0, -0.1) : vec2(3.2 * float(corner) - 1.6, 1.1);
#endif
    position += viewAxes * vec3(point * shown, 0.0);
#endif
    vec4 fog = fogAlong(fromEye);
    color = vec4(1.9 * weatherGlow() * fog.a + fog.rgb, 1.0) * alpha;
    gl_Position = alpha > 0.004 ? viewProjection * vec4(position, 1.0) : vec4(0.0, 0.0, 0.5, 1.0);
}
