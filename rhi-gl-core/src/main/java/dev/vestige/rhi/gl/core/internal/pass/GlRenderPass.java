package dev.vestige.rhi.gl.core.internal.pass;

import dev.vestige.rhi.device.ValidationException;
import dev.vestige.rhi.gl.core.internal.context.Session;
import dev.vestige.rhi.gl.core.internal.driver.Gl;
import dev.vestige.rhi.gl.core.internal.resource.GlResource;
import dev.vestige.rhi.gl.core.internal.transfer.TextureTransfers;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pass.Subpass;
import java.util.ArrayList;
import java.util.List;

/** A pass as a framebuffer for each run of subpasses. Sets of attachments have a bit for each position in the pass. */
public final class GlRenderPass extends GlResource implements RenderPass {
    private final RenderPassDescriptor descriptor;
    private final PassTextures textures;
    private final Step[] steps;
    private final List<Framebuffer> framebuffers = new ArrayList<>();
    private final ClearValues clearValues = new ClearValues();
    private final int width;
    private final int height;
    private int subpass;

    /** What happens around one subpass. */
    private static final class Step {
        private final Subpass subpass;
        private final Framebuffer framebuffer;

        /** The inputs that are cleared here although the subpass's own framebuffer lacks them. */
        private final List<Framebuffer> clearedInputs = new ArrayList<>();

        private int cleared;
        private int discardedBefore;
        private int discardedAfter;

        Step(Subpass subpass, Framebuffer framebuffer) {
            this.subpass = subpass;
            this.framebuffer = framebuffer;
        }
    }

    public GlRenderPass(
            Session session, RenderPassDescriptor descriptor, List<FramebufferPlan> plans, TextureTransfers transfers) {
        super(session, descriptor.label());
        this.descriptor = descriptor;
        width = descriptor.width();
        height = descriptor.height();
        textures = new PassTextures(session, descriptor, transfers);
        steps = new Step[plans.size()];
        try {
            for (int i = 0; i < steps.length; i++) {
                FramebufferPlan plan = plans.get(i);
                boolean shared = i > 0 && plan.equals(plans.get(i - 1));
                steps[i] = new Step(
                        descriptor.subpasses().get(i), shared ? steps[i - 1].framebuffer : make(plan.attachments()));
            }
            for (int attachment = 0; attachment < descriptor.attachments().size(); attachment++) {
                schedule(attachment);
            }
        } catch (ValidationException e) {
            close();
            throw e;
        }
    }

    private Framebuffer make(List<Integer> attachments) {
        Framebuffer framebuffer = new Framebuffer(session, descriptor, attachments);
        framebuffers.add(framebuffer);
        return framebuffer;
    }

    /** Puts an attachment's load action where it is first needed, and its store action where it last is. */
    private void schedule(int attachment) {
        int bit = 1 << attachment;
        Step first = null;
        Step last = null;
        for (Step step : steps) {
            if ((step.framebuffer.held() & bit) != 0
                    || step.subpass.inputs().contains(attachment)
                    || step.subpass.resolves().contains(attachment)) {
                first = first == null ? step : first;
                last = step;
            }
        }
        if (first == null || last == null) {
            return;
        }
        Attachment actions = descriptor.attachments().get(attachment);
        if (actions.load() == Load.DISCARD) {
            first.discardedBefore |= bit;
        } else if (actions.load() == Load.CLEAR && (first.framebuffer.held() & bit) != 0) {
            first.cleared |= bit;
        } else if (actions.load() == Load.CLEAR && first.subpass.inputs().contains(attachment)) {
            first.clearedInputs.add(make(List.of(attachment)));
        }
        if (actions.store() == Store.DISCARD) {
            last.discardedAfter |= bit;
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public PassTextures textures() {
        return textures;
    }

    public void begin(ClearValues clear) {
        clearValues.depth(clear.depth()).stencil(clear.stencil());
        for (int i = 0; i < descriptor.attachments().size(); i++) {
            clearValues.color(i, clear.color(i, 0), clear.color(i, 1), clear.color(i, 2), clear.color(i, 3));
        }
        subpass = 0;
        beginSubpass();
    }

    public void nextSubpass() {
        endSubpass();
        subpass++;
        beginSubpass();
    }

    /** Binds the framebuffer of the current subpass. */
    public void bind() {
        steps[subpass].framebuffer.bind();
    }

    private void beginSubpass() {
        Step step = steps[subpass];
        for (int i = 0; i < step.clearedInputs.size(); i++) {
            Framebuffer input = step.clearedInputs.get(i);
            input.clear(input.held(), clearValues);
        }
        step.framebuffer.invalidate(step.discardedBefore);
        if (step.cleared != 0) {
            step.framebuffer.clear(step.cleared, clearValues);
        }
        textures.beginSubpass(step.framebuffer.held());
    }

    public void endSubpass() {
        Step step = steps[subpass];
        List<Integer> resolves = step.subpass.resolves();
        for (int i = 0; i < resolves.size(); i++) {
            textures.resolve(step.subpass.colors().get(i), resolves.get(i));
        }
        step.framebuffer.invalidate(step.discardedAfter);
    }

    @Override
    public RenderPassDescriptor descriptor() {
        return descriptor;
    }

    @Override
    protected void delete(Gl gl) {
        for (Framebuffer framebuffer : framebuffers) {
            framebuffer.delete();
        }
        textures.close();
    }
}
