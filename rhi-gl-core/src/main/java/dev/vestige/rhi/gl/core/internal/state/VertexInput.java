package dev.vestige.rhi.gl.core.internal.state;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_ELEMENT_ARRAY_BUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FLOAT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_HALF_FLOAT;

import dev.vestige.rhi.gl.core.internal.driver.DriverReport;
import dev.vestige.rhi.gl.core.internal.driver.Gl;

/** The one vertex array, which stays bound: its attributes, and the index buffer that belongs to it. */
public final class VertexInput {
    private final Gl gl;
    private final Bindings bindings;
    private final Known pointers;
    private final Known divisors;
    private final Known enabled;
    private final Known indexBuffer;
    private final int array;
    private int enabledLocations;

    /**
     * How one location is read.
     *
     * @param slot the vertex buffer that it comes from
     * @param integer whether the shader gets the numbers as they are, rather than as floats
     */
    public record Attribute(
            int slot, int location, int components, int type, boolean integer, int stride, int offset, int divisor) {}

    VertexInput(Gl gl, Tally tally, Bindings bindings) {
        this.gl = gl;
        this.bindings = bindings;
        pointers = new Known(tally, DriverReport.MAX_ATTRIBUTES);
        divisors = new Known(tally, DriverReport.MAX_ATTRIBUTES);
        enabled = new Known(tally, DriverReport.MAX_ATTRIBUTES);
        indexBuffer = new Known(tally);
        array = gl.genVertexArray();
        bind();
    }

    void bind() {
        gl.bindVertexArray(array);
    }

    public void delete() {
        gl.deleteVertexArray(array);
    }

    /** Reads these attributes and no others. */
    public void layout(Attribute[] attributes) {
        int locations = 0;
        for (Attribute attribute : attributes) {
            locations |= 1 << attribute.location;
            if (enabled.change(attribute.location, 1)) {
                gl.enableVertexAttribArray(attribute.location);
            }
            if (divisors.change(attribute.location, attribute.divisor)) {
                gl.vertexAttribDivisor(attribute.location, attribute.divisor);
            }
        }
        for (int unused = enabledLocations & ~locations; unused != 0; unused &= unused - 1) {
            int location = Integer.numberOfTrailingZeros(unused);
            if (enabled.change(location, 0)) {
                gl.disableVertexAttribArray(location);
            }
        }
        enabledLocations = locations;
    }

    public void source(Attribute attribute, int buffer, int bufferOffset) {
        int offset = bufferOffset + attribute.offset;
        int type = attribute.type;
        int format = type << 4 | attribute.components << 1 | (attribute.integer ? 1 : 0);
        if (pointers.change(attribute.location, Known.pair(buffer, offset), Known.pair(format, attribute.stride))) {
            bindings.arrayBuffer(buffer);
            if (attribute.integer) {
                gl.vertexAttribIPointer(attribute.location, attribute.components, type, attribute.stride, offset);
            } else {
                boolean normalised = type != GL_FLOAT && type != GL_HALF_FLOAT;
                gl.vertexAttribPointer(
                        attribute.location, attribute.components, type, normalised, attribute.stride, offset);
            }
        }
    }

    public void indexBuffer(int name) {
        if (indexBuffer.change(name)) {
            gl.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, name);
        }
    }

    /** Deletes a buffer, wherever it is bound. */
    public void deleteBuffer(int name) {
        gl.deleteBuffer(name);
        pointers.forget();
        indexBuffer.forget();
        bindings.forgetBuffers();
    }
}
