// Courses of blocks, laid out in the world. m_block is a block's length, its height and the joint's width, in metres.

float masonryHash(vec2 cell) {
    uvec2 at = uvec2(ivec2(cell) + 4096);
    uint h = at.x * 0x27D4EB2Fu + at.y * 0x165667B1u;
    return float(((h ^ (h >> 15)) * 0x85EBCA6Bu) >> 16) / 65535.0;
}

float masonryNoise(vec2 at) {
    vec2 cell = floor(at);
    vec2 share = smoothstep(0.0, 1.0, at - cell);
    return mix(mix(masonryHash(cell), masonryHash(cell + vec2(1.0, 0.0)), share.x),
               mix(masonryHash(cell + vec2(0.0, 1.0)), masonryHash(cell + 1.0), share.x), share.y);
}

void materialSurface(inout Surface surface) {
    vec3 facing = abs(surface.normal);
    vec2 at = facing.y > 0.7 ? surface.position.xz : facing.x > 0.7 ? surface.position.zy : surface.position.xy;
    vec2 pixel = fwidth(at) + 1e-5;
    vec2 blocks = at / m_block.xy;
    blocks.x += 0.43 * floor(blocks.y);
    float wear = masonryNoise(3.1 * at);
    float grain = masonryNoise(23.0 * at.yx + wear);
    vec2 inside = (0.5 - abs(fract(blocks) - 0.5)) * m_block.xy - m_block.z * (0.2 + 0.5 * grain);
    vec2 face = clamp(0.5 + inside / pixel, 0.0, 1.0);
    float shade = 0.86 + 0.2 * masonryHash(floor(blocks)) + 0.14 * (wear - 0.5) + 0.07 * (grain - 0.5);
    surface.baseColor *= mix(0.55, shade, face.x * face.y);
}
