package dev.vestige.rhi.gl.core.internal.state;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ARRAY_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DRAW_FRAMEBUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_READ_FRAMEBUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE0;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNIFORM_BUFFER;

import dev.vestige.rhi.gl.core.internal.driver.DriverReport;
import dev.vestige.rhi.gl.core.internal.driver.Gl;

/** Which objects are bound. Deleting one goes through here too: GL unbinds it, and gives its name to the next. */
public final class Bindings {
    private final Gl gl;
    private final int spareUnit;
    private final Known program;
    private final Known drawFramebuffer;
    private final Known readFramebuffer;
    private final Known activeUnit;
    private final Known textures;
    private final Known samplers;
    private final Known images;
    private final Known uniformBlocks;
    private final Known storageBlocks;
    private final Known arrayBuffer;

    Bindings(Gl gl, Tally tally, int spareUnit) {
        this.gl = gl;
        this.spareUnit = spareUnit;
        program = new Known(tally);
        drawFramebuffer = new Known(tally);
        readFramebuffer = new Known(tally);
        activeUnit = new Known(tally);
        textures = new Known(tally, DriverReport.MAX_UNITS + 1);
        samplers = new Known(tally, DriverReport.MAX_UNITS);
        images = new Known(tally, DriverReport.MAX_UNITS);
        uniformBlocks = new Known(tally, DriverReport.MAX_UNITS);
        storageBlocks = new Known(tally, DriverReport.MAX_UNITS);
        arrayBuffer = new Known(tally);
    }

    public void program(int name) {
        if (program.change(name)) {
            gl.useProgram(name);
        }
    }

    public void drawFramebuffer(int name) {
        if (drawFramebuffer.change(name)) {
            gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, name);
        }
    }

    public void readFramebuffer(int name) {
        if (readFramebuffer.change(name)) {
            gl.bindFramebuffer(GL_READ_FRAMEBUFFER, name);
        }
    }

    public void texture(int unit, int target, int name) {
        if (textures.change(unit, name)) {
            activate(unit);
            gl.bindTexture(target, name);
        }
    }

    /** Binds a texture for calls that change it, on a unit where it disturbs no draw. */
    public void editTexture(int target, int name) {
        activate(spareUnit);
        if (textures.change(spareUnit, name)) {
            gl.bindTexture(target, name);
        }
    }

    private void activate(int unit) {
        if (activeUnit.change(unit)) {
            gl.activeTexture(GL_TEXTURE0 + unit);
        }
    }

    public void sampler(int unit, int name) {
        if (samplers.change(unit, name)) {
            gl.bindSampler(unit, name);
        }
    }

    public void image(int unit, int texture, int internalFormat) {
        if (images.change(unit, texture)) {
            gl.bindImageTexture(unit, texture, internalFormat);
        }
    }

    /** This binds the plain target too, which is therefore never relied on: transfers use the copy targets. */
    public void block(int target, int index, int buffer, int offset, int size) {
        if ((target == GL_UNIFORM_BUFFER ? uniformBlocks : storageBlocks)
                .change(index, buffer, Known.pair(offset, size))) {
            gl.bindBufferRange(target, index, buffer, offset, size);
        }
    }

    void arrayBuffer(int name) {
        if (arrayBuffer.change(name)) {
            gl.bindBuffer(GL_ARRAY_BUFFER, name);
        }
    }

    void forgetBuffers() {
        arrayBuffer.forget();
        uniformBlocks.forget();
        storageBlocks.forget();
    }

    public void deleteTexture(int name) {
        gl.deleteTexture(name);
        textures.forget();
        images.forget();
    }

    public void deleteSampler(int name) {
        gl.deleteSampler(name);
        samplers.forget();
    }

    public void deleteFramebuffer(int name) {
        gl.deleteFramebuffer(name);
        drawFramebuffer.forget();
        readFramebuffer.forget();
    }

    public void deleteProgram(int name) {
        gl.deleteProgram(name);
        program.forget();
    }
}
