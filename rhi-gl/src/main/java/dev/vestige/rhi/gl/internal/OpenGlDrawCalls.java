package dev.vestige.rhi.gl.internal;

import dev.vestige.rhi.gl.core.internal.driver.DrawCalls;
import org.lwjgl.opengl.ARBClipControl;
import org.lwjgl.opengl.ARBTextureBarrier;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.opengl.GL42C;
import org.lwjgl.opengl.GL43C;

/** {@link DrawCalls} on lwjgl-opengl. */
abstract class OpenGlDrawCalls extends OpenGlObjectCalls implements DrawCalls {
    @Override
    public void enable(int capability) {
        GL41C.glEnable(capability);
    }

    @Override
    public void disable(int capability) {
        GL41C.glDisable(capability);
    }

    @Override
    public void clipDepthFromZero() {
        ARBClipControl.glClipControl(GL41C.GL_LOWER_LEFT, ARBClipControl.GL_ZERO_TO_ONE);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        GL41C.glViewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        GL41C.glScissor(x, y, width, height);
    }

    @Override
    public void cullFace(int face) {
        GL41C.glCullFace(face);
    }

    @Override
    public void frontFace(int winding) {
        GL41C.glFrontFace(winding);
    }

    @Override
    public void depthFunc(int function) {
        GL41C.glDepthFunc(function);
    }

    @Override
    public void depthMask(boolean write) {
        GL41C.glDepthMask(write);
    }

    @Override
    public void polygonOffset(float factor, float units) {
        GL41C.glPolygonOffset(factor, units);
    }

    @Override
    public void stencilFunc(int function, int reference, int mask) {
        GL41C.glStencilFunc(function, reference, mask);
    }

    @Override
    public void stencilOp(int fail, int depthFail, int pass) {
        GL41C.glStencilOp(fail, depthFail, pass);
    }

    @Override
    public void blendFuncSeparate(int source, int destination, int sourceAlpha, int destinationAlpha) {
        GL41C.glBlendFuncSeparate(source, destination, sourceAlpha, destinationAlpha);
    }

    @Override
    public void blendEquation(int operation) {
        GL41C.glBlendEquation(operation);
    }

    @Override
    public void enablei(int capability, int buffer) {
        GL41C.glEnablei(capability, buffer);
    }

    @Override
    public void disablei(int capability, int buffer) {
        GL41C.glDisablei(capability, buffer);
    }

    @Override
    public void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        GL41C.glColorMask(red, green, blue, alpha);
    }

    @Override
    public void colorMaski(int buffer, boolean red, boolean green, boolean blue, boolean alpha) {
        GL41C.glColorMaski(buffer, red, green, blue, alpha);
    }

    @Override
    public void clearBufferfv(int kind, int buffer, long values) {
        GL41C.nglClearBufferfv(kind, buffer, values);
    }

    @Override
    public void clearBufferuiv(int kind, int buffer, long values) {
        GL41C.nglClearBufferuiv(kind, buffer, values);
    }

    @Override
    public void clearBufferfi(int kind, int buffer, float depth, int stencil) {
        GL41C.glClearBufferfi(kind, buffer, depth, stencil);
    }

    @Override
    public void useProgram(int program) {
        GL41C.glUseProgram(program);
    }

    @Override
    public void uniform1i(int location, int value) {
        GL41C.glUniform1i(location, value);
    }

    @Override
    public void uniform4uiv(int location, int count, long values) {
        GL41C.nglUniform4uiv(location, count, values);
    }

    @Override
    public void activeTexture(int unit) {
        GL41C.glActiveTexture(unit);
    }

    @Override
    public void bindTexture(int target, int texture) {
        GL41C.glBindTexture(target, texture);
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        GL41C.glBindSampler(unit, sampler);
    }

    @Override
    public void bindBufferRange(int target, int index, int buffer, long offset, long size) {
        GL41C.glBindBufferRange(target, index, buffer, offset, size);
    }

    @Override
    public void bindImageTexture(int unit, int texture, int format) {
        GL43C.glBindImageTexture(unit, texture, 0, true, 0, GL41C.GL_READ_WRITE, format);
    }

    @Override
    public int genVertexArray() {
        return GL41C.glGenVertexArrays();
    }

    @Override
    public void deleteVertexArray(int array) {
        GL41C.glDeleteVertexArrays(array);
    }

    @Override
    public void bindVertexArray(int array) {
        GL41C.glBindVertexArray(array);
    }

    @Override
    public void enableVertexAttribArray(int location) {
        GL41C.glEnableVertexAttribArray(location);
    }

    @Override
    public void disableVertexAttribArray(int location) {
        GL41C.glDisableVertexAttribArray(location);
    }

    @Override
    public void vertexAttribPointer(int location, int size, int type, boolean normalized, int stride, long offset) {
        GL41C.nglVertexAttribPointer(location, size, type, normalized, stride, offset);
    }

    @Override
    public void vertexAttribIPointer(int location, int size, int type, int stride, long offset) {
        GL41C.nglVertexAttribIPointer(location, size, type, stride, offset);
    }

    @Override
    public void vertexAttribDivisor(int location, int divisor) {
        GL41C.glVertexAttribDivisor(location, divisor);
    }

    @Override
    public void drawArraysInstanced(int mode, int first, int count, int instances) {
        GL41C.glDrawArraysInstanced(mode, first, count, instances);
    }

    @Override
    public void drawElementsInstanced(int mode, int count, int type, long offset, int instances) {
        GL41C.nglDrawElementsInstanced(mode, count, type, offset, instances);
    }

    @Override
    public void drawArraysInstancedBaseInstance(int mode, int first, int count, int instances, int baseInstance) {
        GL42C.glDrawArraysInstancedBaseInstance(mode, first, count, instances, baseInstance);
    }

    @Override
    public void drawElementsInstancedBaseInstance(
            int mode, int count, int type, long offset, int instances, int baseInstance) {
        GL42C.nglDrawElementsInstancedBaseInstance(mode, count, type, offset, instances, baseInstance);
    }

    @Override
    public void dispatchCompute(int groupsX, int groupsY, int groupsZ) {
        GL43C.glDispatchCompute(groupsX, groupsY, groupsZ);
    }

    @Override
    public void memoryBarrier(int bits) {
        GL43C.glMemoryBarrier(bits);
    }

    @Override
    public void textureBarrier() {
        ARBTextureBarrier.glTextureBarrier();
    }
}
