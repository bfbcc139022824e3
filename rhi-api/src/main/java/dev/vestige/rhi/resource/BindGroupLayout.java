package dev.vestige.rhi.resource;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a bind group: a plain value, so groups and pipelines fit each other whenever their layouts are equal.
 *
 * @param types the type at each binding; its position is the {@code binding} number in GLSL
 */
public record BindGroupLayout(List<BindingType> types) {
    /** Copies the types. */
    public BindGroupLayout {
        types = List.copyOf(types);
    }

    /** A layout with these types at bindings 0, 1 and so on. */
    public static BindGroupLayout of(BindingType... types) {
        return new BindGroupLayout(List.of(types));
    }

    // Written out because a record's generated methods take tens of milliseconds to link at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BindGroupLayout that && types.equals(that.types);
    }

    @Override
    public int hashCode() {
        return types.hashCode();
    }
}
