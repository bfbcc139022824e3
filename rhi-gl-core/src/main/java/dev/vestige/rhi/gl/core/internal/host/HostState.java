package dev.vestige.rhi.gl.core.internal.host;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_BACK;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_BLEND;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_CULL_FACE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DEPTH_TEST;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DITHER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_DRAW_FRAMEBUFFER;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FRAMEBUFFER_SRGB;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_FRONT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_PACK_ALIGNMENT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_POLYGON_OFFSET_FILL;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_PROGRAM_POINT_SIZE;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_SCISSOR_TEST;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_STENCIL_TEST;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_TEXTURE_CUBE_MAP_SEAMLESS;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_UNPACK_ALIGNMENT;
import static dev.vestige.rhi.gl.core.internal.host.HostCalls.NO_INDEX;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_ALPHA_TEST;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_BLEND_DST_ALPHA;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_BLEND_DST_RGB;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_BLEND_EQUATION_ALPHA;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_BLEND_EQUATION_RGB;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_BLEND_SRC_ALPHA;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_BLEND_SRC_RGB;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_CLIP_DEPTH_MODE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_CLIP_DISTANCE0;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_CLIP_ORIGIN;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_COLOR_LOGIC_OP;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_COLOR_WRITEMASK;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_CONTEXT_PROFILE_MASK;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_CULL_FACE_MODE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_DEPTH_BOUNDS_TEST_EXT;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_DEPTH_CLAMP;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_DEPTH_FUNC;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_DEPTH_RANGE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_DEPTH_WRITEMASK;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_DRAW_BUFFER0;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_DRAW_FRAMEBUFFER_BINDING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_FILL;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_FRONT_AND_BACK;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_FRONT_FACE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_LAST_VERTEX_CONVENTION;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_LINE_SMOOTH;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_LINE_STIPPLE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_LINE_WIDTH;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_LOWER_LEFT;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_MULTISAMPLE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_PACK_INVERT_MESA;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_PACK_ROW_LENGTH;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_PACK_SKIP_PIXELS;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_PACK_SKIP_ROWS;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_PACK_SWAP_BYTES;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_POINT_SMOOTH;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_POINT_SPRITE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_POLYGON_MODE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_POLYGON_OFFSET_FACTOR;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_POLYGON_OFFSET_UNITS;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_POLYGON_SMOOTH;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_POLYGON_STIPPLE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_PRIMITIVE_RESTART;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_PRIMITIVE_RESTART_FIXED_INDEX;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_PROVOKING_VERTEX;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_RASTERIZER_DISCARD;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SAMPLE_ALPHA_TO_ONE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SAMPLE_COVERAGE;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SAMPLE_MASK;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SAMPLE_SHADING;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SCISSOR_BOX;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_SRGB;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_BACK_FAIL;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_BACK_FUNC;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_BACK_PASS_DEPTH_FAIL;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_BACK_PASS_DEPTH_PASS;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_BACK_REF;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_BACK_VALUE_MASK;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_BACK_WRITEMASK;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_FAIL;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_FUNC;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_PASS_DEPTH_FAIL;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_PASS_DEPTH_PASS;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_REF;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_VALUE_MASK;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_STENCIL_WRITEMASK;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_UNPACK_IMAGE_HEIGHT;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_UNPACK_ROW_LENGTH;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_UNPACK_SKIP_IMAGES;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_UNPACK_SKIP_PIXELS;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_UNPACK_SKIP_ROWS;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_UNPACK_SWAP_BYTES;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_VIEWPORT;
import static dev.vestige.rhi.gl.core.internal.host.HostEnums.GL_ZERO_TO_ONE;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.gl.core.internal.driver.Features;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.surface.GlContext;
import java.util.function.Consumer;
import org.lwjgl.system.JNI;

/** All the state of a host's that a device changes or is disturbed by. */
public final class HostState {
    private static final int CLIP_DISTANCES = 8;
    private static final int VIEWPORTS = 16;

    private final Gl gl;
    private final Features features;
    private final HostCalls calls;
    private final Ledger ledger;
    private final int[] viewport = new int[4];
    private int framebuffer;

    /** Lists the state that this context has. It reads and changes none yet. */
    public HostState(GlContext context, Gl gl, Features features, Capabilities capabilities) {
        this.gl = gl;
        this.features = features;
        calls = new HostCalls(context, features.es());
        ledger = new Ledger(calls);
        HostBindings.list(ledger, calls, gl, features, capabilities);
        listPixelStore();
        listCapabilities();
        listRectangles();
        listPrimitives();
        listDepthAndStencil();
        listColors(capabilities.limit(Limit.COLOR_ATTACHMENTS));
    }

