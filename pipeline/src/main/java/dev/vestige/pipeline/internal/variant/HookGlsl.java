package dev.vestige.pipeline.internal.variant;

import dev.vestige.pipeline.feature.MaterialHook;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.pipeline.internal.shader.ShaderFiles;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes {@code vestige/hooks.glsl}, which gives each of a variant's hooks its data and its stream, and calls it. */
final class HookGlsl {
    private static final String FILE = "vestige/hooks.glsl";

    private final Side vertex = new Side();
    private final Side fragment = new Side();
    private final List<VertexLayout> streams = new ArrayList<>();
    private int varyings;

    private static final class Side {
        final StringBuilder declarations = new StringBuilder();
        final List<Glsl> files = new ArrayList<>();
        final StringBuilder calls = new StringBuilder();

        ShaderSource complete(ShaderSource shader, String parameter, Map<String, String> macros) {
            ShaderFiles all = new ShaderFiles(shader);
            Set<String> includes = new LinkedHashSet<>();
            for (Glsl file : files) {
                includes.add(all.include(file));
            }
            all.include(new Glsl(
                    FILE,
                    declarations + String.join("", includes) + "void runHooks(inout " + parameter + " hooked) {\n"
                            + calls + "}\n"));
            Map<String, String> defines = new HashMap<>(shader.defines());
            defines.putAll(macros);
            return all.shader(shader.name(), shader.text(), defines);
        }
    }

    HookGlsl(List<MaterialHook> hooks, Set<String> running) {
        int texel = 0;
        for (MaterialHook hook : hooks) {
            String name = Glsl.identifier(hook.name());
            boolean runs = running.contains(hook.name());
            if (hook.instanceData() != null) {
                String value = "record(instance.w + " + texel++ + "u)";
                if (runs) {
                    hand(hook, name + "Data", value, "flat ");
                }
            }
            if (hook.vertexStream() != null) {
                int location = SurfaceMacros.INSTANCE_LOCATION + 1 + streams.size();
                streams.add(VertexLayout.packed(VertexLayout.Step.VERTEX, location, VertexFormat.FLOAT4));
                if (runs) {
                    vertex.declarations.append(
                            "layout(location = " + location + ") in vec4 " + name + "StreamInput;\n");
                    hand(hook, name + "Stream", name + "StreamInput", "");
                }
            }
            if (runs) {
                Side side = hook.kind() == MaterialHook.Kind.VERTEX ? vertex : fragment;
                side.files.add(hook.source());
                side.calls.append("    " + name + "(hooked);\n");
            }
            if (runs && hook.varyings() > 0) {
                String first = "#define " + name + "Varying (FIRST_HOOK_VARYING + " + varyings + ")\n";
                vertex.declarations.append(first);
                fragment.declarations.append(first);
                vertex.files.add(hook.source());
                vertex.calls.append("    " + name + "Vertex(hooked);\n");
                varyings += hook.varyings();
            }
        }
    }

    /** Makes a value of the vertex shader's a global where the hook runs. */
    private void hand(MaterialHook hook, String global, String value, String interpolation) {
        if (hook.kind() == MaterialHook.Kind.VERTEX || hook.varyings() > 0) {
            vertex.declarations.append("vec4 " + global + ";\n");
        } else {
            String layout = "layout(location = FIRST_HOOK_VARYING + " + varyings++ + ") " + interpolation;
            vertex.declarations.append(layout + "out vec4 " + global + ";\n");
            fragment.declarations.append(layout + "in vec4 " + global + ";\n");
        }
        vertex.calls.append("    " + global + " = " + value + ";\n");
    }

    /** How many varyings the hooks take. */
    int varyings() {
        return varyings;
    }

    /** The layouts of the hooks' vertex buffers. */
    List<VertexLayout> streams() {
        return streams;
    }

    ShaderSource vertexShader(StageContext stage, Map<String, String> macros) {
        return vertex.complete(stage.vertexShader(ShaderFiles.SURFACE_VERTEX), "Vertex", macros);
    }

    ShaderSource fragmentShader(StageContext stage, Map<String, String> macros) {
        return fragment.complete(stage.fragmentShader(ShaderFiles.SURFACE_FRAGMENT), "Surface", macros);
    }
}
