// The data texture: an array of vec4, folded into rows.
#ifndef VESTIGE_RECORDS
#define VESTIGE_RECORDS

layout(set = 0, binding = 1) uniform sampler2D records;

vec4 record(uint texel) {
    return texelFetch(records, ivec2(texel % uint(RECORDS_WIDTH), texel / uint(RECORDS_WIDTH)), 0);
}
#endif
