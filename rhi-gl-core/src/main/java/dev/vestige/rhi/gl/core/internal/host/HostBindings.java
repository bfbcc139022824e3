package dev.vestige.rhi.gl.core.internal.host;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ARRAY_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COPY_READ_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_COPY_WRITE_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DRAW_FRAMEBUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_PIXEL_PACK_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_PIXEL_UNPACK_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_READ_FRAMEBUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_RENDERBUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_SHADER_STORAGE_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE0;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_2D;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_2D_ARRAY;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_3D;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_CUBE_MAP;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNIFORM_BUFFER;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_ACTIVE_TEXTURE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_ARRAY_BUFFER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_CURRENT_PROGRAM;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_DRAW_FRAMEBUFFER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_IMAGE_BINDING_ACCESS;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_IMAGE_BINDING_FORMAT;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_IMAGE_BINDING_LAYER;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_IMAGE_BINDING_LAYERED;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_IMAGE_BINDING_LEVEL;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_IMAGE_BINDING_NAME;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_PIXEL_PACK_BUFFER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_PIXEL_UNPACK_BUFFER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_QUERY_BUFFER;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_QUERY_BUFFER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_READ_FRAMEBUFFER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_RENDERBUFFER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SAMPLER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SHADER_STORAGE_BUFFER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SHADER_STORAGE_BUFFER_SIZE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SHADER_STORAGE_BUFFER_START;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_TEXTURE_BINDING_2D;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_TEXTURE_BINDING_2D_ARRAY;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_TEXTURE_BINDING_3D;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_TEXTURE_BINDING_CUBE_MAP;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_TRANSFORM_FEEDBACK_ACTIVE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_TRANSFORM_FEEDBACK_PAUSED;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_UNIFORM_BUFFER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_UNIFORM_BUFFER_SIZE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_UNIFORM_BUFFER_START;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_VERTEX_ARRAY_BINDING;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Capability;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.gl.core.internal.driver.DriverReport;
import dev.vestige.rhi.gl.core.internal.driver.Features;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import org.lwjgl.system.JNI;

/** Lists the objects that a host has bound. */
final class HostBindings {
    private final Ledger ledger;
    private final HostCalls calls;
    private final Gl gl;

    private HostBindings(Ledger ledger, HostCalls calls, Gl gl) {
        this.ledger = ledger;
        this.calls = calls;
        this.gl = gl;
    }

    static void list(Ledger ledger, HostCalls calls, Gl gl, Features features, Capabilities capabilities) {
        HostBindings bindings = new HostBindings(ledger, calls, gl);
        bindings.program();
        // One more unit than pipelines use is for editing textures.
        bindings.textures(capabilities.limit(Limit.SAMPLERS) + 1);
        bindings.blocks(
                GL_UNIFORM_BUFFER,
                DriverReport.PUSH_BLOCK + 1,
                GL_UNIFORM_BUFFER_BINDING,
                GL_UNIFORM_BUFFER_START,
                GL_UNIFORM_BUFFER_SIZE);
        if (capabilities.has(Capability.COMPUTE)) {
            bindings.blocks(
                    GL_SHADER_STORAGE_BUFFER,
                    capabilities.limit(Limit.STORAGE_BUFFERS),
                    GL_SHADER_STORAGE_BUFFER_BINDING,
                    GL_SHADER_STORAGE_BUFFER_START,
                    GL_SHADER_STORAGE_BUFFER_SIZE);
            bindings.images(capabilities.limit(Limit.STORAGE_TEXTURES));
        }
        ledger.call("glBindVertexArray").keeps(GL_VERTEX_ARRAY_BINDING);
        ledger.call("glBindFramebuffer", GL_DRAW_FRAMEBUFFER).keeps(GL_DRAW_FRAMEBUFFER_BINDING);
        ledger.call("glBindFramebuffer", GL_READ_FRAMEBUFFER).keeps(GL_READ_FRAMEBUFFER_BINDING);
        ledger.call("glBindRenderbuffer", GL_RENDERBUFFER).keeps(GL_RENDERBUFFER_BINDING);
        bindings.buffer(GL_ARRAY_BUFFER).keeps(GL_ARRAY_BUFFER_BINDING);
        bindings.buffer(GL_COPY_READ_BUFFER).keeps(GL_COPY_READ_BUFFER);
        bindings.buffer(GL_COPY_WRITE_BUFFER).keeps(GL_COPY_WRITE_BUFFER);
        bindings.buffer(GL_PIXEL_PACK_BUFFER)
                .keeps(GL_PIXEL_PACK_BUFFER_BINDING)
                .needs(0);
        bindings.buffer(GL_PIXEL_UNPACK_BUFFER)
                .keeps(GL_PIXEL_UNPACK_BUFFER_BINDING)
                .needs(0);
        if (features.has("GL_ARB_query_buffer_object")) {
            bindings.buffer(GL_QUERY_BUFFER).keeps(GL_QUERY_BUFFER_BINDING).needs(0);
        }
    }

