package dev.vestige.rhi.shader;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** One compiled stage: immutable SPIR-V 1.3 with its names, whose entry point lists only the inputs that it reads. */
public final class Spirv {
    private final String name;
    private final Stage stage;
    private final String key;
    private final int[] words;
    private final ShaderInterface uses;

    Spirv(String name, Stage stage, String key, byte[] code) {
        this.name = name;
        this.stage = stage;
        this.key = key;
        int[] compiled = new int[code.length / Integer.BYTES];
        ByteBuffer.wrap(code).order(ByteOrder.nativeOrder()).asIntBuffer().get(compiled);
        SpirvModule module = new SpirvModule(compiled);
        words = module.withoutUnreadInputs();
        uses = new InterfaceReader(name, module).read();
    }

    /** The name of its source. */
    public String name() {
        return name;
    }

    /** Where it runs. */
    public Stage stage() {
        return stage;
    }

    /** All that the code depends on, to put in the {@link ShaderCache} key of anything that is made from it. */
    public String key() {
        return key;
    }

    /** A copy of the code. */
    public int[] words() {
        return words.clone();
    }

    /** What it needs from its pipeline. */
    public ShaderInterface uses() {
        return uses;
    }
}
