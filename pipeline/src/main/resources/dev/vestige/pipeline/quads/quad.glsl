// What the shaders of a QuadDrawing share. Varyings of their own start at location 2.
#ifndef VESTIGE_QUAD
#define VESTIGE_QUAD
#include "vestige/stage.glsl"

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

// From (-1, -1) at the quad's bottom left to (1, 1).
layout(location = 0) VARYING vec2 quadPoint;
#ifdef QUAD_IMAGES
// The middle of the quad's cell and half its size, which is 0 for a quad with no image.
layout(location = 1) flat VARYING vec4 quadCell;
#endif

#ifdef VERTEX
layout(location = 0) in vec4 quadCentreAndRotation;
layout(location = 1) in vec4 quadColor;
layout(location = 2) in vec3 quadSizeAndCell;
layout(location = 3) in vec2 quadGrid;
layout(location = 4) in vec4 quadParameters;

struct Quad {
    vec3 corner;     // this vertex, in the world
    vec3 right;      // along the quad's sides: world space, unit length
    vec3 up;
    vec2 size;       // metres
    float viewDepth; // the same all over the quad
};

// Sets gl_Position and this file's varyings. A quad that is not shown covers no pixel.
Quad placeQuad(bool shown) {
    mat3 viewAxes = transpose(mat3(viewMatrix));
    vec2 turn = vec2(cos(quadCentreAndRotation.w), sin(quadCentreAndRotation.w));
    quadPoint = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0;

    Quad quad;
    quad.right = viewAxes * vec3(turn, 0.0);
    quad.up = viewAxes * vec3(-turn.y, turn.x, 0.0);
    quad.size = quadSizeAndCell.xy;
    vec2 reach = shown ? 0.5 * quad.size * quadPoint : vec2(0.0);
    quad.corner = quadCentreAndRotation.xyz + quad.right * reach.x + quad.up * reach.y;
    quad.viewDepth = dot(eyePosition.xyz - quadCentreAndRotation.xyz, viewAxes[2]);
    gl_Position = viewProjection * vec4(quad.corner, 1.0);

#ifdef QUAD_IMAGES
    ivec2 grid = max(ivec2(quadGrid), 1);
    int cell = int(quadSizeAndCell.z);
    vec2 middle = vec2(cell % grid.x, cell / grid.x % grid.y) + 0.5;
    quadCell = vec4(middle, vec2(quadGrid.x > 0.0 ? 0.5 : 0.0)) / vec4(grid, grid);
#endif
    return quad;
}
#else
#ifdef QUAD_IMAGES
layout(set = 2, binding = 0) uniform sampler2D quadImage;
#endif

// The quad's image at this pixel, or the given value if it has none.
vec4 quadTexel(vec4 otherwise) {
#ifdef QUAD_IMAGES
    // Half a texel inside the cell, so that filtering takes in none of its neighbours.
    vec2 inside = max(quadCell.zw - 0.5 / vec2(textureSize(quadImage, 0)), 0.0);
    vec2 fromMiddle = clamp(vec2(quadPoint.x, -quadPoint.y) * quadCell.zw, -inside, inside);
    vec4 texel = texture(quadImage, quadCell.xy + fromMiddle);
    return quadCell.z > 0.0 ? texel : otherwise;
#else
    return otherwise;
#endif
}

// 1 in the middle, falling smoothly to 0 at the circle that touches the quad's sides.
float quadRoundness() {
    float inside = max(1.0 - dot(quadPoint, quadPoint), 0.0);
    return inside * inside;
}
#endif
#endif
