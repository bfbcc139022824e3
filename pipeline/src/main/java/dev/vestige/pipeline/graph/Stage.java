package dev.vestige.pipeline.graph;

import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.rhi.pipeline.Blend;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A step of the frame, which declares what it writes and what it reads. It is immutable; each method returns a copy.
 *
 * <p>A full-screen stage is a GLSL function with the stage's name, in a file with no {@code #version}. It can use
 * {@code screenUv}, from (0, 0) at the top left to (1, 1).
 */
public final class Stage {
    private final String name;
    private final @Nullable Drawing drawing;
    private final @Nullable Glsl function;
    private final @Nullable Target source;
    private final Map<Use, List<Target>> uses;
    private final Map<String, String> macros;
    private final @Nullable Blend blend;

    /** What a stage does with a target. */
    public enum Use {
        /** Draws colour to it. */
        WRITE,
        /** Tests against it as depth. */
        TEST_DEPTH,
        /** Stores depth in it. */
        WRITE_DEPTH,
        /** Clears it first. */
        CLEAR,
        /** Reads it at the fragment's own pixel, which keeps the pass whole. */
        READ_PIXEL,
        /** Samples it anywhere, which ends the pass that wrote it. */
        READ_ANYWHERE
    }

    private Stage(
            String name,
            @Nullable Drawing drawing,
            @Nullable Glsl function,
            @Nullable Target source,
            Map<Use, List<Target>> uses,
            Map<String, String> macros,
            @Nullable Blend blend) {
        Glsl.identifier(name);
        this.name = name;
        this.drawing = drawing;
        this.function = function;
        this.source = source;
        this.uses = uses;
        this.macros = macros;
        this.blend = blend;
    }

    /** A stage that records its own draws. A transient target that nothing has written yet starts cleared. */
    public static Stage drawing(String name, Drawing drawing) {
        return new Stage(name, drawing, null, null, Map.of(), Map.of(), null);
    }

    /** A full-screen stage, {@code vec4 name(vec4 color)}, that changes each pixel of a target. */
    public static Stage filtering(String name, Glsl function, Target target) {
        return filtering(name, function, target, target);
    }

    /** A full-screen stage, {@code vec4 name(vec4 color)}, from each pixel of one target to the same pixel of another. */
    public static Stage filtering(String name, Glsl function, Target source, Target destination) {
        return new Stage(name, null, function, source, Map.of(), Map.of(), null).with(Use.WRITE, destination);
    }

    /** A full-screen stage, {@code vec4 name()}, that gives each pixel of a target. */
    public static Stage filling(String name, Glsl function, Target destination) {
        return new Stage(name, null, function, null, Map.of(), Map.of(), null).with(Use.WRITE, destination);
    }

    /** Draws to one more colour target; the first is at {@code location} 0. */
    public Stage writes(Target color) {
        return drawingOnly("write a further target").with(Use.WRITE, color);
    }

    /** Tests depth, and stores none. */
    public Stage testsDepth(Target depth) {
        return drawingOnly("test depth").with(Use.TEST_DEPTH, depth);
    }

    /** Tests and stores depth. */
    public Stage writesDepth(Target depth) {
        return testsDepth(depth).with(Use.WRITE_DEPTH, depth);
    }

    /** Clears a target that the stage has already said it writes. */
    public Stage clears(Target target) {
        if (!targets(Use.WRITE).contains(target) && !targets(Use.WRITE_DEPTH).contains(target)) {
            throw new IllegalArgumentException(
                    "stage '" + name + "' clears '" + target + "', so it must first write it");
        }
        return drawingOnly("clear").with(Use.CLEAR, target);
    }

    /** Reads a target of the stage's own size at the fragment's pixel. */
    public Stage readsPixel(Target target) {
        return with(Use.READ_PIXEL, target);
    }

    /** Samples a target anywhere. */
    public Stage readsAnywhere(Target target) {
        return with(Use.READ_ANYWHERE, target);
    }

    /** Makes this the blending that the stage's pipelines start from. */
    public Stage blends(Blend blend) {
        return new Stage(name, drawingOnly("blend").drawing, function, source, uses, macros, blend);
    }

    /** Sets a macro in the stage's shaders; the value is GLSL. */
    public Stage defines(String macro, String value) {
        Map<String, String> more = new TreeMap<>(macros);
        more.put(macro, value);
        return new Stage(name, drawing, function, source, uses, Collections.unmodifiableMap(more), blend);
    }

    private Stage with(Use use, Target target) {
        boolean asDepth = use == Use.TEST_DEPTH;
        if ((asDepth || use == Use.WRITE) && target.format().hasDepth() != asDepth) {
            throw new IllegalArgumentException("stage '" + name + "': '" + target + "' is " + target.format()
                    + ", not a " + (asDepth ? "depth" : "colour") + " format");
        }
        List<Target> targets = new ArrayList<>(asDepth ? List.of() : targets(use));
        if (!targets.contains(target)) {
            targets.add(target);
        }
        Map<Use, List<Target>> more = new HashMap<>(uses);
        more.put(use, List.copyOf(targets));
        return new Stage(name, drawing, function, source, more, macros, blend);
    }

    private Stage drawingOnly(String action) {
        if (drawing == null) {
            throw new IllegalStateException("stage '" + name + "' is a full-screen function, which cannot " + action);
        }
        return this;
    }

    /** Its name in reports and GLSL. */
    public String name() {
        return name;
    }

    /** Its draws; null for a full-screen stage. */
    public @Nullable Drawing drawing() {
        return drawing;
    }

    /** The file with a full-screen stage's function; null for a stage that draws. */
    public @Nullable Glsl function() {
        return function;
    }

    /** The target whose pixel a filtering stage's function is given; otherwise null. */
    public @Nullable Target source() {
        return source;
    }

    /** The targets that it uses in one way, apart from its source. */
    public List<Target> targets(Use use) {
        return uses.getOrDefault(use, List.of());
    }

    /** Its macros. */
    public Map<String, String> macros() {
        return macros;
    }

    /** The blending that its pipelines start from, or null. */
    public @Nullable Blend blend() {
        return blend;
    }

    @Override
    public String toString() {
        return name;
    }
}
