// Point, spot and directional lights. Lamps.java and Clusters.java describe the two textures.

// A table has rows of 2048 texels.
vec4 lampsTexel(sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 2047, index >> 11), 0);
}

int lampsCell(vec3 position) {
    vec3 seen = mat3(viewMatrix) * (position - eyePosition.xyz);
    vec2 tile = (seen.xy / (eyePosition.w > 0.0 ? max(-seen.z, 1e-9) : 1.0) * lampsLens.xy + 0.5) * lampsGrid.xy;
    float slice = log2(1.0 + max(-seen.z - lampsLens.z, 0.0) * lampsLens.w) * lampsGrid.w;
    vec3 cell = floor(clamp(vec3(tile, slice), vec3(0.0), lampsGrid.xyz - 1.0));
    return int((cell.z * lampsGrid.y + cell.y) * lampsGrid.x + cell.x);
}

// The fall-off and the cone are those that KHR_lights_punctual recommends.
void lampsAdd(inout Surface s, int first) {
    vec4 place = lampsTexel(lampDataSampler, first);
    vec4 light = lampsTexel(lampDataSampler, first + 1);
    vec3 toLamp = place.w > 0.0 ? place.xyz - s.position : place.xyz;
    float squared = max(dot(toLamp, toLamp), 1e-6);
    float nearness = inversesqrt(squared);
    float far = squared * place.w;
    float share = max(1.0 - far * far, 0.0) * nearness * nearness;
    toLamp *= nearness;
    if (light.w > 0.0) {
        vec4 cone = lampsTexel(lampDataSampler, first + 2);
        float inside = clamp((dot(cone.xyz, toLamp) - cone.w) * light.w, 0.0, 1.0);
        share *= inside * inside;
    }
    addLamp(s, toLamp, light.rgb * share);
}

void lampsGather(inout Surface s) {
    int next = int(lampsTexel(lampListsSampler, lampsCell(s.position)).r);
    if (next > 0) {
        int entry;
        do {
            entry = int(lampsTexel(lampListsSampler, next++).r);
            lampsAdd(s, abs(entry) - 1);
        } while (entry > 0);
    }
}
