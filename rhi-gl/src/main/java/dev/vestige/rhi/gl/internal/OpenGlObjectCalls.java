package dev.vestige.rhi.gl.internal;

import dev.vestige.rhi.gl.core.internal.driver.ObjectCalls;
import org.lwjgl.opengl.ARBBufferStorage;
import org.lwjgl.opengl.ARBInvalidateSubdata;
import org.lwjgl.opengl.ARBTextureStorage;
import org.lwjgl.opengl.GL41C;

/** {@link ObjectCalls} on lwjgl-opengl. */
abstract class OpenGlObjectCalls implements ObjectCalls {
    @Override
    public int genBuffer() {
        return GL41C.glGenBuffers();
    }

    @Override
    public void deleteBuffer(int buffer) {
        GL41C.glDeleteBuffers(buffer);
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        GL41C.glBindBuffer(target, buffer);
    }

    @Override
    public void bufferData(int target, long size, long data, int usage) {
        GL41C.nglBufferData(target, size, data, usage);
    }

    @Override
    public void bufferStorage(int target, long size, int flags) {
        ARBBufferStorage.glBufferStorage(target, size, flags);
    }

    @Override
    public void bufferSubData(int target, long offset, long size, long data) {
        GL41C.nglBufferSubData(target, offset, size, data);
    }

    @Override
    public void copyBufferSubData(int source, int destination, long sourceOffset, long destinationOffset, long size) {
        GL41C.glCopyBufferSubData(source, destination, sourceOffset, destinationOffset, size);
    }

    @Override
    public long mapBufferRange(int target, long offset, long size, int access) {
        return GL41C.nglMapBufferRange(target, offset, size, access);
    }

    @Override
    public void unmapBuffer(int target) {
        GL41C.glUnmapBuffer(target);
    }

    @Override
    public int genTexture() {
        return GL41C.glGenTextures();
    }

    @Override
    public void deleteTexture(int texture) {
        GL41C.glDeleteTextures(texture);
    }

    @Override
    public void texStorage2D(int target, int levels, int internalFormat, int width, int height) {
        ARBTextureStorage.glTexStorage2D(target, levels, internalFormat, width, height);
    }

    @Override
    public void texStorage3D(int target, int levels, int internalFormat, int width, int height, int depth) {
        ARBTextureStorage.glTexStorage3D(target, levels, internalFormat, width, height, depth);
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        GL41C.glTexParameteri(target, name, value);
    }

    @Override
    public void pixelStorei(int name, int value) {
        GL41C.glPixelStorei(name, value);
    }

    @Override
    public void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, long data) {
        GL41C.nglTexSubImage2D(target, level, x, y, width, height, format, type, data);
    }

    @Override
    public void texSubImage3D(
            int target, int level, int x, int y, int z, int width, int height, int format, int type, long data) {
        GL41C.nglTexSubImage3D(target, level, x, y, z, width, height, 1, format, type, data);
    }

    @Override
    public void compressedTexSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int bytes, long data) {
        GL41C.nglCompressedTexSubImage2D(target, level, x, y, width, height, format, bytes, data);
    }

    @Override
    public void generateMipmap(int target) {
        GL41C.glGenerateMipmap(target);
    }

    @Override
    public int genSampler() {
        return GL41C.glGenSamplers();
    }

    @Override
    public void deleteSampler(int sampler) {
        GL41C.glDeleteSamplers(sampler);
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        GL41C.glSamplerParameteri(sampler, name, value);
    }

    @Override
    public int genRenderbuffer() {
        return GL41C.glGenRenderbuffers();
    }

    @Override
    public void deleteRenderbuffer(int renderbuffer) {
        GL41C.glDeleteRenderbuffers(renderbuffer);
    }

    @Override
    public void bindRenderbuffer(int renderbuffer) {
        GL41C.glBindRenderbuffer(GL41C.GL_RENDERBUFFER, renderbuffer);
    }

    @Override
    public void renderbufferStorage(int samples, int internalFormat, int width, int height) {
        GL41C.glRenderbufferStorageMultisample(GL41C.GL_RENDERBUFFER, samples, internalFormat, width, height);
    }

    @Override
    public int genFramebuffer() {
        return GL41C.glGenFramebuffers();
    }

    @Override
    public void deleteFramebuffer(int framebuffer) {
        GL41C.glDeleteFramebuffers(framebuffer);
    }

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        GL41C.glBindFramebuffer(target, framebuffer);
    }

    @Override
    public void framebufferTexture2D(int target, int point, int textureTarget, int texture, int level) {
        GL41C.glFramebufferTexture2D(target, point, textureTarget, texture, level);
    }

    @Override
    public void framebufferTextureLayer(int target, int point, int texture, int level, int layer) {
        GL41C.glFramebufferTextureLayer(target, point, texture, level, layer);
    }

    @Override
    public void framebufferRenderbuffer(int target, int point, int renderbuffer) {
        GL41C.glFramebufferRenderbuffer(target, point, GL41C.GL_RENDERBUFFER, renderbuffer);
    }

    @Override
    public int checkFramebufferStatus(int target) {
        return GL41C.glCheckFramebufferStatus(target);
    }

    @Override
    public void drawBuffers(int count, long points) {
        GL41C.nglDrawBuffers(count, points);
    }

    @Override
    public void invalidateFramebuffer(int target, int count, long points) {
        ARBInvalidateSubdata.nglInvalidateFramebuffer(target, count, points);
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
        GL41C.glBlitFramebuffer(left, top, right, bottom, toLeft, toTop, toRight, toBottom, mask, filter);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int format, int type, long data) {
        GL41C.nglReadPixels(x, y, width, height, format, type, data);
    }

    @Override
    public int createShader(int type) {
        return GL41C.glCreateShader(type);
    }

    @Override
    public void deleteShader(int shader) {
        GL41C.glDeleteShader(shader);
    }

    @Override
    public void shaderSource(int shader, long pointer) {
        GL41C.nglShaderSource(shader, 1, pointer, 0);
    }

    @Override
    public void compileShader(int shader) {
        GL41C.glCompileShader(shader);
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return GL41C.glGetShaderInfoLog(shader);
    }

    @Override
    public int createProgram() {
        return GL41C.glCreateProgram();
    }

    @Override
    public void deleteProgram(int program) {
        GL41C.glDeleteProgram(program);
    }

    @Override
    public void attachShader(int program, int shader) {
        GL41C.glAttachShader(program, shader);
    }

    @Override
    public void linkProgram(int program) {
        GL41C.glLinkProgram(program);
    }

    @Override
    public int getProgrami(int program, int name) {
        return GL41C.glGetProgrami(program, name);
    }

    @Override
    public String getProgramInfoLog(int program) {
        return GL41C.glGetProgramInfoLog(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return GL41C.glGetUniformLocation(program, name);
    }

    @Override
    public int getUniformBlockIndex(int program, String name) {
        return GL41C.glGetUniformBlockIndex(program, name);
    }

    @Override
    public void uniformBlockBinding(int program, int block, int binding) {
        GL41C.glUniformBlockBinding(program, block, binding);
    }
}
