// Where a direction shows, on the far plane. Parallel rays would all meet the sky at one point, so an orthographic camera
// sees it through an angle of 45 degrees, as it does a skybox.
vec4 onHeavens(vec3 direction) {
    vec3 seen = mat3(viewMatrix) * direction;
    vec2 extent = eyePosition.w > 0.0 ? viewExtent.xy : 0.41421356 * viewExtent.xy / viewExtent.y;
    return vec4(seen.xy / extent, 0.0, -seen.z);
}
