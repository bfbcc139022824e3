package dev.vestige.rhi.gl.core.internal.resource;

import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_QUERY_RESULT;
import static dev.vestige.rhi.gl.core.internal.driver.GlEnums.GL_QUERY_RESULT_AVAILABLE;

import dev.vestige.rhi.device.Timestamp;
import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.Gl;

/** A timer query. */
public final class GlTimestamp extends GlResource implements Timestamp {
    private final int name;

    public GlTimestamp(Session session, String label) {
        super(session, label);
        name = session.enter().genQuery();
    }

    public void write() {
        session.enter().queryTimestamp(name);
    }

    @Override
    public boolean isReady() {
        Gl gl = session.enter();
        gl.flush();
        return gl.getQueryObject(name, GL_QUERY_RESULT_AVAILABLE) != 0;
    }

    @Override
    public long awaitNanos() {
        long nanos = session.enter().getQueryObject(name, GL_QUERY_RESULT);
        session.check();
        return nanos;
    }

    @Override
    protected void delete(Gl gl) {
        gl.deleteQuery(name);
    }
}
