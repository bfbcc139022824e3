// A corner of a strip over a rectangle of texels: left, top, right and bottom.
vec4 cornerOf(uvec4 texels) {
    vec2 corner = vec2(gl_VertexIndex < 2 ? texels.x : texels.z, (gl_VertexIndex & 1) == 0 ? texels.y : texels.w);
    return vec4(corner / STAIN_TEXTURE_SIZE * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.5, 1.0);
}
