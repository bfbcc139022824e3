package dev.vestige.rhi.gl.core.internal.state;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_BACK;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_BLEND;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_CCW;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_CULL_FACE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_CW;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH_TEST;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FRAMEBUFFER_SRGB;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FRONT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_POLYGON_OFFSET_FILL;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_SCISSOR_TEST;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_STENCIL_TEST;

import dev.vestige.rhi.gl.core.internal.driver.DriverReport;
import dev.vestige.rhi.gl.core.internal.driver.Features;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.driver.GlValues;
import dev.vestige.rhi.pipeline.Blend;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.StencilState;
import dev.vestige.rhi.pipeline.Winding;
import org.jspecify.annotations.Nullable;

/** The fixed-function state between a vertex shader and the framebuffer. */
public final class Rasteriser {
    /** A colour mask with every channel: its bits are red, green, blue and alpha from the lowest. */
    public static final int ALL_CHANNELS = 0xF;

    private final Gl gl;
    private final boolean indexed;
    private final boolean switchesSrgb;
    private final Known switches;
    private final Known values;
    private final Known colorMasks;
    private final Known blending;

    private enum Switch {
        CULL(GL_CULL_FACE),
        DEPTH(GL_DEPTH_TEST),
        BIAS(GL_POLYGON_OFFSET_FILL),
        STENCIL(GL_STENCIL_TEST),
        SCISSOR(GL_SCISSOR_TEST),
        SRGB(GL_FRAMEBUFFER_SRGB);

        private final int capability;

        Switch(int capability) {
            this.capability = capability;
        }
    }

    private enum Value {
        VIEWPORT,
        SCISSOR,
        CULL_FACE,
        FRONT_FACE,
        DEPTH_TEST,
        DEPTH_MASK,
        BIAS,
        STENCIL_TEST,
        STENCIL_ACTIONS,
        BLEND_FACTORS,
        BLEND_OPERATION
    }

    Rasteriser(Gl gl, Tally tally, Features features) {
        this.gl = gl;
        indexed = features.indexedDrawBuffers();
        switchesSrgb = !features.es();
        switches = new Known(tally, Switch.values().length);
        values = new Known(tally, Value.values().length);
        colorMasks = new Known(tally, DriverReport.MAX_DRAW_BUFFERS);
        blending = new Known(tally, DriverReport.MAX_DRAW_BUFFERS);
    }

    public void viewport(int x, int y, int width, int height) {
        if (change(Value.VIEWPORT, x, y, width, height)) {
            gl.viewport(x, y, width, height);
        }
    }

    public void scissor(int x, int y, int width, int height) {
        set(Switch.SCISSOR, true);
        if (change(Value.SCISSOR, x, y, width, height)) {
            gl.scissor(x, y, width, height);
        }
    }

    public void noScissor() {
        set(Switch.SCISSOR, false);
    }

    /** Sets whether sRGB attachments are read and written as linear. OpenGL ES always does so. */
    public void convertSrgb(boolean converts) {
        if (switchesSrgb) {
            set(Switch.SRGB, converts);
        }
    }

    public void faces(Cull cull, Winding front) {
        // The picture is drawn upside down, which reverses every triangle.
        int winding = front == Winding.CLOCKWISE ? GL_CCW : GL_CW;
        if (change(Value.FRONT_FACE, winding)) {
            gl.frontFace(winding);
        }
        int culled = cull == Cull.BACK ? GL_BACK : GL_FRONT;
        if (set(Switch.CULL, cull != Cull.NONE) && change(Value.CULL_FACE, culled)) {
            gl.cullFace(culled);
        }
    }

