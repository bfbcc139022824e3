#version 450
#include "decal.glsl"

layout(location = 3) flat in vec4 boxRight;
layout(location = 4) flat in vec4 boxUp;
layout(location = 5) flat in vec4 boxCentre;

// The metres that view depth can be off by. A float holds a place in the world, and at worst depth has 24 even bits.
float depthNoise(float depth) {
    float spacing = eyePosition.w > 0.0 ? depth * depth / depthRange.x : depthRange.y - depthRange.x;
#ifdef VIEW_DEPTH_STEP
    return max(spacing * exp2(-23.0), VIEW_DEPTH_STEP);
#else
    return spacing * exp2(-23.0);
#endif
}

// Whether depth jumps between this pixel and its neighbour, given the step that it shows and the one over the decal's plane.
bool jumps(vec3 seen, vec3 planar, float pixel) {
    return length(seen) > 8.0 * pixel + 2.0 * length(planar);
}

bool isLevel(vec3 seen, vec3 normal) {
    return abs(dot(seen, normal)) < 0.4 * length(seen);
}

// The way to the next pixel over the surface. The plane's stands in where the two differ only by noise, and where the
// neighbour is on another object: it is then far away, or much farther from the plane than this pixel is.
vec3 stepOver(vec3 seen, vec3 planar, vec3 normal, float height, float pixel, float noise) {
    float rise = abs(dot(seen, normal));
    bool apart = rise > 2.0 * abs(height) + 0.5 * pixel || jumps(seen, planar, pixel);
    return mix(planar, seen, apart ? 0.0 : clamp(rise / noise - 1.0, 0.0, 1.0));
}

void main() {
    float depth = viewDepthHere();
    vec3 fromEye = fromEyeAt(gl_FragCoord.xy * sceneSize.zw, min(depth, 1e7));
    vec3 seenRight = dFdx(fromEye);
    vec3 seenDown = dFdy(fromEye);
    vec3 normal = cross(boxRight.xyz, boxUp.xyz);
    vec3 offset = fromEye - boxCentre.xyz;
    float height = dot(offset, normal);
    if (abs(height) >= boxCentre.w || depth >= depthRange.y || sceneIdHere() == ID_CHARACTER) {
        discard;
    }

    // Where the neighbours' rays meet the decal's plane. Mipmaps go by this, which no edge in depth can upset.
    Surface surface = plainSurface(fromEye, normal);
    vec2 pixel = 2.0 * viewExtent.xy * sceneSize.zw * (viewExtent.z * depth + viewExtent.w);
    float facing = dot(surface.toViewer, normal);
    vec3 slide = surface.toViewer / (facing < 0.0 ? min(facing, -0.01) : max(facing, 0.01));
    vec3 planarRight = vec3(viewMatrix[0].x, viewMatrix[1].x, viewMatrix[2].x) * pixel.x;
    vec3 planarDown = vec3(viewMatrix[0].y, viewMatrix[1].y, viewMatrix[2].y) * -pixel.y;
    planarRight -= slide * dot(planarRight, normal);
    planarDown -= slide * dot(planarDown, normal);

    float noise = 1.5 * depthNoise(depth) + 1e-3 * pixel.y;
    vec3 across = cross(stepOver(seenDown, planarDown, normal, height, pixel.y, noise) / pixel.y,
                        stepOver(seenRight, planarRight, normal, height, pixel.x, noise) / pixel.x);
    surface.normal = normalize(dot(across, surface.toViewer) < 0.0 ? -across : across);

    // At the silhouette of an object that stands out from the plane, only the step along that silhouette tells a post's side
    // from a hill's crest.
    vec2 toNeighbour = 1.0 - 2.0 * floor(mod(gl_FragCoord.xy, 2.0));
    bool endsAcross = jumps(seenRight, planarRight, pixel.x) && dot(seenRight, surface.toViewer) * toNeighbour.x < 0.0;
    bool endsDown = jumps(seenDown, planarDown, pixel.y) && dot(seenDown, surface.toViewer) * toNeighbour.y < 0.0;
    bool standsOut = (endsAcross && !isLevel(seenDown, normal)) || (endsDown && !isLevel(seenRight, normal));
    if (standsOut && height > pixel.y + noise) {
        discard;
    }

    float share = smoothstep(decalFading.y, decalFading.z, dot(surface.normal, normal))
                * min(4.0 - 4.0 * abs(height) / boxCentre.w, 1.0);
    mat2x3 toArt = mat2x3(boxRight.xyz * boxRight.w, boxUp.xyz * -boxUp.w);
    drawDecal(surface, boxRight.xyz, -boxUp.xyz, offset * toArt + 0.5, planarRight * toArt, planarDown * toArt, share);
}
