package dev.vestige.features.foliage.plant;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.glsl.ParameterGlsl;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.scene.material.MaterialShader;
import dev.vestige.scene.material.MaterialShader.Function;
import dev.vestige.scene.material.MaterialShader.Source;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes {@code vestige/plant-material.glsl}, which gives a material's own GLSL its inputs and calls it. */
final class OwnGlsl {
    private static final String FILE = "vestige/plant-material.glsl";
    private static final int FIRST_VARYING = 5;

    private final MaterialShader shader;
    private final int firstBinding;

    /** The shader's textures are at the bindings of set 2 from one on. */
    OwnGlsl(MaterialShader shader, int firstBinding) {
        this.shader = shader;
        this.firstBinding = firstBinding;
    }

    boolean has(Function function) {
        return shader.source(function) != null;
    }

    boolean runsInPixels() {
        return has(Function.SURFACE) || has(Function.LIGHTING);
    }

    ShaderSource completeVertex(ShaderSource start) {
        StringBuilder globals = new StringBuilder();
        StringBuilder body = new StringBuilder();
        declareUniforms(globals, body);
        if (has(Function.VERTEX)) body.append("    materialVertex(vertex);\n");
        for (int i = 0; i < shader.varyings().size(); i++) {
            String name = "v_" + shader.varyings().get(i);
            globals.append(varying(i, "out") + "vec4 " + name + " = vec4(0.0);\n");
            body.append("    passed_" + i + " = " + name + ";\n");
        }
        return complete(start, globals, "void runMaterial(inout Vertex vertex) {\n" + body + "}\n", Function.VERTEX);
    }

    ShaderSource completeFragment(ShaderSource start) {
        StringBuilder globals = new StringBuilder();
        StringBuilder body = new StringBuilder();
        declareUniforms(globals, body);
        for (int i = 0; i < shader.varyings().size(); i++) {
            String name = "v_" + shader.varyings().get(i);
            globals.append(varying(i, "in") + "vec4 " + name + ";\n");
            body.append("    " + name + " = passed_" + i + ";\n");
        }
        if (has(Function.SURFACE)) body.append("    materialSurface(surface);\n");
        String calls = "void runMaterial(inout Surface surface) {\n" + body + "}\n";
        if (has(Function.LIGHTING)) {
            calls += "vec3 shadeMaterial(Surface surface) { return materialLighting(surface); }\n";
        }
        return complete(start, globals, calls, Function.SURFACE, Function.LIGHTING);
    }

    private static String varying(int index, String direction) {
        return "layout(location = " + (FIRST_VARYING + index) + ") " + direction + " vec4 passed_" + index + ";\n";
    }

    static String sampler(int binding, String name) {
        return "layout(set = 2, binding = " + binding + ") uniform sampler2D " + name + ";\n";
    }

    private void declareUniforms(StringBuilder globals, StringBuilder loads) {
        for (int i = 0; i < shader.textures().size(); i++) {
            globals.append(
                    sampler(firstBinding + i, "m_" + shader.textures().get(i).name()));
        }
        ParameterGlsl.declare(shader, "plantValues[", "]", globals, loads);
    }

    private ShaderSource complete(ShaderSource start, StringBuilder text, String calls, Function... functions) {
        Map<String, String> files = new LinkedHashMap<>(start.includes());
        for (Function function : functions) {
            Source source = shader.source(function);
            if (source == null) continue;
            String name = Glsl.fileName(source.file());
            String code = new Glsl(name, source.text()).text();
            // Two functions may share a file, and two files a name.
            while (!files.getOrDefault(name, code).equals(code)) name += "~";
            if (files.put(name, code) == null) text.append("#include \"" + name + "\"\n");
        }
        files.put(FILE, text + calls);
        return new ShaderSource(start.name(), start.text(), files, start.defines());
    }
}
