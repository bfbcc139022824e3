package dev.vestige.integration.embedding;

import static org.lwjgl.opengl.GL46.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL46.GL_ALPHA_TEST;
import static org.lwjgl.opengl.GL46.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL46.GL_BACK;
import static org.lwjgl.opengl.GL46.GL_BLEND;
import static org.lwjgl.opengl.GL46.GL_CLEAR;
import static org.lwjgl.opengl.GL46.GL_CLIP_DISTANCE0;
import static org.lwjgl.opengl.GL46.GL_COLOR_LOGIC_OP;
import static org.lwjgl.opengl.GL46.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL46.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL46.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL46.GL_CULL_FACE;
import static org.lwjgl.opengl.GL46.GL_CW;
import static org.lwjgl.opengl.GL46.GL_DEPTH_CLAMP;
import static org.lwjgl.opengl.GL46.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL46.GL_DITHER;
import static org.lwjgl.opengl.GL46.GL_DST_ALPHA;
import static org.lwjgl.opengl.GL46.GL_DST_COLOR;
import static org.lwjgl.opengl.GL46.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL46.GL_FIRST_VERTEX_CONVENTION;
import static org.lwjgl.opengl.GL46.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL46.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL46.GL_FRONT;
import static org.lwjgl.opengl.GL46.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL46.GL_FUNC_SUBTRACT;
import static org.lwjgl.opengl.GL46.GL_INCR;
import static org.lwjgl.opengl.GL46.GL_INVERT;
import static org.lwjgl.opengl.GL46.GL_LINE;
import static org.lwjgl.opengl.GL46.GL_MIN;
import static org.lwjgl.opengl.GL46.GL_MULTISAMPLE;
import static org.lwjgl.opengl.GL46.GL_NEGATIVE_ONE_TO_ONE;
import static org.lwjgl.opengl.GL46.GL_NEVER;
import static org.lwjgl.opengl.GL46.GL_NONE;
import static org.lwjgl.opengl.GL46.GL_ONE;
import static org.lwjgl.opengl.GL46.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL46.GL_PACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL46.GL_PACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL46.GL_PACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL46.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL46.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL46.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL46.GL_POLYGON_SMOOTH;
import static org.lwjgl.opengl.GL46.GL_POLYGON_STIPPLE;
import static org.lwjgl.opengl.GL46.GL_PRIMITIVE_RESTART;
import static org.lwjgl.opengl.GL46.GL_PRIMITIVE_RESTART_FIXED_INDEX;
import static org.lwjgl.opengl.GL46.GL_QUERY_BUFFER;
import static org.lwjgl.opengl.GL46.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL46.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL46.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL46.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static org.lwjgl.opengl.GL46.GL_SAMPLE_COVERAGE;
import static org.lwjgl.opengl.GL46.GL_SAMPLE_MASK;
import static org.lwjgl.opengl.GL46.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL46.GL_SRC_COLOR;
import static org.lwjgl.opengl.GL46.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL46.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL46.GL_TEXTURE0;
import static org.lwjgl.opengl.GL46.GL_TEXTURE5;
import static org.lwjgl.opengl.GL46.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL46.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL46.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL46.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL46.GL_TEXTURE_BINDING_2D_ARRAY;
import static org.lwjgl.opengl.GL46.GL_TEXTURE_BINDING_3D;
import static org.lwjgl.opengl.GL46.GL_TEXTURE_BINDING_CUBE_MAP;
import static org.lwjgl.opengl.GL46.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL46.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL46.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL46.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL46.GL_UNPACK_IMAGE_HEIGHT;
import static org.lwjgl.opengl.GL46.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL46.GL_UNPACK_SKIP_IMAGES;
import static org.lwjgl.opengl.GL46.GL_UNPACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL46.GL_UNPACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL46.GL_UNPACK_SWAP_BYTES;
import static org.lwjgl.opengl.GL46.GL_UPPER_LEFT;
import static org.lwjgl.opengl.GL46.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL46.GL_ZERO;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.lwjgl.opengl.GL46;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** The worst that a host can leave behind, and a record of everything that it can ask about. */
final class HostileState {
    private static final int[] SWITCHES = {
        GL_BLEND,
        GL_CULL_FACE,
        GL_DEPTH_TEST,
        GL_STENCIL_TEST,
        GL_SCISSOR_TEST,
        GL_POLYGON_OFFSET_FILL,
        GL_DITHER,
        GL_RASTERIZER_DISCARD,
        GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_SAMPLE_COVERAGE,
        GL_SAMPLE_MASK,
        GL_FRAMEBUFFER_SRGB,
        GL_PRIMITIVE_RESTART,
        GL_PRIMITIVE_RESTART_FIXED_INDEX,
        GL_COLOR_LOGIC_OP,
        GL_DEPTH_CLAMP,
        GL_CLIP_DISTANCE0,
        GL_POLYGON_SMOOTH,
        GL_ALPHA_TEST,
        GL_POLYGON_STIPPLE
    };
    private static final int[] PIXEL_STORE = {
        GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS, GL_UNPACK_ALIGNMENT,
        GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES,
        GL_UNPACK_SWAP_BYTES
    };
    private static final int[] BUFFER_TARGETS = {
        GL_ARRAY_BUFFER,
        GL_ELEMENT_ARRAY_BUFFER,
        GL_PIXEL_PACK_BUFFER,
        GL_PIXEL_UNPACK_BUFFER,
        GL_COPY_READ_BUFFER,
        GL_COPY_WRITE_BUFFER,
        GL_QUERY_BUFFER
    };
    private static final int[] TEXTURE_TARGETS = {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP
    };
    private static final int[] UNIT_STATE = {
        GL_TEXTURE_BINDING_2D,
        GL_TEXTURE_BINDING_2D_ARRAY,
        GL_TEXTURE_BINDING_3D,
        GL_TEXTURE_BINDING_CUBE_MAP,
        GL_SAMPLER_BINDING
    };
    private static final List<Field> CONSTANTS = Stream.of(GL46.class.getFields())
            .filter(field -> field.getType() == int.class && !field.getName().equals("GL_TIMESTAMP"))
            .toList();
    private static final int UNITS = 36;

