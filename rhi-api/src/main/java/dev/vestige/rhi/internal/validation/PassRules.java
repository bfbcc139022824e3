package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Capabilities;
import dev.vestige.rhi.device.FormatSupport;
import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.pass.ClearValues;
import dev.vestige.rhi.pass.PassLayout;
import dev.vestige.rhi.pass.Subpass;
import dev.vestige.rhi.resource.Format;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** The rules of a pass's layout, which passes and pipelines share. */
final class PassRules {
    private final Capabilities device;
    private final PassLayout layout;
    private final BitSet used = new BitSet();

    private PassRules(Capabilities device, PassLayout layout) {
        this.device = device;
        this.layout = layout;
    }

    static void check(Capabilities device, String subject, PassLayout layout) {
        int count = layout.formats().size();
        Require.between(Rule.VALUE_RANGE, subject, "the number of attachments", count, 1, ClearValues.MAX_ATTACHMENTS);
        Require.between(
                Rule.SAMPLE_COUNT,
                subject,
                "the number of sample counts",
                layout.samples().size(),
                count,
                count);
        Require.atLeast(subject, "the number of subpasses", layout.subpasses().size(), 1);
        int depths = 0;
        for (int i = 0; i < count; i++) {
            Format format = layout.formats().get(i);
            Require.support(device, format, FormatSupport.RENDER, subject);
            TextureRules.checkSamples(device, subject, format, layout.samples().get(i));
            depths += format.hasDepth() ? 1 : 0;
        }
        Require.between(Rule.PASS_ATTACHMENTS, subject, "the number of depth attachments", depths, 0, 1);
        PassRules rules = new PassRules(device, layout);
        for (int i = 0; i < layout.subpasses().size(); i++) {
            rules.checkSubpass(subject + ", subpass " + i, layout.subpasses().get(i));
        }
        int unused = rules.used.nextClearBit(0);
        requireRole(unused >= count, subject, unused, "is used by no subpass");
    }

    private void checkSubpass(String subject, Subpass subpass) {
        Require.within(
                device,
                Limit.COLOR_ATTACHMENTS,
                subject,
                "the colour count",
                subpass.colors().size());
        Require.within(
                device,
                Limit.COLOR_ATTACHMENTS,
                subject,
                "the input count",
                subpass.inputs().size());
        List<Integer> drawn = new ArrayList<>(subpass.colors());
        if (subpass.depth() != Subpass.NO_DEPTH) {
            drawn.add(subpass.depth());
        }
        Require.that(!drawn.isEmpty(), Rule.SUBPASS_ROLES, subject, "draws to no attachment");
        use(subject, drawn);
        use(subject, subpass.inputs());
        use(subject, subpass.resolves());
        for (int attachment : drawn) {
            boolean isDepth = layout.formats().get(attachment).hasDepth();
            requireRole(
                    isDepth == (attachment == subpass.depth()),
                    subject,
                    attachment,
                    isDepth ? "holds depth, so it is no colour" : "holds no depth");
            if (samples(attachment) != samples(drawn.get(0))) {
                throw Require.broken(
                        Rule.SAMPLE_COUNT,
                        subject,
                        "attachment " + attachment + " has " + samples(attachment) + " samples, but attachment "
                                + drawn.get(0) + " has " + samples(drawn.get(0)));
            }
        }
        for (int input : subpass.inputs()) {
            requireRole(samples(input) == 1, subject, input, "is multisampled, so it is no input");
        }
        if (!subpass.resolves().isEmpty()) {
            checkResolves(subject, subpass);
        }
    }

    private void checkResolves(String subject, Subpass subpass) {
        int colors = subpass.colors().size();
        Require.between(
                Rule.SUBPASS_ROLES,
                subject,
                "the number of resolves",
                subpass.resolves().size(),
                colors,
                colors);
        for (int i = 0; i < colors; i++) {
            int source = subpass.colors().get(i);
            int target = subpass.resolves().get(i);
            Format format = layout.formats().get(source);
            requireRole(samples(source) > 1, subject, source, "has one sample, so it cannot be resolved");
            requireRole(
                    samples(target) == 1 && layout.formats().get(target) == format,
                    subject,
                    target,
                    "must be " + format + " with one sample to take that resolve");
            requireRole(!subpass.inputs().contains(target), subject, target, "is both an input and a resolve");
        }
    }

    private void use(String subject, List<Integer> attachments) {
        for (int attachment : attachments) {
            Require.between(
                    Rule.SUBPASS_ROLES,
                    subject,
                    "an attachment's position",
                    attachment,
                    0,
                    layout.formats().size() - 1);
            requireRole(Collections.frequency(attachments, attachment) == 1, subject, attachment, "is named twice");
            used.set(attachment);
        }
    }

    private int samples(int attachment) {
        return layout.samples().get(attachment);
    }

    private static void requireRole(boolean holds, String subject, int attachment, String problem) {
        if (!holds) {
            throw Require.broken(Rule.SUBPASS_ROLES, subject, "attachment " + attachment + " " + problem);
        }
    }
}
