// A node may move, so its phases follow its place smoothly.
void SWAYING(inout Vertex vertex) {
    plantBend(vertex, SWAYING_DATA.x, mat2(5.3, -3.1, 3.7, 6.1) * vertex.origin.xz);
}
