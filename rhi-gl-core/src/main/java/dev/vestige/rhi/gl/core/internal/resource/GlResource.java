package dev.vestige.rhi.gl.core.internal.resource;

import dev.vestige.rhi.device.OutOfDeviceMemoryException;
import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.resource.Resource;

/** Something of a context's. GL itself keeps a deleted object until the commands that use it have run. */
public abstract class GlResource implements Resource {
    protected final Session session;
    private final String label;

    protected GlResource(Session session, String label) {
        this.session = session;
        this.label = label;
        session.own(this);
    }

    protected abstract void delete(Gl gl);

    @Override
    public final String label() {
        return label;
    }

    @Override
    public final void close() {
        if (session.disown(this)) {
            session.beginTurn();
            try {
                delete(session.enter());
            } finally {
                session.endTurn();
            }
        }
    }

    /** Deletes this and throws, if the driver has just refused it memory. */
    protected final void checkAllocation(String what) {
        try {
            session.checkAllocation(what);
        } catch (OutOfDeviceMemoryException e) {
            close();
            throw e;
        }
    }
}
