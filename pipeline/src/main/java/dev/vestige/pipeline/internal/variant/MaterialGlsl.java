package dev.vestige.pipeline.internal.variant;

import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.glsl.ParameterGlsl;
import dev.vestige.pipeline.internal.shader.ShaderFiles;
import dev.vestige.pipeline.settings.Show;
import dev.vestige.rhi.pipeline.ShaderException;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.scene.material.AlphaMode;
import dev.vestige.scene.material.MaterialShader;
import dev.vestige.scene.material.MaterialShader.Function;
import dev.vestige.scene.material.MaterialShader.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Writes {@code vestige/material.glsl}, which gives a material's own GLSL its inputs and calls it.
 *
 * <p>That file ends each shader. So the user's macros cannot reach the pipeline's code, and a name that is taken is
 * reported at the user's line.
 */
final class MaterialGlsl {
    private static final String FILE = "vestige/material.glsl";

    private final Variant variant;
    private final MaterialShader shader;
    private final List<Function> inVertex = new ArrayList<>();
    private final List<Function> inFragment = new ArrayList<>();
    private final Map<String, Integer> attributeLocations = new LinkedHashMap<>();

    /** The globals that the vertex shader hands to the fragment shader, each with its type. */
    private final Map<String, String> passed = new LinkedHashMap<>();

    private final int firstVarying;

    /** Takes the attribute locations and varyings that follow those of the hooks. */
    MaterialGlsl(Variant variant, MaterialShader shader, GeometryPass pass, HookGlsl hooks) {
        this.variant = variant;
        this.shader = shader;
        firstVarying = hooks.varyings();
        Source surface = shader.source(Function.SURFACE);
        boolean colored = pass != GeometryPass.DEPTH;
        if (shader.source(Function.VERTEX) != null) {
            inVertex.add(Function.VERTEX);
        }
        if (shader.source(Function.FOG) != null && pass.blends() && variant.show == Show.LIT) {
            inVertex.add(Function.FOG);
        }
        // Depth needs the surface only if that can make holes.
        if (surface != null
                && (colored
                        || variant.alpha() == AlphaMode.MASK
                        || surface.text().contains("discard"))) {
            inFragment.add(Function.SURFACE);
        }
        if (shader.source(Function.LIGHTING) != null && colored && variant.show == Show.LIT) {
            inFragment.add(Function.LIGHTING);
        }
        int firstLocation =
                SurfaceMacros.INSTANCE_LOCATION + 1 + hooks.streams().size();
        for (String name : shader.attributes()) {
            if (isUsed() && variant.mesh.customComponents(name) > 0) {
                attributeLocations.put(name, firstLocation + attributeLocations.size());
            }
            passIfRead("a_" + name);
        }
        for (String name : shader.varyings()) {
            passIfRead("v_" + name);
        }
        if (runsInFragment() && !shader.parameters().isEmpty()) {
            passed.put("material_record", "uint");
        }
    }

    /** A missing function or brace is found only where the function is called, which is not in the user's file. */
    static ShaderException explain(ShaderException error, MaterialShader shader) {
        String message = String.valueOf(error.getMessage());
        if (!message.contains(FILE + ":")) {
            return error;
        }
        StringBuilder text = new StringBuilder(message.stripTrailing());
        for (Function function : Function.values()) {
            Source source = shader.source(function);
            if (source != null) {
                text.append("\n" + source.file() + " must close all that it opens, and define " + signature(function));
            }
        }
        return new ShaderException(text.toString());
    }

    private static String signature(Function function) {
        return switch (function) {
            case VERTEX -> "void materialVertex(inout Vertex vertex)";
            case SURFACE -> "void materialSurface(inout Surface surface)";
            case LIGHTING -> "vec3 materialLighting(Surface surface)";
            case FOG -> "vec4 materialFog(Vertex vertex)";
        };
    }

    private void passIfRead(String global) {
        for (Function function : inFragment) {
            if (source(function).text().contains(global)) {
                passed.put(global, "vec4");
            }
        }
    }

    boolean runs(Function function) {
        return inVertex.contains(function) || inFragment.contains(function);
    }

    boolean runsInVertex() {
        return !inVertex.isEmpty();
    }

