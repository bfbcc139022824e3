package dev.vestige.pipeline.glsl;

import dev.vestige.scene.material.Material;
import dev.vestige.scene.material.MaterialShader;
import dev.vestige.scene.material.Parameter;

/** Writes the GLSL that gives a material's functions their {@code m_} parameters, for any shader that runs them. */
public final class ParameterGlsl {
    private final String before;
    private final String after;

    private ParameterGlsl(String before, String after) {
        this.before = before;
        this.after = after;
    }

    /**
     * Appends a global for each parameter, and a statement that loads it. The shader reads each four of the {@link
     * Material#values} as {@code before}, their unsigned index, and {@code after}.
     */
    public static void declare(
            MaterialShader shader, String before, String after, StringBuilder globals, StringBuilder loads) {
        ParameterGlsl values = new ParameterGlsl(before, after);
        for (Parameter parameter : shader.parameters()) {
            String type = typeOf(parameter);
            globals.append(type + " m_" + parameter.name() + ";\n");
            loads.append("    m_" + parameter.name() + " = " + type + "(" + values.valueOf(parameter) + ");\n");
        }
    }

    private static String typeOf(Parameter parameter) {
        return switch (parameter.type()) {
            case FLOAT -> "float";
            case INT -> "int";
            case BOOL -> "bool";
            case VEC2 -> "vec2";
            case VEC3 -> "vec3";
            case VEC4, COLOR -> "vec4";
            case MAT4 -> "mat4";
        };
    }

    private String valueOf(Parameter parameter) {
        int at = parameter.offset();
        return switch (parameter.type()) {
            case INT -> "int(" + floats(at, 1) + ") * 65536 + int(" + floats(at + 1, 1) + ")";
            case MAT4 -> String.join(", ", floats(at, 4), floats(at + 4, 4), floats(at + 8, 4), floats(at + 12, 4));
            default -> floats(at, parameter.floats());
        };
    }

    private String floats(int at, int count) {
        return before + at / 4 + "u" + after + "." + "xyzw".substring(at % 4, at % 4 + count);
    }
}
