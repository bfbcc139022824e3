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

// Whether a step to the next pixel stays on this pixel's object, given the step over the decal's plane. Another object is far
// away, or much farther from the plane than this pixel is.
bool joins(vec3 seen, vec3 planar, vec3 normal, float height, float pixel) {
    return abs(dot(seen, normal)) <= 2.0 * abs(height) + 0.5 * pixel && length(seen) <= 8.0 * pixel + 2.0 * length(planar);
}

// The way to the next pixel over the surface. The plane's stands in where the two differ only by noise, or are not joined.
vec3 stepOver(vec3 seen, vec3 planar, vec3 normal, bool joined, float noise) {
    return mix(planar, seen, joined ? clamp(abs(dot(seen, normal)) / noise - 1.0, 0.0, 1.0) : 0.0);
}

// Whether the object ends here, given the step to the neighbour, and the step along that edge does not show it to lie level.
bool isSteepEdge(vec3 outward, vec3 along, bool joined, vec3 toViewer, vec3 normal) {
    return dot(outward, toViewer) < 0.0 && (!joined || abs(dot(along, normal)) >= 0.4 * length(along));
}

// The cosine between the decal's plane and that of two steps.
float squarenessOf(vec3 right, vec3 down, vec3 normal) {
    return abs(dot(normalize(cross(down, right)), normal));
}

void main() {
    float depth = viewDepthHere();
    vec3 fromEye = fromEyeAt(gl_FragCoord.xy * sceneSize.zw, min(depth, 1e7));
    vec3 seenRight = dFdx(fromEye);
    vec3 seenDown = dFdy(fromEye);
    vec3 twist = dFdy(seenRight);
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
    bool joinsRight = joins(seenRight, planarRight, normal, height, pixel.x);
    bool joinsDown = joins(seenDown, planarDown, normal, height, pixel.y);
    vec3 right = stepOver(seenRight, planarRight, normal, joinsRight, noise) / pixel.x;
    vec3 down = stepOver(seenDown, planarDown, normal, joinsDown, noise) / pixel.y;
    vec3 across = cross(down, right);
    surface.normal = normalize(dot(across, surface.toViewer) < 0.0 ? -across : across);

    // On a crease or a silhouette that normal is no face's, and a post's side could pass for a floor. The steps from the two
    // neighbours to the fourth pixel of their square tell. Where a device gives no twist, they are this pixel's own steps.
    vec2 toNeighbour = 1.0 - 2.0 * floor(mod(gl_FragCoord.xy, 2.0));
    vec3 nextRight = seenRight + twist * toNeighbour.y;
    vec3 nextDown = seenDown + twist * toNeighbour.x;
    bool nextJoinsRight = joinsDown && joins(nextRight, planarRight, normal, height, pixel.x);
    bool nextJoinsDown = joinsRight && joins(nextDown, planarDown, normal, height, pixel.y);
    nextRight = nextJoinsRight ? stepOver(nextRight, planarRight, normal, true, noise) / pixel.x : right;
    nextDown = nextJoinsDown ? stepOver(nextDown, planarDown, normal, true, noise) / pixel.y : down;
    float squareness = min(squarenessOf(nextRight, down, normal), squarenessOf(right, nextDown, normal));

    // A silhouette faces outwards. Unless that is the decal's way, as on a hill's crest, it must lie level to be marked.
    vec2 outwards = (mat3(viewMatrix) * normal).xy * toNeighbour * vec2(1.0, -1.0);
    bool endsAcross = !joinsRight && outwards.x < 0.3
            && isSteepEdge(seenRight * toNeighbour.x, seenDown, joinsDown, surface.toViewer, normal);
    bool endsDown = !joinsDown && outwards.y < 0.3
            && isSteepEdge(seenDown * toNeighbour.y, seenRight, joinsRight, surface.toViewer, normal);
    if ((endsAcross || endsDown) && height > pixel.y + noise) {
        discard;
    }

    float share = smoothstep(decalFading.y, decalFading.z, min(dot(surface.normal, normal), squareness))
                * min(4.0 - 4.0 * abs(height) / boxCentre.w, 1.0);
    mat2x3 toArt = mat2x3(boxRight.xyz * boxRight.w, boxUp.xyz * -boxUp.w);
    drawDecal(surface, boxRight.xyz, -boxUp.xyz, offset * toArt + 0.5, planarRight * toArt, planarDown * toArt, share);
}