    /** Takes null for no test at all. */
    public void depth(@Nullable DepthState depth) {
        set(Switch.DEPTH, depth != null);
        boolean biased = set(Switch.BIAS, depth != null && (depth.bias() != 0 || depth.slopeBias() != 0));
        if (depth == null) {
            return;
        }
        if (change(Value.DEPTH_TEST, depth.compare().ordinal())) {
            gl.depthFunc(GlValues.of(depth.compare()));
        }
        depthMask(depth.write());
        if (biased
                && change(
                        Value.BIAS,
                        0,
                        0,
                        Float.floatToIntBits(depth.slopeBias()),
                        Float.floatToIntBits(depth.bias()))) {
            gl.polygonOffset(depth.slopeBias(), depth.bias());
        }
    }

    public void depthMask(boolean write) {
        if (change(Value.DEPTH_MASK, write ? 1 : 0)) {
            gl.depthMask(write);
        }
    }

    public void stencil(@Nullable StencilState stencil) {
        set(Switch.STENCIL, stencil != null);
        if (stencil == null) {
            return;
        }
        int test = GlValues.of(stencil.compare());
        if (change(Value.STENCIL_TEST, test, stencil.reference(), 0, 0)) {
            gl.stencilFunc(test, stencil.reference(), 0xFF);
        }
        int fail = GlValues.of(stencil.onFail());
        int depthFail = GlValues.of(stencil.onDepthFail());
        int pass = GlValues.of(stencil.onPass());
        if (change(Value.STENCIL_ACTIONS, fail, depthFail, pass, 0)) {
            gl.stencilOp(fail, depthFail, pass);
        }
    }

    /** Writes these channels, blended or not, to the draw buffers that have a bit set, and nothing to the others. */
    public void colors(int drawBuffers, int writtenBuffers, int channels, @Nullable Blend blend) {
        for (int buffer = 0; buffer < (indexed ? drawBuffers : 1); buffer++) {
            boolean written = indexed ? (writtenBuffers & 1 << buffer) != 0 : writtenBuffers != 0;
            colorMask(buffer, written ? channels : 0);
            blend(buffer, written && blend != null);
        }
        if (blend != null) {
            int source = GlValues.of(blend.source());
            int destination = GlValues.of(blend.destination());
            int sourceAlpha = GlValues.of(blend.sourceAlpha());
            int destinationAlpha = GlValues.of(blend.destinationAlpha());
            if (change(Value.BLEND_FACTORS, source, destination, sourceAlpha, destinationAlpha)) {
                gl.blendFuncSeparate(source, destination, sourceAlpha, destinationAlpha);
            }
            if (change(Value.BLEND_OPERATION, blend.operation().ordinal())) {
                gl.blendEquation(GlValues.of(blend.operation()));
            }
        }
    }

    public void colorMask(int buffer, int channels) {
        if (colorMasks.change(indexed ? buffer : 0, channels)) {
            boolean red = (channels & 1) != 0;
            boolean green = (channels & 2) != 0;
            boolean blue = (channels & 4) != 0;
            boolean alpha = (channels & 8) != 0;
            if (indexed) {
                gl.colorMaski(buffer, red, green, blue, alpha);
            } else {
                gl.colorMask(red, green, blue, alpha);
            }
        }
    }

    private void blend(int buffer, boolean on) {
        if (blending.change(buffer, on ? 1 : 0)) {
            if (!indexed) {
                send(GL_BLEND, on);
            } else if (on) {
                gl.enablei(GL_BLEND, buffer);
            } else {
                gl.disablei(GL_BLEND, buffer);
            }
        }
    }

    private boolean set(Switch which, boolean on) {
        if (switches.change(which.ordinal(), on ? 1 : 0)) {
            send(which.capability, on);
        }
        return on;
    }

    private void send(int capability, boolean on) {
        if (on) {
            gl.enable(capability);
        } else {
            gl.disable(capability);
        }
    }

    private boolean change(Value which, int value) {
        return values.change(which.ordinal(), value);
    }

    private boolean change(Value which, int first, int second, int third, int fourth) {
        return values.change(which.ordinal(), Known.pair(first, second), Known.pair(third, fourth));
    }
}
