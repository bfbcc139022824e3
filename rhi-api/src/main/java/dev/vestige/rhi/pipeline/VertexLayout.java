package dev.vestige.rhi.pipeline;

import java.util.ArrayList;
import java.util.List;

/**
 * How one vertex buffer is laid out.
 *
 * @param stride bytes from one element to the next, a positive multiple of 4
 * @param step when the next element is read
 * @param attributes what an element holds
 */
public record VertexLayout(int stride, Step step, List<VertexAttribute> attributes) {
    /** When a vertex buffer moves on to its next element. */
    public enum Step {
        /** For every vertex. */
        VERTEX,
        /** For every instance. */
        INSTANCE
    }

    /** Copies the attributes. */
    public VertexLayout {
        attributes = List.copyOf(attributes);
    }

    /** Attributes that lie one after another, at consecutive locations from {@code firstLocation}. */
    public static VertexLayout packed(Step step, int firstLocation, VertexFormat... formats) {
        List<VertexAttribute> attributes = new ArrayList<>();
        int offset = 0;
        for (VertexFormat format : formats) {
            attributes.add(new VertexAttribute(firstLocation + attributes.size(), format, offset));
            offset += format.bytes();
        }
        return new VertexLayout(offset, step, attributes);
    }
}
