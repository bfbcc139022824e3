#version 450
layout(push_constant) uniform Turn {
    vec4 axes; // where the triangle's X axis points on the screen, then its Y axis
} turn;

layout(location = 0) in vec2 position;
layout(location = 1) in vec3 cornerColor;
layout(location = 0) out vec3 color;

void main() {
    color = cornerColor;
    gl_Position = vec4(position.x * turn.axes.xy + position.y * turn.axes.zw, 0.0, 1.0);
}