    private Ledger.Call buffer(int target) {
        return ledger.call("glBindBuffer", target);
    }

    /** No other program can be used while transform feedback runs. One that was deleted while in use ends once it is not. */
    private void program() {
        long isProgram = calls.function("glIsProgram");
        long pause = calls.function("glPauseTransformFeedback");
        long resume = calls.function("glResumeTransformFeedback");
        int[] program = {0};
        boolean[] feeding = {false};
        ledger.keep(
                () -> {
                    program[0] = calls.integer(GL_CURRENT_PROGRAM);
                    feeding[0] = calls.integer(GL_TRANSFORM_FEEDBACK_ACTIVE) != 0
                            && calls.integer(GL_TRANSFORM_FEEDBACK_PAUSED) == 0;
                    if (feeding[0]) JNI.callV(pause);
                },
                () -> {
                    gl.useProgram(JNI.callZ(program[0], isProgram) ? program[0] : 0);
                    if (feeding[0]) JNI.callV(resume);
                });
    }

    private void textures(int units) {
        int[] active = {0};
        ledger.keep(() -> active[0] = calls.integer(GL_ACTIVE_TEXTURE), () -> {});
        for (int unit = 0; unit < units; unit++) {
            int name = GL_TEXTURE0 + unit;
            Runnable select = () -> gl.activeTexture(name);
            ledger.keep(select, select);
            ledger.call("glBindTexture", GL_TEXTURE_2D).keeps(GL_TEXTURE_BINDING_2D);
            ledger.call("glBindTexture", GL_TEXTURE_2D_ARRAY).keeps(GL_TEXTURE_BINDING_2D_ARRAY);
            ledger.call("glBindTexture", GL_TEXTURE_3D).keeps(GL_TEXTURE_BINDING_3D);
            ledger.call("glBindTexture", GL_TEXTURE_CUBE_MAP).keeps(GL_TEXTURE_BINDING_CUBE_MAP);
            ledger.call("glBindSampler", unit).keeps(GL_SAMPLER_BINDING).needs(0);
        }
        ledger.keep(() -> {}, () -> gl.activeTexture(active[0]));
    }

    /** An indexed bind sets the plain target too, which therefore comes last. A size of 0 means a whole buffer. */
    private void blocks(int target, int count, int bindingQuery, int startQuery, int sizeQuery) {
        long bindWhole = calls.function("glBindBufferBase");
        for (int i = 0; i < count; i++) {
            int index = i;
            long[] range = new long[2];
            int[] buffer = {0};
            ledger.keep(
                    () -> {
                        buffer[0] = calls.integer(bindingQuery, index);
                        range[0] = calls.wideInteger(startQuery, index);
                        range[1] = calls.wideInteger(sizeQuery, index);
                    },
                    () -> {
                        if (buffer[0] == 0 || range[1] <= 0) {
                            JNI.callV(target, index, buffer[0], bindWhole);
                        } else {
                            gl.bindBufferRange(target, index, buffer[0], range[0], range[1]);
                        }
                    });
        }
        buffer(target).keeps(bindingQuery);
    }

    private void images(int units) {
        for (int unit = 0; unit < units; unit++) {
            ledger.call("glBindImageTexture", unit)
                    .indexed()
                    .keeps(
                            GL_IMAGE_BINDING_NAME,
                            GL_IMAGE_BINDING_LEVEL,
                            GL_IMAGE_BINDING_LAYERED,
                            GL_IMAGE_BINDING_LAYER,
                            GL_IMAGE_BINDING_ACCESS,
                            GL_IMAGE_BINDING_FORMAT);
        }
    }
}
