package dev.vestige.rhi.gl.core.internal.state;

import dev.vestige.rhi.gl.core.internal.driver.Features;
import dev.vestige.rhi.gl.core.internal.driver.Gl;

/** All the state that a device sets, and how many calls that has cost and saved. */
public final class StateCache {
    private final Tally tally;
    private final Bindings bindings;
    private final VertexInput vertices;
    private final Rasteriser rasteriser;

    /** Takes a texture unit that no pipeline uses. */
    public StateCache(Gl gl, Features features, int spareUnit, boolean filtering) {
        tally = new Tally(filtering);
        bindings = new Bindings(gl, tally, spareUnit);
        vertices = new VertexInput(gl, tally, bindings);
        rasteriser = new Rasteriser(gl, tally, features);
    }

    /** Starts from nothing known, after foreign code has used the context. */
    public void forget() {
        tally.forgetAll();
        vertices.bind();
    }

    public Bindings bindings() {
        return bindings;
    }

    public VertexInput vertices() {
        return vertices;
    }

    public Rasteriser rasteriser() {
        return rasteriser;
    }

    public long issued() {
        return tally.issued();
    }

    public long dropped() {
        return tally.dropped();
    }
}
