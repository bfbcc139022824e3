// The data is the way from the mesh's origin to its root, and the flexibility. A node may move, so its phases follow its
// place smoothly.
void SWAYING(inout Vertex vertex) {
#ifndef AT_REST
    vec3 own = vertex.origin;
    vertex.origin += SWAYING_DATA.xyz;
    plantBend(vertex, SWAYING_DATA.w, mat2(5.3, -3.1, 3.7, 6.1) * vertex.origin.xz);
    vertex.origin = own;
#endif
}
