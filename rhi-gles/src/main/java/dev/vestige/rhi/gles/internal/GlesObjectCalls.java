package dev.vestige.rhi.gles.internal;

import dev.vestige.rhi.gl.core.internal.driver.ObjectCalls;
import org.lwjgl.opengles.EXTBufferStorage;
import org.lwjgl.opengles.GLES30;

/** {@link ObjectCalls} on lwjgl-opengles. */
abstract class GlesObjectCalls implements ObjectCalls {
    @Override
    public int genBuffer() {
        return GLES30.glGenBuffers();
    }

    @Override
    public void deleteBuffer(int buffer) {
        GLES30.glDeleteBuffers(buffer);
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        GLES30.glBindBuffer(target, buffer);
    }

    @Override
    public void bufferData(int target, long size, long data, int usage) {
        GLES30.nglBufferData(target, size, data, usage);
    }

    @Override
    public void bufferStorage(int target, long size, int flags) {
        EXTBufferStorage.glBufferStorageEXT(target, size, flags);
    }

    @Override
    public void bufferSubData(int target, long offset, long size, long data) {
        GLES30.nglBufferSubData(target, offset, size, data);
    }

    @Override
    public void copyBufferSubData(int source, int destination, long sourceOffset, long destinationOffset, long size) {
        GLES30.glCopyBufferSubData(source, destination, sourceOffset, destinationOffset, size);
    }

    @Override
    public long mapBufferRange(int target, long offset, long size, int access) {
        return GLES30.nglMapBufferRange(target, offset, size, access);
    }

    @Override
    public void unmapBuffer(int target) {
        GLES30.glUnmapBuffer(target);
    }

    @Override
    public int genTexture() {
        return GLES30.glGenTextures();
    }

    @Override
    public void deleteTexture(int texture) {
        GLES30.glDeleteTextures(texture);
    }

    @Override
    public void texStorage2D(int target, int levels, int internalFormat, int width, int height) {
        GLES30.glTexStorage2D(target, levels, internalFormat, width, height);
    }

    @Override
    public void texStorage3D(int target, int levels, int internalFormat, int width, int height, int depth) {
        GLES30.glTexStorage3D(target, levels, internalFormat, width, height, depth);
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        GLES30.glTexParameteri(target, name, value);
    }

    @Override
    public void pixelStorei(int name, int value) {
        GLES30.glPixelStorei(name, value);
    }

    @Override
    public void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, long data) {
        GLES30.nglTexSubImage2D(target, level, x, y, width, height, format, type, data);
    }

    @Override
    public void texSubImage3D(
            int target, int level, int x, int y, int z, int width, int height, int format, int type, long data) {
        GLES30.nglTexSubImage3D(target, level, x, y, z, width, height, 1, format, type, data);
    }

    @Override
    public void compressedTexSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int bytes, long data) {
        GLES30.nglCompressedTexSubImage2D(target, level, x, y, width, height, format, bytes, data);
    }

    @Override
    public void generateMipmap(int target) {
        GLES30.glGenerateMipmap(target);
    }

    @Override
    public int genSampler() {
        return GLES30.glGenSamplers();
    }

    @Override
    public void deleteSampler(int sampler) {
        GLES30.glDeleteSamplers(sampler);
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        GLES30.glSamplerParameteri(sampler, name, value);
    }

    @Override
    public int genRenderbuffer() {
        return GLES30.glGenRenderbuffers();
    }

    @Override
    public void deleteRenderbuffer(int renderbuffer) {
        GLES30.glDeleteRenderbuffers(renderbuffer);
    }

    @Override
    public void bindRenderbuffer(int renderbuffer) {
        GLES30.glBindRenderbuffer(GLES30.GL_RENDERBUFFER, renderbuffer);
    }

    @Override
    public void renderbufferStorage(int samples, int internalFormat, int width, int height) {
        GLES30.glRenderbufferStorageMultisample(GLES30.GL_RENDERBUFFER, samples, internalFormat, width, height);
    }

    @Override
    public int genFramebuffer() {
        return GLES30.glGenFramebuffers();
    }

    @Override
    public void deleteFramebuffer(int framebuffer) {
        GLES30.glDeleteFramebuffers(framebuffer);
    }

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        GLES30.glBindFramebuffer(target, framebuffer);
    }

    @Override
    public void framebufferTexture2D(int target, int point, int textureTarget, int texture, int level) {
        GLES30.glFramebufferTexture2D(target, point, textureTarget, texture, level);
    }

    @Override
    public void framebufferTextureLayer(int target, int point, int texture, int level, int layer) {
        GLES30.glFramebufferTextureLayer(target, point, texture, level, layer);
    }

    @Override
    public void framebufferRenderbuffer(int target, int point, int renderbuffer) {
        GLES30.glFramebufferRenderbuffer(target, point, GLES30.GL_RENDERBUFFER, renderbuffer);
    }

    @Override
    public int checkFramebufferStatus(int target) {
        return GLES30.glCheckFramebufferStatus(target);
    }

    @Override
    public void drawBuffers(int count, long points) {
        GLES30.nglDrawBuffers(count, points);
    }

    @Override
    public void invalidateFramebuffer(int target, int count, long points) {
        GLES30.nglInvalidateFramebuffer(target, count, points);
    }

    @Override
    public void blitFramebuffer(
            int left,
            int top,
            int right,
            int bottom,
            int toLeft,
            int toTop,
            int toRight,
            int toBottom,
            int mask,
            int filter) {
        GLES30.glBlitFramebuffer(left, top, right, bottom, toLeft, toTop, toRight, toBottom, mask, filter);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int format, int type, long data) {
        GLES30.nglReadPixels(x, y, width, height, format, type, data);
    }

    @Override
    public int createShader(int type) {
        return GLES30.glCreateShader(type);
    }

    @Override
    public void deleteShader(int shader) {
        GLES30.glDeleteShader(shader);
    }

    @Override
    public void shaderSource(int shader, long pointer) {
        GLES30.nglShaderSource(shader, 1, pointer, 0);
    }

    @Override
    public void compileShader(int shader) {
        GLES30.glCompileShader(shader);
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return GLES30.glGetShaderInfoLog(shader);
    }

    @Override
    public int createProgram() {
        return GLES30.glCreateProgram();
    }

    @Override
    public void deleteProgram(int program) {
        GLES30.glDeleteProgram(program);
    }

    @Override
    public void attachShader(int program, int shader) {
        GLES30.glAttachShader(program, shader);
    }

    @Override
    public void linkProgram(int program) {
        GLES30.glLinkProgram(program);
    }

    @Override
    public int getProgrami(int program, int name) {
        return GLES30.glGetProgrami(program, name);
    }

    @Override
    public String getProgramInfoLog(int program) {
        return GLES30.glGetProgramInfoLog(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return GLES30.glGetUniformLocation(program, name);
    }

    @Override
    public int getUniformBlockIndex(int program, String name) {
        return GLES30.glGetUniformBlockIndex(program, name);
    }

    @Override
    public void uniformBlockBinding(int program, int block, int binding) {
        GLES30.glUniformBlockBinding(program, block, binding);
    }
}
