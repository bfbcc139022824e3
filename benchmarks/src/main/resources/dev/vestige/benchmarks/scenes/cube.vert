#version 450
layout(set = 0, binding = 0) uniform View {
    mat4 viewProjection;
};
layout(push_constant) uniform Cube {
    mat4 model;
    vec4 albedo;
} cube;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 0) out vec3 lit;

void main() {
    vec3 toSun = normalize(vec3(0.5, 1.0, 0.6));
    lit = cube.albedo.rgb * (0.25 + max(dot(mat3(cube.model) * normal, toSun), 0.0));
    gl_Position = viewProjection * (cube.model * vec4(position, 1.0));
}
