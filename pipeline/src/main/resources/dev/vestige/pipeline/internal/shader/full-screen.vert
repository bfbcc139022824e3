#version 450

layout(location = 0) out vec2 screenUv;

// One triangle that covers the target.
void main() {
    screenUv = vec2(gl_VertexIndex & 2, (gl_VertexIndex << 1) & 2);
    gl_Position = vec4(screenUv.x * 2.0 - 1.0, 1.0 - screenUv.y * 2.0, 0.0, 1.0);
}
