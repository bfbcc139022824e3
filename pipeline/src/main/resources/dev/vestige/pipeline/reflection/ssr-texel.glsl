// What the steps of screen-space reflections share.
//
// ssrGrid:         the columns and rows of rays, and the size of a texel of ssrLevels.
// ssrRegion:       the corners of the part of the picture that is traced.
// ssrPast:         1 if ssrColor holds a frame, the change of exposure since, and the strength on the ground.
// ssrReprojection: from view space to that frame's clip space.
// ssrPoolBoxes:    each pool's least and greatest X and Z, from the eye. ssrPoolHeights: its Y, or 0 for no pool.

// Exposed light in 8 bits a channel, which every device can draw to and filter. It reaches 16, so a lamp stays bright.
vec3 ssrPacked(vec3 light) {
    return sqrt(light * 1.0625 / (light + 1.0));
}

vec3 ssrUnpacked(vec3 texel) {
    return texel * texel / (1.0625 - texel * texel);
}

// ssrLevels has the rays sharp, and below them, side by side, blurred at a third and at a sixth of the size.
float ssrLevelScale(float level) {
    return max(3.0 * level, 1.0);
}

// A level's corner and size, in texels.
vec4 ssrLevelBox(float level) {
    vec2 corner = vec2(level > 1.5 ? floor(0.5 * ssrGrid.x + 0.75) : 0.0, level > 0.5 ? ssrGrid.y : 0.0);
    return vec4(corner, ceil((ssrGrid.xy - 0.5) / ssrLevelScale(level)));
}
