package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Limit;
import dev.vestige.rhi.device.Rule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bind groups and push constants that are set, and whether a pipeline can run with them. */
final class BoundGroups {
    static final int SETS = Limit.BIND_GROUPS.floor();

    private final @Nullable CheckedGroup[] groups = new CheckedGroup[SETS];
    private int pushedBytes;

    void forget() {
        Arrays.fill(groups, null);
        pushedBytes = 0;
    }

    /** Sets a group, and says whether it might not fit where the one before it did. */
    boolean set(int set, CheckedGroup group) {
        CheckedGroup before = groups[set];
        groups[set] = group;
        return before == null || before.layout != group.layout || group.inputs.length > 0;
    }

    void push(int bytes) {
        pushedBytes = Math.max(pushedBytes, bytes);
    }

    /** The essential rules. Their verdict stands until something is closed, or {@link #set} says otherwise. */
    void requireFit(CheckedPipeline<?, ?> pipeline, Position position) {
        pipeline.requireOpen();
        for (int set = 0; set < pipeline.layouts.length; set++) {
            CheckedGroup group = needed(pipeline, set);
            if (group == null) {
                continue;
            }
            if (group.layout != pipeline.layouts[set]) {
                throw Require.broken(
                        Rule.LAYOUT_MISMATCH,
                        group,
                        "has " + group.layout + ", but at set " + set + " " + pipeline + " declares "
                                + pipeline.layouts[set]);
            }
            group.requireOpen();
            group.requirePartsOpen();
            for (CheckedTexture input : group.inputs) {
                CheckedPass pass = position.requireInside("an input attachment");
                if (!pass.hasInput(position.subpass(), input)) {
                    throw Require.broken(
                            Rule.INPUT_MISMATCH,
                            group,
                            "holds " + input + ", which is no input of subpass " + position.subpass() + " of " + pass);
                }
            }
        }
    }

    /** The rules of full validation, for a draw in a pass or, with null, a dispatch. */
    void requireNoHazard(CheckedPipeline<?, ?> pipeline, @Nullable CheckedPass pass) {
        if (pushedBytes < pipeline.pushConstantBytes) {
            throw Require.broken(
                    Rule.PUSH_CONSTANTS_UNSET,
                    pipeline,
                    "declares " + pipeline.pushConstantBytes + " bytes of push constants, but " + pushedBytes
                            + " are set");
        }
        for (int set = 0; set < pipeline.layouts.length; set++) {
            CheckedGroup group = needed(pipeline, set);
            for (int i = 0; group != null && i < group.sampled.length; i++) {
                CheckedTexture texture = group.sampled[i];
                if (pass == null ? stores(pipeline, texture) : pass.drawsTo(texture)) {
                    throw Require.broken(
                            Rule.FEEDBACK_LOOP,
                            texture,
                            "is sampled through " + group + " while " + (pass == null ? pipeline : pass)
                                    + " writes it");
                }
                texture.requireSomethingKept();
            }
        }
    }

    private boolean stores(CheckedPipeline<?, ?> pipeline, CheckedTexture texture) {
        for (int set = 0; set < pipeline.layouts.length; set++) {
            CheckedGroup group = needed(pipeline, set);
            for (int i = 0; group != null && i < group.stored.length; i++) {
                if (group.stored[i] == texture) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Takes it that a dispatch has written its storage textures. */
    void noteStores(CheckedPipeline<?, ?> pipeline) {
        for (int set = 0; set < pipeline.layouts.length; set++) {
            CheckedGroup group = needed(pipeline, set);
            for (int i = 0; group != null && i < group.stored.length; i++) {
                group.stored[i].setLevelWritten(0);
            }
        }
    }

    /** The group at a set, or null if the pipeline needs none there. */
    private @Nullable CheckedGroup needed(CheckedPipeline<?, ?> pipeline, int set) {
        if (pipeline.layouts[set] == null) {
            return null;
        }
        if (groups[set] == null) {
            throw Require.broken(Rule.NOT_SET, pipeline, "needs a bind group at set " + set);
        }
        return groups[set];
    }
}