    private HostileState() {}

    /** Sets it all, but for what this kind of context refuses, and leaves an error unread. */
    static void set(HostProgram host) {
        for (int name : SWITCHES) host.gl("Enable", name);
        for (int name : PIXEL_STORE) host.gl("PixelStorei", name, 8);
        host.gl("Disable", GL_MULTISAMPLE);
        host.gl("Scissor", 1, 2, 3, 4);
        host.gl("ScissorIndexed", 3, 5, 6, 7, 8);
        host.gl("ColorMask", 0, 1, 0, 0);
        host.gl("ColorMaski", 1, 1, 0, 0, 1);
        host.gl("BlendFuncSeparate", GL_ZERO, GL_SRC_COLOR, GL_DST_ALPHA, GL_ZERO);
        host.gl("BlendFunci", 2, GL_DST_COLOR, GL_ONE);
        host.gl("BlendEquationSeparate", GL_MIN, GL_FUNC_SUBTRACT);
        host.gl("DepthMask", 0);
        host.gl("DepthFunc", GL_NEVER);
        host.gl("StencilMask", 3);
        host.gl("StencilFuncSeparate", GL_BACK, GL_NEVER, 0, 5);
        host.gl("StencilOpSeparate", GL_FRONT, GL_INVERT, GL_INCR, GL_ZERO);
        host.gl("CullFace", GL_FRONT_AND_BACK);
        host.gl("FrontFace", GL_CW);
        host.gl("LogicOp", GL_CLEAR);
        host.gl("SampleMaski", 0, 0);
        host.gl("PrimitiveRestartIndex", 1);
        host.gl("PolygonMode", GL_FRONT_AND_BACK, GL_LINE);
        host.gl("ProvokingVertex", GL_FIRST_VERTEX_CONVENTION);
        host.gl("ClipControl", GL_UPPER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        host.gl("AlphaFunc", GL_NEVER);
        JNI.callV(0.75f, 0.25f, HostProgram.address("glDepthRangef"));
        JNI.callV(50f, 1000f, HostProgram.address("glPolygonOffset"));
        JNI.callV(3f, HostProgram.address("glLineWidth"));
        bindObjects(host);
        host.gl("Enable", GL_NONE);
    }

    private static void bindObjects(HostProgram host) {
        host.gl("BindVertexArray", host.make("VertexArrays"));
        int buffer = host.make("Buffers");
        for (int target : BUFFER_TARGETS) host.gl("BindBuffer", target, buffer);
        JNI.callPPV(GL_ARRAY_BUFFER, 1024L, 0L, GL_STATIC_DRAW, HostProgram.address("glBufferData"));
        int sampler = host.make("Samplers");
        host.gl("SamplerParameteri", sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        for (int target : TEXTURE_TARGETS) {
            int texture = host.make("Textures");
            for (int unit = UNITS - 1; unit >= 0; unit--) {
                host.gl("ActiveTexture", GL_TEXTURE0 + unit);
                host.gl("BindTexture", target, texture);
                host.gl("BindSampler", unit, sampler);
            }
        }
        host.gl("ActiveTexture", GL_TEXTURE5);
        for (int index = 0; index < UNITS; index += 2) {
            host.gl("BindBufferBase", GL_UNIFORM_BUFFER, index, buffer);
            JNI.callPPV(GL_UNIFORM_BUFFER, index + 1, buffer, 256L, 64L, HostProgram.address("glBindBufferRange"));
        }
        host.gl("BindBuffer", GL_UNIFORM_BUFFER, host.make("Buffers"));
        host.gl("BindFramebuffer", GL_READ_FRAMEBUFFER, host.make("Framebuffers"));
        useProgram(host);
    }

    private static void useProgram(HostProgram host) {
        int program = JNI.callI(HostProgram.address("glCreateProgram"));
        String version = host.es() ? "#version 300 es\n" : "#version 330\n";
        for (int type : new int[] {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
            int shader = JNI.callI(type, HostProgram.address("glCreateShader"));
            try (MemoryStack stack = MemoryStack.stackPush()) {
                long source = stack.npointer(stack.ASCII(version + "void main() {}"));
                JNI.callPPV(shader, 1, source, 0L, HostProgram.address("glShaderSource"));
            }
            host.gl("CompileShader", shader);
            host.gl("AttachShader", program, shader);
        }
        host.gl("LinkProgram", program);
        host.gl("UseProgram", program);
    }

    /** The answer to every query that any of GL's constants makes: plain, indexed, and on each texture unit. */
    static Map<String, String> snapshot(HostProgram host) throws IllegalAccessException {
        host.error();
        Map<String, String> state = new TreeMap<>();
        for (Field constant : CONSTANTS) {
            for (int index : new int[] {-1, 0, 1, 2, 3, 23}) {
                String value = host.state(constant.getInt(null), index);
                if (value != null) state.put(constant.getName() + " " + index, value);
            }
        }
        int active = host.integer(GL_ACTIVE_TEXTURE);
        for (int unit = 0; unit < UNITS; unit++) {
            host.gl("ActiveTexture", GL_TEXTURE0 + unit);
            for (int name : UNIT_STATE) state.put("unit " + unit + " " + name, String.valueOf(host.integer(name)));
        }
        host.gl("ActiveTexture", active);
        return state;
    }
}
