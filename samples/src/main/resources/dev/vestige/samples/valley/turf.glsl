// Blades take nearly one normal, so that a meadow is lit as a soft whole. Wind and feet then turn it with the blade.
void materialVertex(inout Vertex vertex) {
    vertex.normal = normalize(0.25 * vertex.normal + vec3(0.0, 1.0, 0.0));
}
