package dev.vestige.integration.rhi;

import java.util.Map;

/** Has Mesa imitate OpenGL 4.1 and ES 3.0 in a new process. */
public final class OldMesa {
    /** Mesa ties each of these to its twin in the other API. */
    public static final String NO_BARRIER = "-GL_NV_texture_barrier";

    public static final String NO_EXTENSIONS = NO_BARRIER
            + " -GL_EXT_shader_framebuffer_fetch -GL_ARM_shader_framebuffer_fetch_depth_stencil"
            + " -GL_ARB_clip_control -GL_ARB_buffer_storage -GL_OES_draw_buffers_indexed -GL_KHR_robustness"
            + " -GL_EXT_float_blend -GL_OES_texture_float_linear -GL_EXT_texture_filter_anisotropic"
            + " -GL_EXT_disjoint_timer_query";

    private OldMesa() {}

    /** Takes the extensions to hide, each after a minus sign. */
    public static Map<String, String> environment(String extensions) {
        return Map.of(
                "MESA_GL_VERSION_OVERRIDE", "4.1",
                "MESA_GLSL_VERSION_OVERRIDE", "410",
                "MESA_GLES_VERSION_OVERRIDE", "3.0",
                "MESA_EXTENSION_OVERRIDE", extensions);
    }
}
