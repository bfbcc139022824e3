package dev.vestige.rhi.internal.validation;

import dev.vestige.rhi.device.Rule;
import org.jspecify.annotations.Nullable;

/** Where the command stream stands: in which pass and subpass, and under how many labels. */
final class Position {
    private @Nullable CheckedPass pass;
    private int subpass;
    private int labels;
    private int labelsOutsidePass;

    @Nullable
    CheckedPass pass() {
        return pass;
    }

    int subpass() {
        return subpass;
    }

    CheckedPass requireInside(String call) {
        if (pass == null) {
            throw Require.broken(Rule.OUTSIDE_PASS, call, "belongs between beginPass and endPass");
        }
        return pass;
    }

    void requireOutside(String call) {
        if (pass != null) {
            throw Require.broken(Rule.INSIDE_PASS, call, "belongs outside a pass, but " + pass + " has not ended");
        }
    }

    void requireSubmittable(String call) {
        requireOutside(call);
        requireLabelsClosed(call);
    }

    /** Checks that the subpass may end, and that it is or is not the last. */
    CheckedPass requireEnd(String call, boolean last) {
        CheckedPass current = requireInside(call);
        if (last != (subpass == current.lastSubpass)) {
            throw Require.broken(
                    Rule.SUBPASS_ORDER,
                    current,
                    call + " came in subpass " + subpass + ", and the last is " + current.lastSubpass);
        }
        requireLabelsClosed(call);
        return current;
    }

    private void requireLabelsClosed(String call) {
        if (openLabels() > 0) {
            throw Require.broken(
                    Rule.UNBALANCED_LABEL, call, "came before popLabel, with " + openLabels() + " still open");
        }
    }

    /** The labels that were opened in this subpass or, outside a pass, all of them. */
    int openLabels() {
        return labels - labelsOutsidePass;
    }

    void begin(CheckedPass begun) {
        pass = begun;
        subpass = 0;
        labelsOutsidePass = labels;
    }

    void advance() {
        subpass++;
    }

    void end() {
        pass = null;
        labelsOutsidePass = 0;
    }

    void pushLabel() {
        labels++;
    }

    void popLabel() {
        Require.that(openLabels() > 0, Rule.UNBALANCED_LABEL, "popLabel", "no label was opened at this level");
        labels--;
    }
}
