#ifndef SKY_AIR
#define SKY_AIR

// The horizon's colour, by the cosine of the bearing from the sun.
vec3 skyHorizonAt(float sunward) {
    float towards = max(sunward, 0.0);
    float squared = towards * towards;
    return skyHorizon.rgb + skyHorizonSunward.rgb * (squared * mix(squared, 1.0, 0.35));
}

vec3 airLight(vec3 direction) {
    return skyHorizonAt(dot(direction, skyBearingSeen.xyz));
}
#endif
