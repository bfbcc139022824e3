package dev.vestige.rhi.resource;

import java.util.ArrayList;
import java.util.List;

/**
 * Describes a {@link BindGroup}.
 *
 * @param label the name for messages
 * @param bindings what it holds; the position is the binding number in GLSL
 */
public record BindGroupDescriptor(String label, List<Binding> bindings) {
    /** Copies the bindings. */
    public BindGroupDescriptor {
        bindings = List.copyOf(bindings);
    }

    /** A group that holds these at bindings 0, 1 and so on. */
    public static BindGroupDescriptor of(String label, Binding... bindings) {
        return new BindGroupDescriptor(label, List.of(bindings));
    }

    /** Works out the layout that a pipeline must declare to use the group. */
    public BindGroupLayout layout() {
        List<BindingType> types = new ArrayList<>();
        for (Binding binding : bindings) {
            types.add(binding.type());
        }
        return new BindGroupLayout(types);
    }
}
