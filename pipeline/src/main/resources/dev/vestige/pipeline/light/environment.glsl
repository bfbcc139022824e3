// Light from an environment. environmentSettings holds the cosine and sine of its rotation, its intensity and its cube's
// last level.

vec3 environmentDirection(vec3 world) {
    vec2 turn = environmentSettings.xy;
    return vec3(turn.x * world.x - turn.y * world.z, world.y, turn.y * world.x + turn.x * world.z);
}

void environmentLight(inout Surface s) {
    vec4 n = vec4(environmentDirection(s.normal), 1.0);
    vec3 matt = vec3(dot(n, environmentRed * n), dot(n, environmentGreen * n), dot(n, environmentBlue * n));
    s.ambient = max(matt, 0.0) * environmentSettings.z;

    // The rougher a surface is, the more its lobe leans from the mirror direction to the normal.
    float roughness = clamp(s.roughness, 0.0, 1.0);
    float alpha = roughness * roughness;
    vec3 lobe = environmentDirection(mix(reflect(-s.toViewer, s.normal), s.normal, alpha * alpha));
    vec3 blurred = textureLod(environmentCubeSampler, lobe, roughness * (2.0 - roughness) * environmentSettings.w).rgb;
    // The roughest lobe is a matt surface's, whose light is smoother than the cube's last few texels.
    blurred = mix(blurred * environmentSettings.z, s.ambient, alpha * alpha);

    // The lobe counts one bounce. The light that it loses bounces on between the facets, and is tinted again.
    vec2 once = ambientReflectance(shadedRoughness(s), clamp(dot(s.normal, s.toViewer), 0.0, 1.0));
    s.reflected = blurred * (1.0 + reflectanceOf(s) * (1.0 / (once.x + once.y) - 1.0));
}