    boolean runsInFragment() {
        return !inFragment.isEmpty();
    }

    /** Whether any of the material's GLSL runs in this pass. */
    boolean isUsed() {
        return runsInVertex() || runsInFragment();
    }

    int varyings() {
        return passed.size();
    }

    /** Where each of the mesh's custom attributes is read. */
    Map<String, Integer> attributeLocations() {
        return attributeLocations;
    }

    ShaderSource completeVertex(ShaderSource vertex) {
        if (!isUsed()) {
            return vertex;
        }
        StringBuilder globals = new StringBuilder();
        StringBuilder body = new StringBuilder("    material_record = instance.y;\n");
        declareUniforms(globals, body);
        for (String name : shader.attributes()) {
            Integer location = attributeLocations.get(name);
            globals.append(
                    location == null
                            ? "const vec4 a_" + name + " = vec4(0.0, 0.0, 0.0, 1.0);\n"
                            : "layout(location = " + location + ") in vec4 a_" + name + ";\n");
        }
        for (String name : shader.varyings()) {
            globals.append("vec4 v_" + name + " = vec4(0.0);\n");
        }
        body.append(runs(Function.VERTEX) ? "    materialVertex(vertex);\n" : "");
        int index = 0;
        for (Map.Entry<String, String> global : passed.entrySet()) {
            globals.append(varying(index, "out", global.getValue()));
            body.append("    passed_" + index++ + " = " + global.getKey() + ";\n");
        }
        String calls = "void runMaterial(inout Vertex vertex) {\n" + body + "}\n";
        if (runs(Function.FOG)) {
            calls += "vec4 fogMaterial(Vertex vertex) {\n    return materialFog(vertex);\n}\n";
        }
        return complete(vertex, globals, inVertex, calls);
    }

    ShaderSource completeFragment(ShaderSource fragment) {
        if (!runsInFragment()) {
            return fragment;
        }
        StringBuilder globals = new StringBuilder("#include \"vestige/records.glsl\"\n");
        StringBuilder body = new StringBuilder();
        int index = 0;
        for (Map.Entry<String, String> global : passed.entrySet()) {
            globals.append(varying(index, "in", global.getValue()));
            globals.append(global.getValue().equals("vec4") ? "vec4 " + global.getKey() + ";\n" : "");
            body.append("    " + global.getKey() + " = passed_" + index++ + ";\n");
        }
        declareUniforms(globals, body);
        body.append(runs(Function.SURFACE) ? "    materialSurface(surface);\n" : "");
        String calls = "void runMaterial(inout Surface surface) {\n" + body + "}\n";
        if (runs(Function.LIGHTING)) {
            calls += "vec3 shadeMaterial(Surface surface) {\n    return materialLighting(surface);\n}\n";
        }
        return complete(fragment, globals, inFragment, calls);
    }

    private String varying(int index, String direction, String type) {
        return "layout(location = FIRST_HOOK_VARYING + " + (firstVarying + index) + ") "
                + (type.equals("uint") ? "flat " : "") + direction + " " + type + " passed_" + index + ";\n";
    }

    /** Declares the textures and parameters, and loads the latter. The compiler drops the loads of those not read. */
    private void declareUniforms(StringBuilder globals, StringBuilder loads) {
        globals.append("uint material_record;\n");
        int binding = variant.finish.maps().size();
        for (MaterialShader.Texture texture : shader.textures()) {
            globals.append(
                    "layout(set = 2, binding = " + binding++ + ") uniform sampler2D m_" + texture.name() + ";\n");
        }
        ParameterGlsl.declare(shader, "record(material_record + ", ")", globals, loads);
    }

    private ShaderSource complete(ShaderSource start, StringBuilder globals, List<Function> functions, String calls) {
        ShaderFiles files = new ShaderFiles(start);
        Set<String> includes = new LinkedHashSet<>();
        for (Function function : functions) {
            Source source = source(function);
            includes.add(files.include(new Glsl(Glsl.fileName(source.file()), source.text())));
        }
        String include = files.include(new Glsl(FILE, globals + String.join("", includes) + calls));
        return files.shader(start.name(), start.text() + include, start.defines());
    }

    private Source source(Function function) {
        return Objects.requireNonNull(shader.source(function));
    }
}
