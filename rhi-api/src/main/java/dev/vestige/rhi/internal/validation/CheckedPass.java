package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.pass.Attachment;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.Load;
import dev.vestige.rhi.pass.RenderPass;
import dev.vestige.rhi.pass.RenderPassDescriptor;
import dev.vestige.rhi.pass.Store;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.resource.TextureUsage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A render pass, and the rules of its attachments. */
final class CheckedPass extends Checked<RenderPass, RenderPassDescriptor> implements RenderPass {
    private static final String KIND = "pass";

    /** Its interned layout. */
    final Object layout;

    final int lastSubpass;
    private final int width;
    private final int height;
    private final Attachment[] attachments;

    private CheckedPass(Guard guard, RenderPass raw, RenderPassDescriptor descriptor) {
        super(guard, raw, KIND, descriptor.label(), descriptor);
        layout = guard.intern(descriptor.layout());
        lastSubpass = descriptor.subpasses().size() - 1;
        width = descriptor.width();
        height = descriptor.height();
        attachments = descriptor.attachments().toArray(new Attachment[0]);
    }

    static CheckedPass create(Guard guard, Device backend, RenderPassDescriptor descriptor) {
        String subject = Require.name(KIND, descriptor.label());
        List<Attachment> raw = new ArrayList<>();
        for (Attachment attachment : descriptor.attachments()) {
            CheckedTexture texture = CheckedTexture.of(guard, attachment.texture());
            texture.requireUsage(TextureUsage.ATTACHMENT);
            texture.requireImage(attachment.mip(), attachment.layer());
            checkAttachment(subject, descriptor, raw.size(), texture);
            raw.add(new Attachment(
                    texture.raw, attachment.mip(), attachment.layer(), attachment.load(), attachment.store()));
        }
        PassRules.check(guard.capabilities, subject, descriptor.layout());
        checkInputsAreWritten(subject, descriptor);
        RenderPass pass =
                backend.createRenderPass(new RenderPassDescriptor(descriptor.label(), raw, descriptor.subpasses()));
        return new CheckedPass(guard, pass, descriptor);
    }

    private static void checkAttachment(
            String subject, RenderPassDescriptor pass, int position, CheckedTexture texture) {
        Attachment attachment = pass.attachments().get(position);
        int width = texture.descriptor().widthAt(attachment.mip());
        int height = texture.descriptor().heightAt(attachment.mip());
        if (width != pass.width() || height != pass.height()) {
            throw Require.broken(
                    Rule.PASS_ATTACHMENTS,
                    subject,
                    texture + " is " + width + "x" + height + ", but the first attachment is " + pass.width() + "x"
                            + pass.height());
        }
        if (texture.isMemoryless() && (attachment.load() == Load.KEEP || attachment.store() == Store.KEEP)) {
            throw Require.broken(Rule.PASS_ATTACHMENTS, subject, texture + " is memoryless, so it is never kept");
        }
        for (Attachment earlier : pass.attachments().subList(0, position)) {
            if (earlier.texture() == texture
                    && earlier.mip() == attachment.mip()
                    && earlier.layer() == attachment.layer()) {
                throw Require.broken(Rule.PASS_ATTACHMENTS, subject, texture + " is attached twice");
            }
        }
    }

    private static void checkInputsAreWritten(String subject, RenderPassDescriptor pass) {
        Set<Integer> written = new HashSet<>();
        for (Subpass subpass : pass.subpasses()) {
            written.addAll(subpass.colors());
            for (int input : subpass.inputs()) {
                Attachment attachment = pass.attachments().get(input);
                if (attachment.load() == Load.DISCARD && !written.contains(input)) {
                    throw Require.broken(
                            Rule.READ_DISCARDED,
                            subject,
                            attachment.texture() + " begins discarded, and is an input before anything draws to it");
                }
            }
            written.add(subpass.depth());
            written.addAll(subpass.resolves());
        }
    }

    void requireReady(ClearValues clear) {
        for (Attachment attachment : attachments) {
            CheckedTexture texture = (CheckedTexture) attachment.texture();
            requireOpen(texture);
            if (attachment.load() == Load.KEEP) {
                texture.requireKept(attachment.mip(), attachment.layer());
            }
        }
        if (!(clear.depth() >= 0 && clear.depth() <= 1)) {
            throw Require.broken(
                    Rule.VALUE_RANGE, this, "the clear depth is " + clear.depth() + ", but must be from 0 to 1");
        }
        Require.between(Rule.VALUE_RANGE, this, "the clear stencil", clear.stencil(), 0, 0xFF);
    }

    void noteStores() {
        for (Attachment attachment : attachments) {
            ((CheckedTexture) attachment.texture())
                    .setDiscarded(
                            attachment.mip(), attachment.layer(), attachment.store() == Store.DISCARD ? this : null);
        }
    }

    void requireInside(String what, int x, int y, int width, int height) {
        if (!Rectangles.fit(x, y, width, height, this.width, this.height)) {
            throw Require.broken(
                    Rule.RECTANGLE_RANGE,
                    this,
                    what + " " + width + "x" + height + " at (" + x + ", " + y + ") is not inside its " + this.width
                            + "x" + this.height);
        }
    }

    boolean drawsTo(CheckedTexture texture) {
        for (Attachment attachment : attachments) {
            if (attachment.texture() == texture) {
                return true;
            }
        }
        return false;
    }

    boolean hasInput(int subpass, CheckedTexture texture) {
        List<Integer> inputs = descriptor().subpasses().get(subpass).inputs();
        for (int i = 0; i < inputs.size(); i++) {
            if (attachments[inputs.get(i)].texture() == texture) {
                return true;
            }
        }
        return false;
    }
}
