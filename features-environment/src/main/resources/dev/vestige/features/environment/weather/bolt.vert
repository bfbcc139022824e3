#version 450
#include "vestige/stage.glsl"
#include "vestige/weather.glsl"
#include "vestige/dome.glsl"

layout(location = 0) out vec2 acrossAndStrength;

// How far a channel has strayed sideways, from -1 to 1, after so many joints.
float stray(int channel, int joint) {
    float bends = mix(weatherRandom(channel, 100 + joint / 4).x, weatherRandom(channel, 101 + joint / 4).x, float(joint % 4) / 4.0);
    return 1.4 * bends + 0.6 * weatherRandom(channel, joint).x - 1.0;
}

// Each instance is a strip: a bolt or one of its two branches. The bolts stand round the horizon, so that most views have one.
void main() {
    int strike = int(weatherFall.w);
    int bolt = 16 * strike + gl_InstanceIndex / 3 * 3;
    int branch = gl_InstanceIndex % 3;
    int joint = gl_VertexIndex / 2;
    float down = float(joint) / float(JOINTS);
    int fork = branch * JOINTS / 4;
    float bearing = 6.2831853 * (weatherRandom(strike, -1).x + float(gl_InstanceIndex / 3) / float(BOLTS));
    bearing += 0.035 * stray(bolt, branch == 0 ? joint : fork);
    float drop = float(fork) / float(JOINTS) + down * (branch == 0 ? 1.0 : 0.35);
    if (branch > 0) {
        bearing += down * (branch == 1 ? 0.07 : -0.06) + 0.012 * min(float(joint), 1.0) * stray(bolt + branch, joint);
    }
    float across = 2.0 * float(gl_VertexIndex % 2) - 1.0;
    bearing += across * 0.012;
    acrossAndStrength = vec2(across, weatherLight.z * smoothstep(0.0, 0.2, drop) * (branch == 0 ? 1.0 : 0.4 * (1.0 - down)));
    gl_Position = domePosition(vec3(cos(bearing), 0.36 * (1.0 - drop), sin(bearing)));
}
