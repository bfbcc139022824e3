#version 450
#include "vestige/stage.glsl"

layout(location = 0) in vec4 color;

// Tests depth by hand, where the scene's depth has another size than the picture and cannot be attached beside it.
void main() {
    if (gl_FragCoord.z < texelAt(sceneDepthSampler, gl_FragCoord.xy * pictureSize.zw).r) {
        discard;
    }
    writePicture(color);
}
