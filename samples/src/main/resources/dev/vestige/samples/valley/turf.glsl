// Blades take nearly one normal, so that a meadow is lit as a soft whole. It leans to the sun, and glows when that is low.
void materialVertex(inout Vertex vertex) {
    vertex.normal = normalize(0.3 * vertex.normal + vec3(0.0, 1.0, 0.0) + 0.25 * toSun.xyz);
}
