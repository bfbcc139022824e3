package dev.vestige.pipeline.internal.run;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Encoding;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.Stage.Use;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.pipeline.internal.plan.PlacedStep;
import dev.vestige.pipeline.internal.plan.Read;
import dev.vestige.pipeline.internal.plan.Step;
import dev.vestige.pipeline.internal.shader.ShaderFiles;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.SamplerDescriptor;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Writes the GLSL that connects a step's shaders to its targets, so that they need not know how the graph placed it. */
final class StageGlsl {
    private StageGlsl() {}

    /** The files that a step's shaders can include: its stages' own, its targets' encodings and {@code vestige/stage.glsl}. */
    static ShaderFiles files(PlacedStep placed, Glsl parameters) {
        ShaderFiles files = new ShaderFiles(parameters);
        Set<Target> targets = new LinkedHashSet<>();
        for (Stage stage : placed.step().stages()) {
            for (Glsl file : stage.files()) {
                files.include(file);
            }
            targets.addAll(stage.targets(Use.WRITE));
        }
        for (Read read : placed.reads()) {
            targets.add(read.version().target());
        }
        Set<String> encodings = new LinkedHashSet<>();
        for (Target target : targets) {
            if (target.encoding() != null) {
                encodings.add(files.include(target.encoding().source()));
            }
        }
        files.include(declarations(placed, String.join("", encodings)));
        return files;
    }

    private static Glsl declarations(PlacedStep placed, String encodings) {
        StringBuilder text = new StringBuilder("#ifndef VESTIGE_STAGE\n#define VESTIGE_STAGE\n");
        for (Stage stage : placed.step().stages()) {
            for (Map.Entry<String, String> macro : stage.macros().entrySet()) {
                text.append("#define " + macro.getKey() + " " + macro.getValue() + "\n");
            }
        }
        text.append("#include \"vestige/scene.glsl\"\n").append(encodings);
        StringBuilder fragment = new StringBuilder();
        for (int binding = 0; binding < placed.reads().size(); binding++) {
            declareRead(placed.reads().get(binding), binding, text, fragment);
        }
        List<Target> colors = placed.step().colors();
        for (int location = 0; location < colors.size(); location++) {
            Target target = colors.get(location);
            String output = Glsl.identifier(target.alias()) + "Output";
            fragment.append("layout(location = " + location + ") out vec4 " + output + ";\n")
                    .append("void " + writer(target) + "(vec4 value) { " + output + " = "
                            + coded("Encode", "value", target) + "; }\n");
        }
        return new Glsl("vestige/stage.glsl", text + "#ifdef FRAGMENT\n" + fragment + "#endif\n#endif\n");
    }

    private static void declareRead(Read read, int binding, StringBuilder anyStage, StringBuilder fragment) {
        Target target = read.version().target();
        String name = Glsl.identifier(target.alias());
        String place = "set = 1, binding = " + binding + ") uniform ";
        String here;
        if (read.input() == Read.SAMPLED) {
            String type = samplerType(target);
            anyStage.append("layout(" + place + type + " " + name + "Sampler;\n");
            if (read.anywhere() && type.equals("sampler2D")) {
                anyStage.append("vec4 " + name + "At(vec2 uv) { return "
                        + decoded("textureLod(" + name + "Sampler, uv, 0.0)", target) + "; }\n");
                anyStage.append("vec4 " + name + "Fetch(ivec2 texel) { return "
                        + decoded("texelFetch(" + name + "Sampler, texel, 0)", target) + "; }\n");
            }
            here = "texelFetch(" + name + "Sampler, ivec2(gl_FragCoord.xy), 0)";
        } else {
            fragment.append("layout(input_attachment_index = " + read.input() + ", " + place + "subpassInput " + name
                    + "Input;\n");
            here = "subpassLoad(" + name + "Input)";
        }
        if (read.atPixel()) {
            fragment.append("vec4 " + name + "Texel() { return " + here + "; }\n")
                    .append("vec4 " + name + "Here() { return " + decoded(name + "Texel()", target) + "; }\n");
        }
    }

    /** Drivers differ in what they give for depth's other channels. */
    private static String decoded(String texel, Target target) {
        return target.format().hasDepth() ? "vec4(" + texel + ".r, 0.0, 0.0, 1.0)" : coded("Decode", texel, target);
    }

    private static String samplerType(Target target) {
        SamplerDescriptor sampler = target.sampler();
        String shape =
                switch (target.shape()) {
                    case FLAT -> "sampler2D";
                    case ARRAY -> "sampler2DArray";
                    case CUBE -> "samplerCube";
                    case VOLUME -> "sampler3D";
                };
        return sampler != null && sampler.compare() != null ? shape + "Shadow" : shape;
    }

    /** The fragment shader of a full-screen step: its stages' functions, each given the result of the one before. */
    static ShaderSource fused(Step step, ShaderFiles files, FlatParameters parameters) {
        Set<String> includes = new LinkedHashSet<>();
        StringBuilder body = new StringBuilder();
        Target source = step.first().source();
        String value = source == null ? "" : Glsl.identifier(source.alias()) + "Here()";
        for (Stage stage : step.stages()) {
            includes.add(files.include(Objects.requireNonNull(stage.function())));
            body.append("    fusedValue = " + Glsl.identifier(stage.name()) + "(" + value + ");\n");
            value = asStored("fusedValue", stage.targets(Use.WRITE).get(0));
        }
        String text = "#version 450\n" + parameters.declarations()
                + "#include \"vestige/stage.glsl\"\nlayout(location = 0) in vec2 screenUv;\n"
                + String.join("", includes) + "void main() {\n    vec4 fusedValue;\n" + body
                + "    " + writer(step.colors().get(0)) + "(fusedValue);\n}\n";
        return files.shader(step.first().name() + ".frag", text, Map.of("FRAGMENT", "1"));
    }

    /** A value with the range and channels that storing it would leave, so that fusion changes only rounding. */
    private static String asStored(String value, Target target) {
        if (target.encoding() != null) {
            return coded("Limit", value, target);
        }
        String clamped =
                switch (target.format()) {
                    case R32F, RG32F, RGBA32F -> value;
                    case R16F, RG16F, RGBA16F -> "clamp(" + value + ", -65504.0, 65504.0)";
                    case RG11B10F -> "clamp(" + value + ", 0.0, 64512.0)";
                    default -> "clamp(" + value + ", 0.0, 1.0)";
                };
        return switch (target.format().channels()) {
            case 1 -> "vec4(" + clamped + ".r, 0.0, 0.0, 1.0)";
            case 2 -> "vec4(" + clamped + ".rg, 0.0, 1.0)";
            case 3 -> "vec4(" + clamped + ".rgb, 1.0)";
            default -> clamped;
        };
    }

    private static String writer(Target target) {
        return Glsl.identifier("write-" + target.alias());
    }

    private static String coded(String function, String value, Target target) {
        Encoding encoding = target.encoding();
        return encoding == null ? value : Glsl.identifier(encoding.name()) + function + "(" + value + ")";
    }
}
