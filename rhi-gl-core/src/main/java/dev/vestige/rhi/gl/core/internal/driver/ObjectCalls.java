package dev.vestige.rhi.gl.core.internal.driver;

/** The calls that make, fill and delete GL's objects. */
public interface ObjectCalls {
    int genBuffer();

    void deleteBuffer(int buffer);

    void bindBuffer(int target, int buffer);

    void bufferData(int target, long size, long data, int usage);

    void bufferStorage(int target, long size, int flags);

    void bufferSubData(int target, long offset, long size, long data);

    void copyBufferSubData(int source, int destination, long sourceOffset, long destinationOffset, long size);

    long mapBufferRange(int target, long offset, long size, int access);

    void unmapBuffer(int target);

    int genTexture();

    void deleteTexture(int texture);

    void texStorage2D(int target, int levels, int internalFormat, int width, int height);

    void texStorage3D(int target, int levels, int internalFormat, int width, int height, int depth);

    void texParameteri(int target, int name, int value);

    void pixelStorei(int name, int value);

    void texSubImage2D(int target, int level, int x, int y, int width, int height, int format, int type, long data);

    /** Writes to one layer. */
    void texSubImage3D(
            int target, int level, int x, int y, int z, int width, int height, int format, int type, long data);

    void compressedTexSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int bytes, long data);

    void generateMipmap(int target);

    int genSampler();

    void deleteSampler(int sampler);

    void samplerParameteri(int sampler, int name, int value);

    int genRenderbuffer();

    void deleteRenderbuffer(int renderbuffer);

    void bindRenderbuffer(int renderbuffer);

    void renderbufferStorage(int samples, int internalFormat, int width, int height);

    int genFramebuffer();

    void deleteFramebuffer(int framebuffer);

    void bindFramebuffer(int target, int framebuffer);

    void framebufferTexture2D(int target, int point, int textureTarget, int texture, int level);

    void framebufferTextureLayer(int target, int point, int texture, int level, int layer);

    void framebufferRenderbuffer(int target, int point, int renderbuffer);

    int checkFramebufferStatus(int target);

    void drawBuffers(int count, long points);

    void invalidateFramebuffer(int target, int count, long points);

    void blitFramebuffer(
            int left,
            int top,
            int right,
            int bottom,
            int toLeft,
            int toTop,
            int toRight,
            int toBottom,
            int mask,
            int filter);

    void readPixels(int x, int y, int width, int height, int format, int type, long data);

    int createShader(int type);

    void deleteShader(int shader);

    /** Takes the address of a pointer to a C string. */
    void shaderSource(int shader, long pointer);

    void compileShader(int shader);

    String getShaderInfoLog(int shader);

    int createProgram();

    void deleteProgram(int program);

    void attachShader(int program, int shader);

    void linkProgram(int program);

    int getProgrami(int program, int name);

    String getProgramInfoLog(int program);

    int getUniformLocation(int program, String name);

    int getUniformBlockIndex(int program, String name);

    void uniformBlockBinding(int program, int block, int binding);
}