    /** Keeps the host's state, and sets what a device expects of a new context. */
    public void save() {
        framebuffer = calls.integer(GL_DRAW_FRAMEBUFFER_BINDING);
        calls.integers(GL_VIEWPORT, NO_INDEX, viewport, 0, viewport.length);
        ledger.save();
    }

    public void restore() {
        ledger.restore();
    }

    /** The framebuffer that the host was drawing to. */
    public int framebuffer() {
        return framebuffer;
    }

    /** The left, bottom, width and height of its viewport. */
    public int[] viewport() {
        return viewport;
    }

    /** Whether the bound draw framebuffer encodes what is written to it, which only OpenGL ES cannot be kept from. */
    public boolean encodesSrgb() {
        int point = features.es() ? calls.integer(GL_DRAW_BUFFER0) : 0;
        return point != 0
                && calls.attachment(GL_DRAW_FRAMEBUFFER, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != 0
                && calls.attachment(GL_DRAW_FRAMEBUFFER, point, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
    }

    private void listPixelStore() {
        pixelStore(1, GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT);
        pixelStore(0, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS);
        pixelStore(0, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS);
        pixelStore(0, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES);
        if (!features.es()) pixelStore(0, GL_PACK_SWAP_BYTES, GL_UNPACK_SWAP_BYTES);
        if (features.has("GL_MESA_pack_invert")) pixelStore(0, GL_PACK_INVERT_MESA);
    }

    private void pixelStore(int needed, int... names) {
        for (int name : names) ledger.call("glPixelStorei", name).keeps(name).needs(needed);
    }

    private void listCapabilities() {
        off(GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_POLYGON_OFFSET_FILL, GL_DITHER, GL_RASTERIZER_DISCARD);
        off(GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE);
        if (features.since(430, 300)) off(GL_PRIMITIVE_RESTART_FIXED_INDEX);
        if (features.since(410, 310)) off(GL_SAMPLE_MASK);
        if (features.since(410, 320)) off(GL_SAMPLE_SHADING);
        if (!features.es() || features.has("GL_EXT_sRGB_write_control")) on(GL_FRAMEBUFFER_SRGB);
        if (!features.es() || features.has("GL_EXT_depth_clamp")) off(GL_DEPTH_CLAMP);
        if (!features.es() || features.has("GL_EXT_clip_cull_distance")) {
            for (int i = 0; i < CLIP_DISTANCES; i++) off(GL_CLIP_DISTANCE0 + i);
        }
        if (features.has("GL_EXT_depth_bounds_test")) off(GL_DEPTH_BOUNDS_TEST_EXT);
        if (features.es()) return;
        on(GL_MULTISAMPLE, GL_PROGRAM_POINT_SIZE, GL_TEXTURE_CUBE_MAP_SEAMLESS);
        off(GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART, GL_LINE_SMOOTH, GL_POLYGON_SMOOTH, GL_SAMPLE_ALPHA_TO_ONE);
        if ((calls.integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0) {
            off(GL_ALPHA_TEST, GL_LINE_STIPPLE, GL_POLYGON_STIPPLE, GL_POINT_SMOOTH);
            on(GL_POINT_SPRITE);
        }
    }

    private void on(int... names) {
        for (int name : names) ledger.capability(name, true);
    }

    private void off(int... names) {
        for (int name : names) ledger.capability(name, false);
    }

    /** Where there is an array of each, the plain calls that a device makes set all of it. */
    private void listRectangles() {
        long depthRange = calls.function("glDepthRangef");
        ledger.reset(() -> JNI.callV(0f, 1f, depthRange));
        if (features.es() && !features.has("GL_OES_viewport_array")) {
            ledger.call("glViewport").keepsFour(GL_VIEWPORT);
            ledger.call("glScissor").keepsFour(GL_SCISSOR_BOX);
            off(GL_SCISSOR_TEST);
            keepReals(GL_DEPTH_RANGE, NO_INDEX, 2, v -> JNI.callV(v[0], v[1], depthRange));
            return;
        }
        String suffix = features.es() ? "OES" : "";
        long viewportAt = calls.function("glViewportIndexedf" + suffix);
        long depthRangeAt = calls.function(features.es() ? "glDepthRangeIndexedfOES" : "glDepthRangeIndexed");
        for (int i = 0; i < VIEWPORTS; i++) {
            int at = i;
            keepReals(GL_VIEWPORT, at, 4, v -> JNI.callV(at, v[0], v[1], v[2], v[3], viewportAt));
            keepReals(GL_DEPTH_RANGE, at, 2, v -> {
                if (features.es()) {
                    JNI.callV(at, v[0], v[1], depthRangeAt);
                } else {
                    JNI.callV(at, (double) v[0], (double) v[1], depthRangeAt);
                }
            });
            ledger.call("glScissorIndexed" + suffix, at).indexed().keepsFour(GL_SCISSOR_BOX);
            ledger.capability(GL_SCISSOR_TEST, at, suffix);
        }
    }

    private void listPrimitives() {
        ledger.call("glCullFace").keeps(GL_CULL_FACE_MODE);
        ledger.call("glFrontFace").keeps(GL_FRONT_FACE);
        long lineWidth = calls.function("glLineWidth");
        keepReals(GL_LINE_WIDTH, NO_INDEX, 1, v -> JNI.callV(v[0], lineWidth));
        ledger.reset(() -> JNI.callV(1f, lineWidth));
        if (features.clipControl()) {
            ledger.call(features.es() ? "glClipControlEXT" : "glClipControl")
                    .keeps(GL_CLIP_ORIGIN, GL_CLIP_DEPTH_MODE)
                    .needs(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        }
        if (!features.es()) {
            ledger.call("glPolygonMode", GL_FRONT_AND_BACK)
                    .keeps(GL_POLYGON_MODE)
                    .needs(GL_FILL);
            ledger.call("glProvokingVertex").keeps(GL_PROVOKING_VERTEX).needs(GL_LAST_VERTEX_CONVENTION);
        }
    }

    private void listDepthAndStencil() {
        ledger.call("glDepthFunc").keeps(GL_DEPTH_FUNC);
        ledger.call("glDepthMask").keeps(GL_DEPTH_WRITEMASK);
        float[] offset = new float[2];
        ledger.keep(
                () -> {
                    offset[0] = calls.real(GL_POLYGON_OFFSET_FACTOR, NO_INDEX, 0);
                    offset[1] = calls.real(GL_POLYGON_OFFSET_UNITS, NO_INDEX, 0);
                },
                () -> gl.polygonOffset(offset[0], offset[1]));
        ledger.call("glStencilFuncSeparate", GL_FRONT).keeps(GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK);
        ledger.call("glStencilFuncSeparate", GL_BACK)
                .keeps(GL_STENCIL_BACK_FUNC, GL_STENCIL_BACK_REF, GL_STENCIL_BACK_VALUE_MASK);
        ledger.call("glStencilOpSeparate", GL_FRONT)
                .keeps(GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS);
        ledger.call("glStencilOpSeparate", GL_BACK)
                .keeps(GL_STENCIL_BACK_FAIL, GL_STENCIL_BACK_PASS_DEPTH_FAIL, GL_STENCIL_BACK_PASS_DEPTH_PASS);
        ledger.call("glStencilMaskSeparate", GL_FRONT)
                .keeps(GL_STENCIL_WRITEMASK)
                .needs(~0);
        ledger.call("glStencilMaskSeparate", GL_BACK)
                .keeps(GL_STENCIL_BACK_WRITEMASK)
                .needs(~0);
    }

    private void listColors(int drawBuffers) {
        int[] factors = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA};
        int[] equations = {GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};
        if (!features.indexedDrawBuffers()) {
            off(GL_BLEND);
            ledger.call("glColorMask").keepsFour(GL_COLOR_WRITEMASK);
            ledger.call("glBlendFuncSeparate").keeps(factors);
            ledger.call("glBlendEquationSeparate").keeps(equations);
            return;
        }
        String suffix = features.es() ? "OES" : "";
        for (int i = 0; i < drawBuffers; i++) {
            ledger.capability(GL_BLEND, i, suffix);
            ledger.call("glColorMaski" + suffix, i).indexed().keepsFour(GL_COLOR_WRITEMASK);
            ledger.call("glBlendFuncSeparatei" + suffix, i).indexed().keeps(factors);
            ledger.call("glBlendEquationSeparatei" + suffix, i).indexed().keeps(equations);
        }
        // Some drivers mask a blit or a mipmap's levels, and a device sets the mask only to draw or clear.
        ledger.reset(() -> gl.colorMask(true, true, true, true));
    }

    private void keepReals(int query, int index, int count, Consumer<float[]> restore) {
        float[] values = new float[count];
        ledger.keep(
                () -> {
                    for (int i = 0; i < count; i++) values[i] = calls.real(query, index, i);
                },
                () -> restore.accept(values));
    }
}
